import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, playAgainst } from '../support/choices.js';
import { giveName, meetingPlace } from '../support/friends.js';
import { usePage } from '../support/player.js';

const site = usePage();
const openAt = (t, hash, options) => site.open(t, { url: site.server.url + hash, ...options });

async function place(player, ...points) {
  for (const point of points) {
    await player.phase('player');
    await player.press(player.point(point));
  }
}

test('a newcomer is offered Telo, learns it, and beats the first level', async (t) => {
  const player = await site.open(t, { newcomer: true });
  await player.section('Learn').click();
  await player.link(/Three in a line/).waitFor();
  await player.assertAccessible();
  await player.press(player.link(/Three in a line/));
  await place(player, 'b2');
  await player.sees('That point is taken');
  await place(player, 'b1');
  await player.sees('It lets Black win on its next turn');
  await player.press(player.button('Try again'));
  await player.press(player.button('Show the answer'));
  await player.page.locator('.suggestion circle').waitFor();
  await place(player, 'c3');
  await player.phase('solved');
  assert.equal(await player.page.locator('.ring.highlighted').count(), 3);

  await player.page.goto(`${site.server.url}#/path`);
  await player.press(player.link('Play Telo'));
  await player.sees('Sees its own line, but not yours');
  await player.press(player.button('Start'));
  await player.phase('player');
  await player.assertAccessible();
  while (await player.button('Hint').isEnabled()) {
    await player.press(player.button('Hint'));
    const hint = await player.page.getByText(/The master would play/).textContent();
    const [, from, to] = /would play (\w\d)-?(\w\d)?/.exec(hint);
    for (const point of to ? [from, to] : [from]) await player.point(point).click();
    await player.page.getByText(/The master would play/).waitFor({ state: 'hidden' });
    await player.phase('player', 'over');
  }
  await player.sees('White has three in a line', player.card());
  await player.press(player.link('Review'));
  await player.phase('reviewed');
  await player.page.goto(`${site.server.url}#/history`);
  await player.sees(/Telo · \d turns/);
  assert.deepEqual(await player.bodies('level'), {});
});

test('two people place and then step, by touch or by typing, and a reload keeps it', async (t) => {
  const player = await openAt(t, '#/play/new/0/telo');
  await playAgainst(player, 'A friend here');
  assert.equal((await player.pointsThat('place here')).length, 9);
  await place(player, 'b2', 'b3', 'a1');
  await player.page.reload();
  const field = player.page.locator('.typed-step input');
  await field.fill('b3 a3');
  await field.press('Enter');
  await player.sees('Place all your stones before you step one');
  await field.fill('c3');
  await field.press('Enter');
  await place(player, 'c1', 'b1');
  await player.sees('White steps a stone');
  await player.step('b2', 'a2');
  await player.step('b3', 'b2');
  await player.step('c1', 'c2');
  await player.step('c3', 'b3');
  await player.sees('Black has three in a line', player.card());
});

test('Telo is played online', async (t) => {
  const { open } = await meetingPlace(t, site);
  const soa = await open('#/online/new');
  await choose(soa, ['Telo', 'White']);
  await giveName(soa, 'Soa', 'Get the link');
  await soa.page.locator('.qr-code').waitFor();
  const rabe = await open(soa.page.url());
  await rabe.sees('three in a line');
  await giveName(rabe, 'Rabe', 'Play');
  for (const [turn, point] of ['b2', 'a2', 'a1', 'b3', 'c3'].entries())
    await place(turn % 2 ? rabe : soa, point);
  await rabe.sees('White has three in a line', rabe.card());
});
