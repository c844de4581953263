// Times the streak opponent's depth-5 steps in Chromium, on the positions of a real run.
import { readFileSync } from 'node:fs';
import { launchBrowser } from '../support/browser.js';
import { firstLoad, LANGUAGES } from '../support/first-load.js';
import { gamesOf, makeRun } from '../support/program.js';
import { callsScript, startGameWasm } from '../support/source.js';

const GAMES = 200;
const LIMIT_MS = 1500;

function positionText({ white, black, clock }) {
  const stone = (point) => (white.includes(point) ? 'W' : black.includes(point) ? 'B' : '1');
  const rank = (digit) => [...'abcdefghi'].map((file) => stone(file + digit)).join('');
  return `${[5, 4, 3, 2, 1].map(rank).join('/')} b ${clock}`;
}

const gameWasm = await startGameWasm();
const questions = gamesOf(makeRun('be', GAMES))
  .flatMap((game, streak) =>
    gameWasm
      .replay(game, 0)
      .turns.filter((steps, i, turns) => steps[0].side === 'white' && i + 1 < turns.length)
      .map((steps) => ({ position: positionText(steps.at(-1).after), streak, seed: 'be' })),
  )
  .filter(({ streak }) => gameWasm.opponentStrength(streak).depth === 5);

// Chromium throttles only a page's own thread, so the search is run there and not in a worker.
async function measure({ wasm, questions }) {
  const gameWasm = await page.startWasm(await WebAssembly.compile(new Uint8Array(wasm)));
  return questions.map((question) => {
    const start = performance.now();
    const { cuts } = gameWasm.opponentTurn(question.position, question.streak, question.seed);
    return { ms: performance.now() - start, cut: cuts !== '' };
  });
}

const script = callsScript();
const wasm = [...readFileSync('build/wasm/game.wasm')];
const browser = await launchBrowser();
console.log(`Chromium ${browser.version()}, ${questions.length} turns at depth 5.`);
console.log('Each time is for a whole turn, so it bounds every step of that turn.');
for (const rate of [1, 6]) {
  const tab = await browser.newPage();
  await (await tab.context().newCDPSession(tab)).send('Emulation.setCPUThrottlingRate', { rate });
  await tab.addScriptTag({ content: script });
  const turns = await tab.evaluate(measure, { wasm, questions });
  const times = turns.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1];
  const show = (ms) => `${ms.toFixed(1)} ms (${((100 * ms) / LIMIT_MS).toFixed(2)}% of the limit)`;
  console.log(
    `CPU ÷${rate}: 99th percentile ${show(at(0.99))}, slowest ${show(at(1))}, ${turns.filter(({ cut }) => cut).length} cut`,
  );
  await tab.close();
}
await browser.close();
for (const language of LANGUAGES) {
  const { files, brotli, gzip } = firstLoad(language);
  console.log(
    `First load in ${language}: ${files} files, ${brotli} bytes with Brotli, ${gzip} with gzip.`,
  );
}
