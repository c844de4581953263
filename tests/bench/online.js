// Holds many online games on loopback for a minute, with a turn every five seconds in each. Memory
// is read from Linux's /proc.
import { once } from 'node:events';
import { closeSync, fsyncSync, openSync, readFileSync, writeSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { bearer, seeded } from '../support/online.js';
import { scratchFolder, serve } from '../support/program.js';
import { startGameWasm } from '../support/source.js';

const TURN_MS = 5000;
const TURNS = 12;
/** Games are this far along when the timing starts, as a longer one costs more. */
const EARLIER_TURNS = 20;
const SIDES = ['white', 'black'];

const gameWasm = await startGameWasm();
const random = seeded(1);

function randomGame() {
  const turns = [];
  for (let position = ''; turns.length <= EARLIER_TURNS + TURNS; ) {
    const legal = gameWasm.survey('traditional', position).turns;
    if (legal.length === 0) return randomGame();
    const { text, position: next } = legal[random(legal.length)];
    turns.push(text);
    position = next;
  }
  return turns;
}

function percentiles(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  return { median: at(0.5), p99: at(0.99), slowest: at(1) };
}

/** What the disk alone takes to keep a small write. */
function syncTimes() {
  const file = openSync(`${scratchFolder()}/probe`, 'w');
  const times = Array.from({ length: 300 }, () => {
    const started = performance.now();
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
    return performance.now() - started;
  });
  closeSync(file);
  return times;
}

async function measure(gameCount, streamCount) {
  const server = await serve(['--per-address', '10000'], { quiet: true });
  const agent = new Agent({ keepAlive: true, maxSockets: 64 });
  const latencies = [];

  async function post(path, body, token) {
    const options = { method: 'POST', agent, headers: bearer(token) };
    const sent = request(`${server.url}api/games${path}`, options).end(JSON.stringify(body));
    const [response] = await once(sent, 'response');
    const text = String(Buffer.concat(await response.toArray()));
    if (response.statusCode > 201) throw new Error(text);
    return JSON.parse(text);
  }
  const play = ({ id, turns, tokens }, number) =>
    post(`/${id}/turns`, { number, turn: turns[number] }, tokens[number % 2]);

  async function start(turns) {
    const clock = { seconds: 1800, increment: 5 };
    const { id, token } = await post('', { name: 'Soa', side: SIDES[0], clock });
    const game = {
      id,
      turns,
      tokens: [token, (await post(`/${id}/join`, { name: 'Rabe' })).token],
    };
    for (let number = 0; number < EARLIER_TURNS; number++) await play(game, number);
    return game;
  }

  /** Seats 0 and 1 are the players'. */
  async function listen(game, seat) {
    const options = { agent: false, headers: bearer(game.tokens[seat]) };
    const sent = request(`${server.url}api/games/${game.id}/events`, options).end();
    const [stream] = await once(sent, 'response');
    if (stream.statusCode !== 200) throw new Error(`a stream got ${stream.statusCode}`);
    stream.on('data', (text) => {
      const { awaited } = game;
      if (awaited?.seat !== seat || !text.includes(`"played":${awaited.played},`)) return;
      latencies.push(performance.now() - awaited.sentAt);
      game.awaited = undefined;
    });
    return stream;
  }

  async function keepPlaying(game, firstAt) {
    for (let i = 0, number = EARLIER_TURNS; i < TURNS; i++, number++) {
      await sleep(firstAt + i * TURN_MS - performance.now());
      game.awaited = { seat: (number + 1) % 2, played: number + 1, sentAt: performance.now() };
      await play(game, number);
    }
  }

  const streams = [];
  try {
    const scripts = Array.from({ length: 50 }, randomGame);
    const games = [];
    while (games.length < gameCount) games.push(...(await Promise.all(scripts.map(start))));
    for (let i = 0; i < streamCount; i++)
      streams.push(await listen(games[i % gameCount], Math.floor(i / gameCount)));
    const now = performance.now() + 500;
    await Promise.all(games.map((game) => keepPlaying(game, now + random(TURN_MS))));
    await sleep(500);
    if (latencies.length !== gameCount * TURNS) throw new Error('an event never came');
    const [, peak] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'));
    const { median, p99, slowest } = percentiles(latencies);
    const sync = percentiles(syncTimes());
    console.log(
      `${gameCount} games, ${streamCount} streams: ${Math.round(peak / 1024)} MB; POST to event ` +
        `median ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms, slowest ` +
        `${slowest.toFixed(0)} ms; the median is ${(median / sync.median).toFixed(1)} syncs of the disk`,
    );
  } finally {
    for (const stream of streams) stream.destroy();
    agent.destroy();
    await server.stop();
  }
}

await measure(200, 500);
await measure(2000, 5000);
