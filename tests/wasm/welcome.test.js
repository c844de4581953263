// Holds the introduction's words, and the warm-up's promise, to the rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { noviceLevelGame } from '../support/novice.js';
import { importSource, startGameWasm, startStudyWasm } from '../support/source.js';

const gameWasm = await startGameWasm();
const { TASKS, WARM_UP, winFor } = await importSource(
  'screens/welcome/tasks.ts',
  'screens/welcome/warm-up-terms.ts',
  'core/lines.ts',
);

const turnsFrom = (position) => gameWasm.survey('house', position).turns;
const describe = ({ steps }) => steps.map(({ capture, taken }) => `${capture} ${taken.length}`);

/** Every turn that can be played: what its steps take, and how many white stones it leaves. */
const outcomes = ({ start, answer }) =>
  turnsFrom(start)
    .map((turn) => {
      const left = turn.steps.at(-1).after.white.length;
      return `${turn.text === answer ? 'right' : 'wrong'}: ${describe(turn).join(', ')}; ${left} left`;
    })
    .sort();

test('every turn of every task is as its words say', () => {
  assert.deepEqual(Object.fromEntries(TASKS.map((task) => [task.name, outcomes(task)])), {
    approach: ['right: approach 3; 0 left'],
    withdrawal: ['right: withdrawal 3; 0 left'],
    choice: ['right: withdrawal 3; 1 left', 'wrong: approach 1; 3 left'],
    chain: [
      'right: approach 2, approach 1, approach 1; 0 left',
      'wrong: approach 2, approach 1; 1 left',
      'wrong: approach 2; 2 left',
    ],
    stop: ['right: approach 2; 2 left', 'wrong: approach 2, withdrawal 1; 1 left'],
  });
});

test('going on in the last task loses the stone by force, and stopping keeps it', () => {
  const { start, answer, trap } = TASKS.at(-1);
  for (const { text, position } of turnsFrom(start)) {
    const replies = turnsFrom(position);
    const fatal = replies.filter(({ steps }) => steps.at(-1).after.black.length === 0);
    assert.deepEqual(fatal, text === answer ? [] : replies);
    assert.equal(fatal[0]?.text, text === answer ? undefined : trap);
  }
});

test('the novice wins at least 70 of 100 warm-ups', async () => {
  const studyWasm = await startStudyWasm();
  const results = Array.from(
    { length: 100 },
    (_, seed) => noviceLevelGame(gameWasm, studyWasm, WARM_UP, seed).outcome.result,
  );
  assert.ok(results.filter((result) => result === winFor(WARM_UP.player)).length >= 70);
});
