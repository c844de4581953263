import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAgainst } from '../support/choices.js';
import { fill, hallServer } from '../support/hall.js';
import { usePage } from '../support/player.js';
import { data } from '../support/program.js';

const site = usePage();
const viewport = { width: 320, height: 568 };

test('controls stay put, a held key chooses nothing, and arrows follow a click', async (t) => {
  const player = await site.open(t, { url: `${site.server.url}#/play`, viewport });
  const { page } = player;
  await playAgainst(player, 'A friend here', 'House');
  const boxes = () =>
    Promise.all(
      [player.button('Undo'), player.button('Redo'), player.point('a1')].map((it) =>
        it.boundingBox(),
      ),
    );
  await player.step('e2', 'e3');
  await page.locator('.moves .turn').waitFor();
  const before = await boxes();
  await player.step('d4', 'e5');
  await player.button('End turn').waitFor();
  assert.deepEqual(await boxes(), before);

  await page.goto(`${site.server.url}#/analyse/traditional/start`);
  const start = await page.locator('[data-position]').getAttribute('data-position');
  await player.step('e2', 'e3');
  await page.locator('.moves .turn').waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.locator(`[data-position="${start}"]`).waitFor();

  const corner = await player.point('a1').boundingBox();
  await player.point('d3').click();
  await player.point('e3').focus();
  await page.keyboard.down('Enter');
  await player.button('Cancel').waitFor();
  for (let i = 0; i < 3; i++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  assert.equal(await page.locator('.button.approach:focus').count(), 1);
  assert.deepEqual(await player.point('a1').boundingBox(), corner);
  await page.keyboard.press('Enter');
  await player.button('Cancel').waitFor({ state: 'detached' });
});

test('Back returns to the same page and place of a list', async (t) => {
  const server = await hallServer(t);
  fill(server.db, 90);
  const player = await site.open(t, { url: `${server.url}#/hall/all/2`, viewport });
  const { page } = player;
  async function leaveAndReturn(row, goBack) {
    await row.scrollIntoViewIfNeeded();
    const [address, scroll] = await page.evaluate(() => [location.hash, scrollY]);
    assert.ok(scroll > 0);
    await player.press(row);
    await page.waitForFunction((hash) => location.hash !== hash && scrollY === 0, address);
    await goBack();
    await page.waitForFunction(
      ([hash, y]) => location.hash === hash && scrollY === y,
      [address, scroll],
    );
  }
  await leaveAndReturn(page.locator('.entry a').nth(30), () => page.goBack());

  await page.goto(`${server.url}#/learn`);
  await leaveAndReturn(page.locator('.region a').last(), () =>
    player.press(page.locator('.heading a')),
  );

  await page.goto(`${server.url}#/history`);
  const exported = JSON.parse(data('formats/export-1.json'));
  const games = Array.from({ length: 60 }, (_, id) => ({ ...exported.games[0], id: `${id}` }));
  const buffer = Buffer.from(JSON.stringify({ ...exported, games }));
  await page.locator('.file input').setInputFiles({ name: 'games.json', mimeType: '', buffer });
  await player.button('Show older games').click();
  // A reload takes away the news of the import, which would move the list.
  await page.reload();
  await leaveAndReturn(page.locator('.entry a').nth(55), () => page.goBack());
});

test('a browser that is too old is told so, in its language', async (t) => {
  const setUp = (context) => context.addInitScript(() => delete window.HTMLDialogElement);
  const { page } = await site.open(t, { locale: 'mg-MG', setUp });
  assert.match(await page.locator('body').innerText(), /^Fanorona\s+Tranainy loatra[^\n]*$/);
  assert.equal(await page.locator('html').getAttribute('lang'), 'mg');
});
