import assert from 'node:assert/strict';
import { test } from 'node:test';
import { aboutToWin, usePage } from '../support/player.js';
import { data } from '../support/program.js';
import { puzzleShown, solve } from '../support/puzzles.js';

const site = usePage();
const openAt = (t, hash, options) => site.open(t, { url: site.server.url + hash, ...options });

test('one tap on the result card reviews the game, from its turning point', async (t) => {
  const { storage, win } = aboutToWin(0);
  const player = await site.open(t, { storage });
  await win(player);
  assert.equal(await player.button('Show threats').count(), 0);
  await player.press(player.link('Review'));
  await player.phase('reviewed');
  await player.sees('Turning point');
  await player.sees(/\d+% accuracy/);
  await player.assertAccessible();
  await player.page.keyboard.press('Home');
  await player.press(player.button('Next mistake'));
  await player.sees('It leaves f2, g2, h2 and i2 open to a chain from d3, which takes 12');
  await player.press(player.button('Next mistake'));
  await player.sees('It takes 5, and a better capture takes 12');
  await player.page.locator('.suggestion').waitFor();
  await player.page.goBack();
  await player.card().waitFor();
});

test('a mistake is tried again', async (t) => {
  const game = 'house/5BB2_1W7_3W1W3_9_2B6.w/f3-f4A-e3W.c1-d2A-c3A-b3W';
  const player = await openAt(t, `#/review/${game}/white`);
  await player.sees('should have stopped on f4');
  await player.press(player.link('Try again'));
  await player.sees('Mistake 1 of 1');
  await player.step('f3', 'f4');
  await player.point('e3').click();
  await player.sees('The chain went too far.');
  await player.press(player.button('Try again'));
  await player.step('f3', 'f4');
  await player.press(player.button('End turn'));
  await player.sees('about as good as the best');
  await player.page.goto(`${site.server.url}#/review/house/start/e2-e4`);
  await player.sees('does not hold a game');
});

test('threats are shown, and previewed before a turn is played', async (t) => {
  const player = await openAt(t, '#/analyse/house/9_9_2BWWWW2_9_9.w');
  await player.press(player.button('Show threats'));
  await player.sees('4 stones under threat');
  await player.step('g3', 'g4');
  await player.sees('This leaves 3 stones under threat');
  await player.sees('c3-b3W takes d3, e3 and f3');
  await player.assertAccessible();
  await player.press(player.button('Back'));
  await player.step('e3', 'e4');
  await player.press(player.button('Play it'));
  assert.deepEqual(await player.page.locator('.moves .turn').allTextContents(), ['e3-e4']);
});

test('a lesson answers a wrong try on the board, and is ticked once done', async (t) => {
  const player = await openAt(t, '#/lessons');
  await player.sees('Holding a lead');
  await player.assertAccessible();
  await player.press(player.link(/Breaking up rows/));
  await player.step('g3', 'g4');
  await player.sees('It leaves d3, e3 and f3 open to a withdrawal');
  await player.page.locator('.taken').nth(2).waitFor();
  assert.deepEqual(await player.pointsThat('white stone'), ['g4']);
  await player.assertAccessible();
  await player.press(player.button('Try again'));
  await player.step('e3', 'e4');
  await player.phase('solved');
  await player.page.reload();
  await player.sees('Find the threat first');
  await player.press(player.button('Show the answer'));
  await player.sees(/Play \w\d-\w\d/);
  await player.step('g4', 'g3');
  await player.link('Play a game').waitFor();
  assert.deepEqual(await player.bodies('lesson'), { rows: { done: true, next: 0 } });
  await player.page.goto(`${site.server.url}#/lessons/choosing/2`);
  await player.playText('e3-f3W');
  await player.press(player.link('Next lesson'));
  await player.sees('Try a quiet step');
  assert.equal(await player.page.locator(':focus').textContent(), 'You must capture');
  await player.step('a1', 'a2');
  await player.sees('Just so');
  assert.equal(await player.page.locator('.refused').count(), 0);
});

