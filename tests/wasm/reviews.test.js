// Every sentence of many reviews is held to its board, in each language. A short search misjudges
// turns, but what it says of its lines must be as true as what a long one says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { data } from '../support/program.js';
import { startStudyWasm } from '../support/source.js';
import { assertToldTruly, LANGUAGES, seeded, WORTHS } from './sentences.js';

const GAMES = 200;
const MOST_TURNS = 30;
/** 0 searches as the page does. */
const NODES = Number(process.env.REVIEW_NODES ?? 60);

const STARTS = [
  ['house', ''],
  ['traditional', ''],
  ['dimy', ''],
  ['vela-white', ''],
  ['vela-black', ''],
  ['telo', ''],
  ['house', '2W3W2/1B2W3B/9/3B2B2/W6W1 w 284'],
  ['house', '2W6/7B1/9/3B5/7W1 w 280'],
  ['traditional', '1B3B2B/3B5/9/W4W3/2W4W1 w 0'],
  ['traditional', '1B6B/9/9/W8/7W1 w 0'],
];

const studyWasm = await startStudyWasm();

function play([rules, start], draw) {
  const line = { rules, start, turns: [] };
  const level = 1 + draw(4);
  while (line.turns.length < MOST_TURNS && studyWasm.view(line).outcome.result === '*')
    line.turns.push(studyWasm.levelTurn(line, level, draw(2 ** 31), 0, 0).turn);
  return line;
}

/** Checks each fault, and gives them all, with the turns before each. */
function review(line) {
  const faults = [];
  for (let index = line.turns.length - 1; index >= 0; index--) {
    const { verdict } = studyWasm.reviewTurn(line, '*', index);
    const { fault, side, exact, bestChances, chances } = verdict;
    if (!fault) continue;
    const before = { ...line, turns: line.turns.slice(0, index) };
    assertToldTruly(fault, before, side);
    if (fault.reason in WORTHS)
      assert.deepEqual(
        [exact, bestChances / 500 - 1, chances / 500 - 1],
        [true, ...WORTHS[fault.reason]],
      );
    faults.push(fault);
  }
  return faults;
}

test('an ending that is far off is told without its count of stones', () => {
  const turns = data('far-ending.fgn').trim().split(/\s+/);
  const ending = { rules: 'traditional', start: '', turns: turns.slice(0, -1) };
  // Those of up to four stones, which take no time.
  const fourStones = { ...ending, start: 'B7B/9/9/9/W7W w 0', turns: [] };
  while (!studyWasm.analyse(fourStones, 1, 1, false).exact)
    assert.ok(studyWasm.growTables(ending, 10, 0));
  const fault = review({ ...ending, turns }).find(({ reason }) => reason === 'lostEnding');
  assert.match(
    LANGUAGES[0].reasons(fault, 'White', 'Black').lostEnding,
    /^Now Black can force a win\.$/,
  );
});

test(`each count, point and kind of capture is true of its board, in ${GAMES} reviews`, (t) => {
  while (studyWasm.growTables({ rules: 'house', start: STARTS[7][1], turns: [] }, 4, 50));
  studyWasm.capNodes(NODES);
  const draw = seeded(1);
  const told = {};
  for (let game = 0; game < GAMES; game++)
    for (const { reason } of review(play(STARTS[game % STARTS.length], draw)))
      told[reason] = (told[reason] ?? 0) + 1;
  t.diagnostic(JSON.stringify(told));
  const withFacts = `runOpen tooFar tooSoon missedCapture forcedCapture noSafeStep losesStones
    missedGain losesGame missedWin stepLimit tableWin winToLoss cramped freesEnemy`.split(/\s+/);
  assert.deepEqual(
    withFacts.filter((reason) => !told[reason]),
    [],
  );
});
