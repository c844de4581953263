import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rows } from '../support/program.js';
import { startGameWasm, startStudyWasm } from '../support/source.js';

const gameWasm = await startGameWasm();
const studyWasm = await startStudyWasm();

test('legal turns match the vectors', () => {
  for (const [rules, position, perft, turns] of rows('vectors/turns.tsv')) {
    assert.equal(
      gameWasm
        .survey(rules, position)
        .turns.map(({ text }) => text)
        .join(' '),
      turns,
    );
    assert.equal(studyWasm.perft(rules, position, 3), Number(perft));
  }
});

test('perft matches the vectors', () => {
  for (const [rules, counts] of rows('vectors/perft.tsv'))
    assert.equal(
      counts
        .split(' ')
        .map((_, i) => studyWasm.perft(rules, '', i + 1))
        .join(' '),
      counts,
    );
});

test('endings match the vectors', () => {
  for (const [rules, position, turns, result] of rows('vectors/endings.tsv'))
    assert.equal(
      gameWasm.replay(`[Variant "${rules}"][FEN "${position}"] ${turns}`, 0).outcome.result,
      result,
    );
});

test('the opponent matches the vectors', () => {
  for (const [position, streak, seed, careless, turn, values] of rows('vectors/opponent.tsv')) {
    assert.deepEqual(gameWasm.opponentTurn(position, Number(streak), seed), {
      turn,
      careless: careless === '1',
      cuts: '',
    });
    const scores = Object.entries(gameWasm.opponentScores(position, Number(streak)));
    assert.equal(scores.map((pair) => pair.join('=')).join(' '), values);
  }
});

test('the chance of a careless turn follows the rule', () => {
  for (const streak of [0, 1, 4, 20, 200])
    assert.ok(
      Math.abs(gameWasm.opponentStrength(streak).careless / (0.25 * 0.8 ** streak) - 1) < 1e-5,
    );
});

test('a slow clock cuts a step short', async () => {
  let now = 0;
  const slow = await startGameWasm(() => (now += 200));
  const question = ['3B1B3/B1B2B3/8B/1W4B2/9 b 40', 40, '1'];
  assert.equal(gameWasm.opponentTurn(...question).turn, 'c4-b4');
  assert.notEqual(slow.opponentTurn(...question).turn, 'c4-b4');
  assert.equal(slow.opponentTurn(...question).cuts, '40');
});

test('a reply lands only in the game that asked for it', () => {
  const ask = (seed) => {
    gameWasm.runStart(seed);
    gameWasm.runApply('step', 'e2-e3');
    return gameWasm.runView().question;
  };
  const [old, present] = [ask('1'), ask('2')];
  const lands = ({ position, streak, seed }) => {
    const { turn, cuts } = gameWasm.opponentTurn(position, streak, seed);
    return gameWasm.runReply(position, streak, seed, turn, cuts);
  };
  assert.deepEqual([old, present, present].map(lands), [false, true, false]);
});

test('bad input is an error that names its cause', () => {
  assert.throws(() => gameWasm.survey('house', '9/9/W1"6/9/9 w'), /rank 3 has '"'/);
  assert.throws(() => gameWasm.replay('e2-e3', 1), /there is no game 2/);
});
