// Times a class that joins at one moment, on loopback. Each pupil has a browser's six connections,
// and fetches the page with gzip, which is all that a browser takes over plain HTTP.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { drawRequest, makeClass, seeClass, setWork, teach } from '../support/classes.js';
import { CLASSROOM_ARGS, joinTeacher } from '../support/classroom.js';
import { bearer, granted } from '../support/online.js';
import { scratchFolder, serve } from '../support/program.js';

const SIZES = [40, 150];
const TRIALS = 5;
const PLAYERS_IN_TOURNAMENT = 40;
const SECRET = 'a secret for the benchmark';
const DOCUMENTS = Array.from({ length: 20 }, (_, i) => ({
  name: `game/${i}`,
  text: 'x'.repeat(2000),
}));

/** All that the offline copy holds for one language, which is more than a lesson needs. */
function pageFiles() {
  const kept = readFileSync('build/web/service-worker.js', 'utf8');
  const assets = readdirSync('build/web/assets').map((name) => `assets/${name}`);
  return assets.filter((name) => kept.includes(`"${name}"`) && !/\/(en|fr)-|-plain/.test(name));
}

async function join(server, made, card, work, files) {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  const times = {};
  let [bytes, key] = [0, undefined];
  async function send(path, body) {
    const encoding = path.startsWith('api/') ? 'identity' : 'gzip';
    const headers = { 'Accept-Encoding': encoding, ...bearer(key) };
    const method = body ? 'POST' : 'GET';
    const sent = request(new URL(path, server.url), { agent, method, headers });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    const answer = await buffer(response);
    if (response.statusCode >= 300) throw new Error(`${path}: ${answer}`);
    bytes += answer.length;
    return answer;
  }
  const steps = {
    page: () => send('').then(() => Promise.all(files.map((file) => send(file)))),
    async card() {
      ({ key } = JSON.parse(await send('api/devices', { code: card.code, key: drawRequest() })));
      await send(`api/classes/${made.id}`);
    },
    'first sync': () => send(`api/players/${card.id}/sync`, { documents: DOCUMENTS }),
    report: () =>
      send(`api/classes/${made.id}/reports`, {
        report: { work: { [work.id]: { done: 1, of: 1 } }, mistakes: { openRuns: 2 } },
      }),
  };
  for (const [name, step] of Object.entries(steps)) times[name] = await timed(step);
  return { times, bytes, leave: () => agent.destroy() };
}

async function timed(action) {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

async function measure(size, files) {
  const server = await serve(['--db', `${scratchFolder()}/hall.db`, ...CLASSROOM_ARGS], {
    env: { FANORONA_HOST_SECRET: SECRET },
    quiet: true,
  });
  try {
    const teacher = await joinTeacher({ ...server, secret: SECRET });
    const names = Array.from({ length: size }, (_, i) => `Rakoto ${i}`);
    const made = await makeClass(server, names, { teacher });
    const work = await setWork(server, made, { kind: 'animal', level: 1 });
    const started = performance.now();
    const joined = await Promise.all(
      made.cards.map((card) => join(server, made, card, work, files)),
    );
    const all = performance.now() - started;
    const { pupils } = await seeClass(server, made);
    if (!pupils.every(({ present, report }) => present && report.work[work.id].done === 1))
      throw new Error('a pupil is missing from the grid');
    const field = pupils.slice(0, PLAYERS_IN_TOURNAMENT).map(({ id }) => id);
    const tournament = await timed(() =>
      granted(teach(server, made, 'tournament', { pupils: field })),
    );
    for (const { leave } of joined) leave();
    const slowest = Object.keys(joined[0].times).map((step) => [
      step,
      Math.max(...joined.map(({ times }) => times[step])),
    ]);
    const kilobytes = joined[0].bytes / 1000;
    return { ...Object.fromEntries(slowest), 'all are in': all, tournament, 'KB each': kilobytes };
  } finally {
    await server.stop();
  }
}

const files = pageFiles();
const results = {};
for (const size of SIZES) {
  const trials = [];
  for (let i = 0; i < TRIALS; i++) trials.push(await measure(size, files));
  const median = (key) => trials.map((trial) => trial[key]).sort((a, b) => a - b)[TRIALS >> 1];
  const medians = Object.keys(trials[0]).map((key) => [key, Math.round(median(key))]);
  results[`${size} pupils`] = Object.fromEntries(medians);
}
console.log(`Milliseconds for the slowest pupil, as the median of ${TRIALS} classes`);
console.table(results);