test('puzzles move the rating, a missed one comes back, and an export carries both', async (t) => {
  const player = await openAt(t, '#/puzzles');
  await player.sees('Your rating is 1000');
  await player.assertAccessible();
  await player.press(player.link(/Daily puzzle/));
  const daily = await puzzleShown(player);
  await player.assertAccessible();
  await solve(player, daily);
  await player.sees(/Solved!.*Estimated difficulty \d+/);
  const ratingShown = async () =>
    Number(/rating\D*(\d+)/i.exec(await player.page.locator('main').textContent())[1]);
  const rating = await ratingShown();
  assert.ok(rating > 1000);
  await player.page.reload();
  await player.sees('You have solved this one');

  await player.page.goto(`${site.server.url}#/puzzles/trap`);
  const trap = await puzzleShown(player);
  assert.ok(trap.themes.includes('trap'));
  await player.press(player.button('Show the answer'));
  assert.ok((await ratingShown()) < rating);
  await player.page.reload();
  await solve(player, trap);
  await player.sees('This one will come back later');
  await player.page.goto(`${site.server.url}#/history`);
  const exported = await player.downloadFrom(player.button('Export all'));

  const other = await openAt(t, '#/history');
  await other.page
    .getByLabel('Import')
    .setInputFiles({ name: 'all.json', mimeType: 'text/plain', buffer: Buffer.from(exported) });
  await other.sees(/Brought in: 2 puzzles, 1 day played/);
  await other.page.goto(`${site.server.url}#/puzzles/missed`);
  await other.sees('You missed this one before');
  await solve(other, trap);
  await other.page.goto(`${site.server.url}#/puzzles/missed`);
  await other.sees('Your rating is');
});

test('a missed daily puzzle is not done, and the day turns at midnight', async (t) => {
  const player = await openAt(t, '#/more');
  await player.page.clock.install({ time: new Date(2027, 0, 1, 23, 50) });
  await player.press(player.section('Learn'));
  await player.press(player.link(/Daily puzzle/));
  await player.press(player.button('Show the answer'));
  await player.page.goBack();
  await player.sees('Not solved yet');
  await player.page.clock.fastForward('11:00');
  await player.sees('The same for everyone today');
});

test('the language follows the browser until one is chosen', async (t) => {
  const player = await openAt(t, '#/guide', { locale: 'fr-CA' });
  const language = () => player.page.locator('html').getAttribute('lang');
  await player.section('Apprendre').waitFor();
  assert.equal(await language(), 'fr');
  await player.assertAccessible();
  await player.page.getByLabel('Langue').selectOption('mg');
  await player.section('Hianatra').waitFor();
  await player.page.goto(`${site.server.url}?again#/lessons/approach`);
  await player.sees('manindrona');
  assert.equal(await language(), 'mg');
  await player.assertAccessible();
});

test('what the first version of the coach stored opens whole', async (t) => {
  const player = await openAt(t, '#/puzzles', {
    storage: JSON.parse(data('formats/coach-1.json')),
    locale: 'fr',
  });
  await player.sees('Your rating is 1032');
  await player.sees(/^2 of \d+ tried/);
  await player.sees('1 to try again');
  await player.page.goto(`${site.server.url}#/analyse`);
  assert.equal(await player.button('Show threats').getAttribute('aria-pressed'), 'true');
  assert.equal(await player.page.locator('.notice').count(), 0);
});

test('a second try begins with the mistake in sight, and markers sit on the curve', async (t) => {
  const turns = 'e2-e3A.d4-e5W-e4A.d2-e3A-d4A.f3-f4W-e5W.g2-g3A-f4A-g4A.c4-c3A-b2W-c1W';
  const player = await openAt(t, `#/review/house/start/${turns}`);
  await player.sees('Turning point');
  const offsets = await player.page.locator('.graph').evaluate((graph) => {
    const { x, y, width, height } = graph.querySelector('svg').getBoundingClientRect();
    const corners = [
      ...graph
        .querySelector('.white')
        .getAttribute('d')
        .matchAll(/L(\S+) (\d+)/g),
    ];
    return [...graph.querySelectorAll('.marker')].map((marker) => {
      const box = marker.getBoundingClientRect();
      const from = ([, across, down]) =>
        Math.hypot(
          x + (width * across) / 100 - box.x - box.width / 2,
          y + (height * down) / 1000 - box.y - box.height / 2,
        );
      return Math.min(...corners.map(from));
    });
  });
  assert.ok(offsets.length > 1 && Math.max(...offsets) < 1, String(offsets));
  await player.press(player.link('Try again'));
  await player.sees('Black played c4-c3A-b2W-c1W');
  await player.press(player.button('Skip'));
  await player.sees('Mistake 2 of');
  await player.sees('Black played f3-f4W-e5W');
});
