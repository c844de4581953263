// What a pupil's documents show to be done.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openTab, Storage } from '../support/device.js';
import { storageOf, studyWasm } from '../support/kept-games.js';

const SET = 1_800_000_000_000;
const work = (task) => ({ id: 'w', set: SET, ...task });
const enrolled = (tasks, since = {}) =>
  storageOf('class', {
    '': { class: { id: 'c', name: 'CM2' }, pupil: { id: 'p', name: 'Soa' }, work: tasks, since },
  });

/** As a teacher's page reads a file, in a tab that holds none of it. */
async function reportFrom(task, ...texts) {
  const file = await (await openTab(new Storage(Object.assign({}, ...texts)))).writeBundle();
  const teacher = await openTab();
  const { documents } = await teacher.readBundle(new Blob([file]));
  const report = teacher.reportOf([work(task)], documents);
  assert.deepEqual(Object.keys(teacher.storage), []);
  return report;
}

function puzzlesOf(theme, count, without) {
  const ids = [];
  const passed = [];
  while (ids.length < count) {
    const { id, themes } = studyWasm.pickPuzzle(1000, theme, undefined, passed, 1);
    passed.push(id);
    if (!themes.includes(without)) ids.push(id);
  }
  return ids;
}

test('steps count once they are finished, and a game of the path by its rules', async () => {
  const steps = ['points', 'approach', 'rows', 'play-telo', 'play-dimy'];
  const lessons = { points: { done: true, next: 0 }, approach: { done: false, next: 2 } };
  const texts = [storageOf('lesson', lessons), storageOf('rules', { telo: true, house: true })];
  const { work } = await reportFrom({ kind: 'path', steps }, ...texts);
  assert.deepEqual(work, { w: { done: 2, of: 5 } });
});

test('only the animal that was set counts', async () => {
  const beaten = storageOf('level', { 3: true });
  for (const [level, done] of [
    [2, 0],
    [3, 1],
  ])
    assert.deepEqual((await reportFrom({ kind: 'animal', level }, beaten)).work.w, { done, of: 1 });
});

test('puzzles count if they are of the theme and were solved since it was set', async () => {
  const [before, missed, late, after] = puzzlesOf('trap', 4);
  const [other] = puzzlesOf('endgame', 1, 'trap');
  const miss = { what: 'missed', at: SET - 5, due: 5 };
  const events = storageOf('puzzle', {
    [before]: [{ what: 'solved', at: SET - 1 }],
    [missed]: [{ ...miss, at: SET + 1 }],
    [late]: [miss, { what: 'solved', at: SET + 2 }],
    [after]: [{ what: 'solved', at: SET }],
    [other]: [{ what: 'solved', at: SET + 3 }],
  });
  const done = async (count, ...more) =>
    (await reportFrom({ kind: 'puzzles', theme: 'trap', count }, events, ...more)).work.w;
  assert.deepEqual(await done(5), { done: 2, of: 5 });
  assert.deepEqual(await done(1), { done: 1, of: 1 });
  assert.deepEqual(await done(5, enrolled([], { w: SET - 1 })), { done: 3, of: 5 });
});

test('mistakes are added up over the games', async () => {
  const counts = storageOf('mistake-count', { a: { openRuns: 2, room: 1 }, b: { openRuns: 1 } });
  const { mistakes } = await reportFrom({ kind: 'animal', level: 1 }, counts);
  assert.deepEqual(mistakes, { openRuns: 3, room: 1 });
});

test('the path leads through the steps that were set, and then goes on from the last', async () => {
  const tab = await openTab(
    new Storage(enrolled([work({ kind: 'path', steps: ['bait', 'rows'] })])),
  );
  const finish = (step) => tab.lessonPlaces.change(step, () => ({ done: true, next: 0 }));
  assert.equal(tab.pathPlace.value.next, 'rows');
  finish('rows');
  assert.deepEqual([tab.pathPlace.value.next, tab.stepAfter('rows')], ['bait', 'bait']);
  finish('bait');
  assert.equal(tab.pathPlace.value.next, 'lead');
});

test('finished work is not handed in again when its collection has grown', async () => {
  const { isAhead } = await openTab();
  const report = (done, of) => ({ work: { w: { done, of } }, mistakes: {} });
  assert.equal(isAhead(report(2, 5), report(1, 1)), false);
  assert.equal(isAhead(report(2, 2), report(3, 5)), true);
  assert.equal(isAhead(report(2, 5), report(2, 5)), false);
});
