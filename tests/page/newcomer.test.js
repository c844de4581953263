import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameWasm, SEED, stored, usePage } from '../support/player.js';
import { makeRun } from '../support/program.js';
import { importSource } from '../support/source.js';

const site = usePage();
const { OPENINGS } = await importSource('game/exercise/openings.ts');
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' };

const fixedDice = (context) =>
  context.addInitScript(() => Object.assign(Math, { random: () => 0.25 }));
const instruction = (player) => player.page.locator('.instruction').innerText();
const offer = (player) => player.page.locator('.offer a');

async function followHints(player) {
  for (;;) {
    await player.phase('player', 'over');
    if (await player.page.locator('[data-phase=over]').count()) return;
    await player.button('Hint').dispatchEvent('click');
    await player.sees(/(would play|course plays) [a-i]\d/);
    await player.playText(/(?:would play|course plays) (\S+)\./.exec(await instruction(player))[1]);
  }
}

test('a newcomer loses, is helped, and wins in practice, which counts for nothing', async (t) => {
  const player = await site.open(t, { ...PHONE, newcomer: true, setUp: fixedDice });
  const { page } = player;
  await player.button('Skip').click();
  await player.sees('this start is hard for White');
  const size = await page.locator('.stage .board').boundingBox();
  const loss = makeRun(SEED, 0, 'loss');
  await player.playGame(loss);
  assert.deepEqual(await page.locator('.stage .board').boundingBox(), size);
  await offer(player).waitFor();
  assert.doesNotMatch(await player.card().innerText(), /0\s+wins/);
  await player.assertAccessible();

  // Whichever lesson is offered, the replay comes once that is done.
  const lessons = ['rows', 'stopping', 'chains', 'sacrifice', 'lead'];
  await page.evaluate(
    (lessons) =>
      localStorage.setItem(
        'fanorona.progress',
        JSON.stringify({ version: 1, lessons, tried: [], missed: [] }),
      ),
    lessons,
  );
  await page.reload();
  await player.sees('The game turned at your move');
  const move = Number(/move (\d+)/.exec(await player.card().innerText())[1]);
  await player.press(offer(player));
  await player.sees('Practice at 0');
  const { start, turns } = gameWasm.replay(loss, 0);
  const before = turns[2 * move - 3]?.at(-1).after ?? start;
  assert.deepEqual(await player.pointsThat('white stone'), before.white.sort());

  await page.goto(`${site.server.url}#/practise/0`);
  await followHints(player);
  await player.sees('You win', player.card());
  await player.press(player.section('You'));
  await player.press(player.link(/^History/));
  await player.sees('Streak game 1');
  // The replay that was left is under way, and the win is nowhere.
  assert.equal(await page.locator('ul .entry').count(), 1);
  assert.equal(await page.locator('ol .entry').count(), 1);
  assert.equal((await player.bodies('profile'))[''].best, 0);
});

test('the third loss in a row offers a gentler level, two taps from a game', async (t) => {
  const player = await site.open(t);
  const lose = async (seed) => {
    const game = `[Variant "House"][Seed "${seed}"][Streak "0"] 1. e2-e3A d4-e5W-e4A 2. d2-e3A-d4A f3-f4W-e5W 0-1`;
    await player.page.evaluate(
      (text) => localStorage.setItem('fanorona.game', text),
      stored({ game })['fanorona.game'],
    );
    await player.page.reload();
    return offer(player).innerText();
  };
  assert.equal(await lose('a1'), 'Lesson: Breaking up rows');
  assert.equal(await lose('a2'), 'Replay from there');
  assert.equal(await lose('a3'), 'Play Chick, level 1');
  await offer(player).click();
  await player.press(player.button('Start'));
  await player.sees('Chick', player.page.locator('.scoreboard'));
  const { record } = (await player.bodies('game'))[player.page.url().split('/').at(-1)];
  assert.match(record, /Variant "house"/i);
});

test('the course shows an opening, refuses a stray turn, and hands the game over', async (t) => {
  const player = await site.open(t, { url: `${site.server.url}#/lessons/fifth-win` });
  await player.playText('e2-e3A');
  await player.sees('That is not the turn of this line');
  await player.press(player.button('Try again'));
  for (const turn of OPENINGS['fifth-win'].lines[0].filter((_, i) => i % 2 === 0)) {
    await player.sees(`Play ${turn}.`);
    await player.playText(turn);
  }
  await player.sees('and can force the win');
  const lead = /by (\d+) stones to (\d+)/
    .exec(await instruction(player))
    .slice(1)
    .map(Number);
  const count = async (side) => (await player.pointsThat(`${side} stone`)).length;
  assert.deepEqual([await count('white'), await count('black')], lead);
  await player.press(player.link('Finish it'));
  await player.sees('Practice at 4');
  await player.page.goto(`${site.server.url}#/lessons/fifth-win`);
  await player.sees('Line 2 of 2');
});

test('a practice address that is wrong says why, and keeps the game', async (t) => {
  const player = await site.open(t, { url: `${site.server.url}#/practise/3` });
  await player.sees('Practice at 3');
  for (const [address, cause] of [
    ['-1', 'A streak is a whole number from 0 to 1000000'],
    ['2/dimy/start/', 'only under house rules'],
    ['2/house/start/a1-a2', 'a2'],
  ]) {
    await player.page.goto(`${site.server.url}#/practise/${address}`);
    await player.sees(cause, player.page.locator('dialog .fault'));
  }
  await player.page.goto(`${site.server.url}#/practise`);
  await player.sees('Practice at 3');
});

test('holding a step shows what it takes and does not play it, and so does hovering', async (t) => {
  const player = await site.open(t, PHONE);
  const { page } = player;
  const shown = page.locator('.preview');
  await player.point('e2').tap();
  const box = await player.point('e3').boundingBox();
  const devTools = await page.context().newCDPSession(page);
  const finger = (type, touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await finger('touchStart', [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }]);
  await page.waitForTimeout(800);
  assert.equal(await shown.count(), 2);
  await finger('touchEnd', []);
  await shown.first().waitFor({ state: 'detached' });
  await player.sees('Step 0 of 300');
  await player.point('e3').hover();
  await shown.nth(1).waitFor();
  await page.evaluate(() => window.skipPause());
  await player.point('e3').tap();
  await player.sees(/Step [1-9]/);
});

test('one setting turns every board, and the guide says how they stand', async (t) => {
  const player = await site.open(t, PHONE);
  async function assertAllStand(upright, words) {
    for (const address of ['', 'review/house/start/e2-e3A', 'analyse', 'lessons/bait', 'guide']) {
      await player.page.goto(`${site.server.url}?${address}#/${address}`);
      const { width, height } = await player.page.locator('.board').first().boundingBox();
      assert.equal(height > width, upright, address);
    }
    await player.sees(words);
  }
  await assertAllStand(true, 'your stones start at the left');
  await player.section('You').tap();
  await player.link('Settings').tap();
  await player.page.getByLabel('At the bottom').check();
  await assertAllStand(false, 'Your stones start at the bottom');
});
