import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openTab, Storage } from '../support/device.js';
import { usePage } from '../support/player.js';
import { data } from '../support/program.js';
import { importSource, startStudyWasm } from '../support/source.js';

const site = usePage();
const openAt = (t, hash, options) => site.open(t, { url: site.server.url + hash, ...options });
const studyWasm = await startStudyWasm();
const sample = (name) => JSON.parse(data(`formats/${name}.json`));
const having = (lessons, begun) => ({
  'fanorona.progress': JSON.stringify({ version: 1, lessons, begun, tried: [], missed: [] }),
});

test('the path has every lesson and opening once', async () => {
  const { OPENINGS } = await importSource('game/exercise/openings.ts');
  const { PATH, isGame } = await openTab();
  assert.deepEqual(
    PATH.filter((step) => !isGame(step)).sort(),
    [...studyWasm.lessons().map(({ name }) => name), ...Object.keys(OPENINGS)].sort(),
  );
});

test('what earlier releases stored stays done, and has a sensible next step', async () => {
  const basics = ['points', 'approach', 'withdrawal', 'choosing', 'compulsory'];
  const chains = [...basics, 'chains', 'stopping', 'rows'];
  const telo = ['telo-placing', 'telo-stepping'];
  for (const [slots, done, next] of [
    [{}, [], 'points'],
    [sample('coach-1'), ['points', 'rows'], 'approach'],
    [sample('progress-1'), ['first-win'], 'points'],
    [sample('profile-1').slots, ['points', 'rows'], 'first-win'],
    [sample('tradition-1'), [], 'telo-placing'],
    [having(chains), chains, 'play-house'],
    [having([...chains, 'sacrifice']), [...chains, 'sacrifice'], 'bait'],
    [having([...telo, 'dimy']), [...telo, 'dimy'], 'directions'],
  ]) {
    const { pathPlace } = await openTab(new Storage(slots));
    assert.deepEqual([pathPlace.value.done, pathPlace.value.next], [done, next]);
  }
});

test('a newcomer’s path starts at its start, even after a traditional game', async () => {
  const { pathPlace, kind } = await openTab();
  const profile = { best: 0, name: '', introduced: true, warmUp: 'over', prefersTradition: true };
  kind('profile').change('', () => profile);
  kind('rules').change('traditional', () => true);
  assert.equal(pathPlace.value.next, 'points');
});

test('the next step follows the lesson last worked at, and goes round to what was skipped', async (t) => {
  let now = 0;
  t.mock.method(Date, 'now', () => now);
  const { pathPlace, kind, PATH, isGame, rulesOf } = await openTab();
  function nextAfter(step, done = true) {
    now++;
    if (isGame(step)) kind('rules').change(rulesOf(step), () => true);
    else kind('lesson').change(step, () => ({ done, next: done ? 0 : 1 }));
    return pathPlace.value.next;
  }
  assert.equal(nextAfter('telo-stepping', false), 'telo-stepping');
  assert.equal(nextAfter('telo-stepping'), 'play-telo');
  assert.equal(nextAfter('play-telo'), 'dimy');
  assert.equal(nextAfter('approach'), 'withdrawal');
  assert.equal(nextAfter('holding'), 'points');
  assert.equal(PATH.map((step) => nextAfter(step)).at(-1), undefined);
});

test('a lesson leads to its game, and the game on to the next lesson', async (t) => {
  const player = await openAt(t, '#/path', {
    storage: having(['dimy'], { directions: 1 }),
    viewport: { width: 320, height: 568 },
  });
  const current = player.page.locator('[aria-current=step]');
  const card = player.link(/^Step 22 of 31 Chains that turn back Go on/);
  const { y, height } = await card.boundingBox();
  assert.ok(y + height < 568);
  assert.match(await current.textContent(), /Chains that turn back/);
  await player.link('Capturing Done').waitFor();
  await player.assertAccessible();
  await player.press(card);
  await player.sees('A chain may zigzag');
  const lesson = studyWasm.lessons().findIndex(({ name }) => name === 'directions');
  await player.playText(studyWasm.taskAnswer(lesson, 1, []));
  await player.press(player.link('Play Dimy'));
  await player.press(player.button('Start'));
  await player.playText('c2-c3A');
  await player.phase('player');
  for (const name of ['Menu', 'Resign', 'Resign']) await player.press(player.button(name));
  await player.press(player.link('Next lesson: The full board'));
  await player.press(player.link('Back to Learn'));
  await player.link('Play Dimy Done').waitFor();
  assert.match(await current.textContent(), /The full board/);
  assert.deepEqual(await player.bodies('rules'), { dimy: true });
});

test('each puzzle that Learn shows is the one that opens, and looking is no attempt', async (t) => {
  const player = await openAt(t, '#/puzzles');
  for (const name of [/^Daily puzzle/, /^At your rating/]) {
    const drawn = (side) => player.link(name).locator(`.${side} path`).first().getAttribute('d');
    const pointsIn = (path) =>
      [...path.matchAll(/M(\d+) (\d+)/g)]
        .map(([, x, y]) => `${'abcdefghi'[Math.floor(x / 100)]}${5 - Math.floor(y / 100)}`)
        .sort();
    const shown = [pointsIn(await drawn('white')), pointsIn(await drawn('black'))];
    await player.press(player.link(name));
    await player.phase('player');
    assert.deepEqual(
      [await player.pointsThat('white stone'), await player.pointsThat('black stone')],
      shown,
    );
    await player.press(player.link('Back to Learn'));
  }
  assert.deepEqual(await player.bodies('puzzle'), {});
  for (const [address, fault] of [
    ['puzzles/trap/0', 'no such puzzle'],
    ['lessons/chess', 'no such lesson'],
  ]) {
    await player.page.goto(`${site.server.url}#/${address}`);
    await player.sees(fault);
  }
});

test('the guide’s traditional game opens at its old address, without the master', async (t) => {
  const player = await openAt(t, '#/tradition', {
    setUp: (context) => context.route(/study[^/]*\.wasm/, (route) => route.abort()),
  });
  await player.sees('kobaka lava');
  await player.press(player.link('How to play'));
  await player.sees('Approach and withdrawal');
});
