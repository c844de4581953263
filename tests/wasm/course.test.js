// Holds the course's openings to the real opponent, and the help after a loss to its rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource, startGameWasm, startStudyWasm } from '../support/source.js';

const [gameWasm, studyWasm] = await Promise.all([startGameWasm(), startStudyWasm()]);
const { OPENINGS, taughtTurn } = await importSource('game/exercise/openings.ts');
const { adviceAfter, LESSON_FOR } = await importSource('screens/lessons/advice.ts');

const lineOf = (turns) => ({ rules: 'house', start: '', turns });
const positionAfter = (turns) => studyWasm.view(lineOf(turns)).position;

test('the course has a turn for every reply that is not careless, and ends in a forced win', () => {
  const met = new Set();
  for (const streak of [0, 1, 2, 3, 4, 20])
    for (let seed = 1; seed <= 40; seed++) {
      const turns = [];
      const { lines } = Object.values(OPENINGS).findLast((each) => each.streak <= streak);
      const isWhole = () => lines.some((line) => line.join() === turns.join());
      for (;;) {
        const turn = taughtTurn(streak, lineOf(turns));
        assert.ok(turn, `streak ${streak}: ${turns.join(' ')}`);
        turns.push(turn);
        if (isWhole()) met.add(turns.join(' '));
        if (isWhole()) break;
        const reply = gameWasm.opponentTurn(positionAfter(turns), streak, seed.toString(16));
        if (reply.careless) break;
        turns.push(reply.turn);
      }
    }
  assert.equal(met.size, Object.values(OPENINGS).flatMap(({ lines }) => lines).length);
  for (const turns of met) {
    const { line, board, outcome } = studyWasm.view(lineOf(turns.split(' ')));
    assert.ok(board.white.length > board.black.length, turns);
    if (outcome.result === '1-0') continue;
    let analysis = studyWasm.analyse(line, 1, 20, false);
    while (!analysis.lines[0]?.verdict && analysis.depth < 20)
      analysis = studyWasm.analyse(line, 1, 20, true);
    assert.equal(analysis.lines[0].verdict, 'white', turns);
  }
});

test('the kinds of help take turns, and none is offered that has been outgrown', () => {
  const review = (side, reason) => ({
    verdicts: [{ side, fault: { reason } }],
    summary: { turningPoint: 0 },
  });
  const kinds = (review, progress) =>
    [1, 2, 3, 4]
      .map((losses) => adviceAfter(losses, review, { lessons: [], beaten: [], ...progress }).kind)
      .join(' ');
  assert.equal(kinds(review('white', 'tooFar')), 'lesson replay level lesson');
  assert.equal(kinds(review('white', 'cramped')), 'replay replay level replay');
  assert.equal(
    kinds(review('white', 'tooFar'), { lessons: ['stopping'], beaten: [1, 2] }),
    'replay replay replay replay',
  );
  assert.equal(kinds(review('black', 'tooFar')), 'course course level course');
  const names = studyWasm.lessons().map(({ name }) => name);
  for (const lesson of Object.values(LESSON_FOR)) assert.ok(names.includes(lesson), lesson);
});
