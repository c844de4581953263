// The page's part of the coach that needs no browser: its sentences, and the graph's scale.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from '../support/source.js';

const { graphScale } = await importSource('screens/review/graph-scale.ts');

test('the decisive part of a long game gets most of the graph', () => {
  const series = Array.from({ length: 151 }, (_, turn) =>
    turn < 20 ? 500 + (turn % 2) * 80 : 950 + (turn % 3) * 4,
  );
  const scale = graphScale(series);
  assert.ok(scale[22] > 0.7);
  assert.ok(scale[0] === 0 && Math.abs(scale[150] - 1) < 1e-9);
  assert.ok(scale.slice(1).every((share, turn) => share > scale[turn]));
  assert.deepEqual(graphScale([500, 900, 900]), [0, 0.5, 1]);
  assert.equal(graphScale([undefined, ...series.slice(1)])[75], 0.5);
});

test('each reason gives the same facts in every language', async () => {
  const tally = (base) => ({
    takes: base,
    loses: base + 1,
    ownLeft: base + 2,
    enemyLeft: base + 3,
    safeSteps: base + 4,
  });
  const fault = {
    turns: 16,
    toldTurns: 8,
    played: tally(11),
    best: tally(31),
    stop: 'a1',
    from: 'b2',
    to: 'c3',
    way: 'approach',
    stones: ['d4', 'e5'],
    line: ['f1-f2', 'g1-g2'],
  };
  const [en, ...others] = await Promise.all(
    ['en', 'fr', 'mg'].map(async (language) => {
      const { reasons } = await importSource(`messages/${language}/reasons.ts`);
      return Object.entries(reasons(fault, 'OWN', 'ENEMY')).map(([reason, sentence]) => [
        reason,
        sentence.match(/[a-i]?\d+/g),
      ]);
    }),
  );
  const inAnyOrder = (all) => all.map(([reason, facts]) => [reason, new Set(facts)]);
  for (const other of others) assert.deepEqual(inAnyOrder(other), inAnyOrder(en));
  const facts = Object.fromEntries(en);
  assert.deepEqual(facts.losesStones, ['8', '11', '12', '31', '32']);
  assert.deepEqual(facts.runOpen, ['d4', 'e5', 'b2', '12', '32']);
  assert.deepEqual(facts.stepLimit, ['300', '13', '14']);
});
