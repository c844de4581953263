// Times seeks and their games on loopback while a crowd waits that nobody will be paired with: half
// are bots on the same terms, and half are people who each want a different clock.
import { setTimeout as sleep } from 'node:timers/promises';
import { bearer } from '../support/online.js';
import { scratchFolder, serve } from '../support/program.js';
import { BLITZ } from '../support/seeks.js';

const CROWDS = [0, 500, 4900];
const POLL_MS = 10_000;
const GAMES = 300;
const GAME_MS = 40;
const AT_ONCE = 50;

async function measure(crowd) {
  const server = await serve(['--db', `${scratchFolder()}/hall.db`, '--trust-proxy']);
  const times = { seek: [], poll: [], turn: [] };
  let addresses = 0;

  async function send(player, path, body, kind) {
    const started = performance.now();
    const response = await fetch(new URL(`api/${path}`, server.url), {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers: { ...bearer(player.key), 'X-Forwarded-For': player.address },
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(answer));
    times[kind]?.push(performance.now() - started);
    return answer;
  }

  async function arrive(bot) {
    const address = `2001:db8:${(++addresses).toString(16)}::1`;
    return { address, ...(await send({ address }, 'players', { name: 'Soa', bot })) };
  }

  async function joinCrowd(number) {
    const isBot = number % 2 === 0;
    const player = await arrive(isBot);
    const terms = isBot ? BLITZ : { ...BLITZ, clock: { seconds: 400 + number } };
    return { player, ...(await send(player, 'seeks', terms)) };
  }

  const waiting = [];
  while (waiting.length < crowd) {
    const numbers = Array.from({ length: AT_ONCE }, (_, i) => waiting.length + i);
    waiting.push(...(await Promise.all(numbers.map(joinCrowd))));
  }

  let isOver = false;
  const polling = (async () => {
    const started = performance.now();
    for (let i = 0; crowd > 0 && !isOver; i++) {
      const early = started + (i * POLL_MS) / crowd - performance.now();
      if (early > 0) await sleep(early);
      await send(waiting[i % crowd].player, `seeks/${waiting[i % crowd].id}`, undefined, 'poll');
    }
  })();

  for (let i = 0; i < GAMES; i++) {
    const [first, second] = [await arrive(false), await arrive(false)];
    await send(first, 'seeks', BLITZ, 'seek');
    const { game, side } = await send(second, 'seeks', BLITZ, 'seek');
    const white = side === 'white' ? second : first;
    await send(white, `games/${game}/turns`, { number: 0, turn: 'e2-e3A' }, 'turn');
    await sleep(GAME_MS);
  }
  isOver = true;
  await polling;
  await server.stop();
  return Object.fromEntries(Object.entries(times).map(([kind, all]) => [kind, summary(all)]));
}

function summary(times) {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1]?.toFixed(1) ?? '-';
  return `${at(0.5)} / ${at(0.99)}`;
}

const results = {};
for (const crowd of CROWDS) results[`${crowd} waiting`] = await measure(crowd);
console.log('Milliseconds to answer: median / 99th percentile');
console.table(results);
