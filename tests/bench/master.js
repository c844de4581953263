// The master's speed in each build, as ratios. The builds take turns, and each keeps its best time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { launchBrowser } from '../support/browser.js';
import { fanorona, PROGRAM } from '../support/program.js';
import { callsScript } from '../support/source.js';

const DEPTH = 17;
const ROUNDS = 5;

const native = (...flags) =>
  JSON.parse(fanorona(['bench', '--depth', `${DEPTH}`, '--json', ...flags]).stdout);

const browser = await launchBrowser();
const tab = await browser.newPage();
await tab.addScriptTag({ content: callsScript() });
await tab.evaluate(
  async (bytes) => {
    globalThis.studyWasm = await page.startWasm(await WebAssembly.compile(new Uint8Array(bytes)));
  },
  [...readFileSync('build/wasm/study.wasm')],
);

const builds = {
  native: () => native(),
  portable: () => native('--portable'),
  'two threads': () => native('--threads', '2'),
  [`Chromium ${browser.version()}`]: () => tab.evaluate((depth) => studyWasm.bench(depth), DEPTH),
};
const best = {};
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, run] of Object.entries(builds)) {
    const { nodes, milliseconds } = await run();
    const rate = nodes / milliseconds / 1000;
    if (rate > (best[name]?.rate ?? 0)) best[name] = { nodes, rate };
  }
}
await browser.close();
for (const [name, { nodes, rate }] of Object.entries(best))
  console.log(
    `${name}: ${nodes} nodes, ${rate.toFixed(2)} million a second, ${(rate / best.native.rate).toFixed(2)} of native`,
  );

const HASH_MB = 64;
const engine = spawn(PROGRAM, ['engine']);
engine.stdin.write(`setoption name Hash value ${HASH_MB}\nsetoption name Threads value 2\n`);
engine.stdin.write('setoption name Book value false\ngo movetime 5000\n');
for (let text = ''; !text.includes('bestmove'); ) text = String(await once(engine.stdout, 'data'));
const [, peak] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${engine.pid}/status`, 'utf8'));
engine.stdin.end();
console.log(`Peak memory with two threads: the hash and ${(peak / 1024 - HASH_MB).toFixed(1)} MB`);
