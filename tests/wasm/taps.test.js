import assert from 'node:assert/strict';
import { test } from 'node:test';
import { noviceStreakGame } from '../support/novice.js';
import { importSource, startGameWasm, startStudyWasm } from '../support/source.js';

const { meaningOf, shortcutsOf } = await importSource('game/play/taps.ts');
const gameWasm = await startGameWasm();
const POINTS = gameWasm.geometry('house').points.map(({ name }) => name);

const views = [];
for (let seed = 0; seed < 5; seed++) noviceStreakGame(gameWasm, seed, (view) => views.push(view));

/** The stone that a tap would really move, if any. */
function moved(view, grip, point, doubt) {
  const { does, from } = meaningOf(view, grip, point, doubt);
  const isLegal = view.legal.some((step) => step.from === from && step.to === point);
  return does === 'step' && isLegal ? from : undefined;
}

function forEachTap(check) {
  for (const view of views)
    for (const point of POINTS) {
      const reaching = view.legal.filter(({ to }) => to === point).map(({ from }) => from);
      check(view, point, [...new Set(reaching)]);
    }
}

test('one tap plays exactly where one stone alone can land, and those points are shown', () => {
  forEachTap((view, point, stones) => {
    const only = stones.length === 1 ? stones[0] : undefined;
    assert.equal(moved(view, {}, point), only);
    assert.equal(shortcutsOf(view.legal).find(({ to }) => to === point)?.from, only);
  });
});

test('with a stone chosen, no other stone moves', () => {
  forEachTap((view, point, stones) => {
    const picked = view.legal[0].from;
    for (const doubt of [undefined, 'slight'])
      assert.equal(
        moved(view, { picked }, point, doubt),
        stones.includes(picked) ? picked : undefined,
      );
  });
});

test('a tap in doubt, or after one on a stone that cannot move, plays nothing', () => {
  forEachTap((view, point, [picked]) => {
    assert.equal(moved(view, {}, point, 'slight'), undefined);
    assert.equal(moved(view, { mistaken: true }, point), undefined);
    assert.equal(moved(view, { picked }, point, 'strong'), undefined);
    if (picked) assert.equal(meaningOf(view, {}, point, 'strong').does, 'aim');
  });
});

test('a tap in doubt places no stone of Telo, until it has marked its point', async () => {
  const view = (await startStudyWasm()).view({ rules: 'telo', start: '', turns: [] });
  assert.equal(moved(view, {}, 'b2'), 'b2');
  assert.deepEqual(meaningOf(view, {}, 'b2', 'slight'), { does: 'aim', from: 'b2' });
  assert.equal(moved(view, { aimed: 'a1' }, 'b2', 'slight'), undefined);
  assert.equal(moved(view, { aimed: 'b2' }, 'b2', 'strong'), undefined);
  assert.equal(moved(view, { aimed: 'b2' }, 'b2', 'slight'), 'b2');
});
