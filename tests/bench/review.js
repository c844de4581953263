// Times the review of a 60-turn game in Chromium, from following its link to the first verdict and
// to the last.
import { launchBrowser } from '../support/browser.js';
import { Player } from '../support/player.js';
import { serve } from '../support/program.js';
import { startStudyWasm } from '../support/source.js';

const TURNS = 60;
const LEVEL = 4;
const studyWasm = await startStudyWasm();

function longGame(rules, seed) {
  const line = { rules, start: '', turns: [] };
  while (studyWasm.view(line).outcome.result === '*' && line.turns.length < TURNS)
    line.turns.push(studyWasm.levelTurn(line, LEVEL, seed * TURNS + line.turns.length, 0, 0).turn);
  return line.turns.length === TURNS ? line.turns : longGame(rules, seed + 10);
}

const browser = await launchBrowser();
const server = await serve();
for (const rules of ['house', 'traditional']) {
  const firsts = [];
  const seconds = [];
  for (let seed = 1; seed <= 5; seed++) {
    const turns = longGame(rules, seed);
    const player = await Player.open(browser, server.url, { hurried: false });
    await player.phase('player');
    const start = performance.now();
    await player.page.goto(`${server.url}#/review/${rules}/start/${turns.join('.')}`);
    await player.sees(/Reviewing turn ([2-9]|\d\d)/);
    firsts.push(((performance.now() - start) / 1000).toFixed(1));
    await player.phase('reviewed');
    seconds.push(((performance.now() - start) / 1000).toFixed(1));
    await player.page.context().close();
  }
  console.log(`Reviewing ${TURNS} turns under ${rules} rules: ${seconds.join(', ')} s.`);
  console.log(`The first verdict came after ${firsts.join(', ')} s.`);
}
await browser.close();
await server.stop();
