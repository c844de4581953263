import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hallServer, list, save } from '../support/hall.js';
import { gameBefore, gameWasm, stored, usePage, whiteTurns } from '../support/player.js';
import { data, gamesOf, makeRun } from '../support/program.js';

const site = usePage();
const DAY = new Date().toISOString().slice(0, 10);
const [WIN, LOSS] = gamesOf(makeRun('da11', 1, 'loss', DAY));

const asDaily = (storage) =>
  Object.fromEntries(
    Object.entries(storage).map(([key, value]) => [key.replace('.', '.daily-'), value]),
  );

const showsStartOf = async (player, game) =>
  assert.deepEqual(
    await player.pointsThat('your stone'),
    gameWasm.replay(game, 0).start.white.sort(),
  );

test('a daily run is played, shared, and saved to its own list, once', async (t) => {
  const server = await hallServer(t);
  await save(server, makeRun('b1', 2, DAY), 'Koto');
  await save(server, makeRun('b2', 2, DAY), 'Koto');
  const from = whiteTurns(WIN).length;
  const player = await site.open(t, {
    url: `${server.url}#/daily`,
    timezoneId: 'UTC',
    permissions: ['clipboard-read', 'clipboard-write'],
    storage: asDaily(stored({ game: gameBefore(WIN, from) })),
  });
  await player.playGame(WIN, { from });
  await player.press(player.button('Next game'));
  await showsStartOf(player, LOSS);
  await player.playGame(LOSS);
  await player.page.reload();
  await player.sees('A new run begins at midnight');
  await player.assertAccessible();
  await player.press(player.button('Share'));
  await player.sees('Copied');
  const shared = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.match(shared, /^Fanorona · Daily run · [^\n]+\n⚪⚫ 1 win in a row\n[^\n]+#\/daily$/);

  await player.saveAs('Soa');
  await player.sees('It entered the Hall of Fame at number 3');
  await player.page.goto(`${server.url}#/hall`);
  await player.sees('1 other run');
  assert.deepEqual(await player.page.locator('.entries > .entry > a bdi').allTextContents(), [
    'Koto',
    'Soa',
  ]);
  assert.equal(await player.page.locator('.entry a[href]').count(), 1);
  await player.assertAccessible();
  assert.equal((await list(server)).total, 0);
  assert.equal((await player.bodies('profile'))[''].best, 0);

  await player.page.evaluate(() =>
    ['wins', 'game'].map((name) => localStorage.removeItem(`fanorona.daily-${name}`)),
  );
  await player.page.goto(`${server.url}?again#/daily`);
  await player.sees(/reached 1 win in a row/);
});

test('a stored run of an earlier date gives way to today’s only when told to', async (t) => {
  const player = await site.open(t, {
    url: `${site.server.url}#/daily`,
    timezoneId: 'UTC',
    storage: JSON.parse(data('formats/daily-1.json')),
  });
  await player.sees('Your run of Jan 5, 2026 is still here');
  await player.press(player.button('Back to that run'));
  await player.sees('Daily 1');
  await player.page.reload();
  await player.press(player.button('Start today’s run'));
  await player.sees('Daily 0');
  await showsStartOf(player, WIN);
});
