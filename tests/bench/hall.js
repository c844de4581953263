// Loads the Hall of Fame on loopback, for a few seconds at a time. Memory is read from Linux's /proc.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { fill, post, save } from '../support/hall.js';
import { gamesOf, makeRun, scratchFolder, serve } from '../support/program.js';

const ROUNDS = 3;
let peakKilobytes = 0;

/** Making one takes a while, so it is kept for the next time. */
function longRun(seed) {
  const file = `build/run-${seed}-1000.fgn`;
  if (!existsSync(file)) writeFileSync(file, makeRun(seed, 1000));
  return gamesOf(readFileSync(file, 'utf8'));
}

async function withServer(entries, use) {
  const db = `${scratchFolder()}/hall.db`;
  const server = await serve(['--db', db, '--trust-proxy'], { quiet: true });
  try {
    if (entries) fill(db, entries);
    await use(server);
    const [, peak] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'));
    peakKilobytes = Math.max(peakKilobytes, Number(peak));
  } finally {
    await server.stop();
  }
}

async function load(server, path, seconds) {
  const { stdout } = await promisify(execFile)('wrk', [
    '-t1',
    '-c8',
    `-d${seconds}s`,
    '--latency',
    server.url + path,
  ]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(stdout);
  return {
    rate: Number(/Requests\/sec:\s+(\S+)/.exec(stdout)[1]),
    slow: /99%\s+(\S+)/.exec(stdout)[1],
  };
}

async function timedSave(server, games) {
  const start = performance.now();
  const { status, body } = await save(server, games.join('\n'));
  if (status >= 300) throw new Error(body.error.message);
  return (performance.now() - start) / 1000;
}

const games = longRun('a1');

for (const entries of [1000, 100_000]) {
  await withServer(entries, async (server) => {
    const rates = {
      healthz: 0,
      'api/hall': 0,
      'api/hall?period=week': 0,
      'api/hall?period=day': 0,
    };
    for (let round = 0; round < ROUNDS; round++)
      for (const path of Object.keys(rates))
        rates[path] += (await load(server, path, 1)).rate / ROUNDS;
    for (const [path, rate] of Object.entries(rates))
      console.log(
        `${entries} entries, /${path}: ${Math.round(rate)} a second, ${(rate / rates.healthz).toFixed(2)} of /healthz`,
      );
  });
}

await withServer(100_000, async (server) => {
  // Neither is stored before the other begins, so both are checked whole.
  let checking = 2;
  const saves = [games, games].map((run) => timedSave(server, run).finally(() => checking--));
  const { slow } = await load(server, 'api/hall', 3);
  console.log(
    `First page, with ${checking} runs of 1,000 being checked throughout: 99th percentile ${slow}`,
  );
  await Promise.all(saves);
});

let perGameAtFirst;
for (const count of [100, 250, 500, 1000]) {
  await withServer(0, async (server) => {
    const seconds = await timedSave(server, games.slice(0, count - 1));
    const lengthening = await timedSave(server, games.slice(0, count));
    const perGame = (seconds + lengthening) / count;
    perGameAtFirst ??= perGame;
    console.log(
      `Checking ${count} games: ${(seconds + lengthening).toFixed(2)} s, ${(perGame / perGameAtFirst).toFixed(2)} of the first's time a game; the last alone ${lengthening.toFixed(2)} s`,
    );
  });
}
console.log(`Peak memory so far: ${(peakKilobytes / 1024).toFixed(1)} MB`);

await withServer(100_000, async (server) => {
  const body = JSON.stringify({ name: 'Rabe', record: `{${'x'.repeat((4 << 20) - 100)}} e2-e3` });
  for (let round = 0; round < ROUNDS; round++)
    await Promise.allSettled(Array.from({ length: 40 }, () => post(server, body)));
});
console.log(
  `Peak memory with 40 uploads of 4 MiB at once: ${(peakKilobytes / 1024).toFixed(1)} MB`,
);
