import assert from 'node:assert/strict';
import { test } from 'node:test';
import { aboutToWin, usePage } from '../support/player.js';
import { data } from '../support/program.js';

const site = usePage();
const figures = (player) => player.page.locator('.figures b').allInnerTexts();
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

const game = (id, level, result, more) => ({
  id,
  date: daysAgo(0),
  opponent: { kind: 'level', level },
  player: 'white',
  record: `1. e2-e3A ${result}`,
  ...more,
});

const bringIn = (player, text) =>
  player.page
    .getByLabel('Import')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('marks, rating, tallies and days follow the games, and an export carries them', async (t) => {
  const open = () => site.open(t, { url: `${site.server.url}#/history`, timezoneId: 'UTC' });
  const player = await open();
  const games = [
    game('a', 2, '1-0', { date: daysAgo(1) }),
    game('b', 3, '1-0', { player: 'black', date: daysAgo(2) }),
    game('c', 3, '1/2-1/2', { date: daysAgo(4) }),
    game('d', 8, '1-0', { helped: true, date: daysAgo(1) }),
  ];
  await bringIn(player, JSON.stringify({ format: 'fanorona-export', version: 1, games, best: 7 }));
  await player.sees(/Brought in: .*4 games/);
  await player.page.getByLabel('Opponent').selectOption('level-3');
  await player.page.getByLabel('Result').selectOption('lost');
  await player.page.reload();
  await player.sees('Lost', player.page.locator('.entry'));
  assert.equal(await player.page.locator('.entry').count(), 1);
  const exported = await player.downloadFrom(player.button('Export all'));

  const other = await open();
  await bringIn(other, exported);
  await other.sees(/Brought in: .*4 games/);
  await other.page.goto(`${site.server.url}#/progress`);
  await other.sees('going by 3 games');
  await other.sees('A win counts if it took no undo');
  assert.deepEqual((await figures(other)).slice(0, 3), ['7', '2', '1/8']);
  assert.match(await other.page.getByRole('row', { name: /Gecko/ }).innerText(), /0\s+1\s+1$/);
  await other.assertAccessible();

  await other.link('Tenrec, level 2').click();
  await other.button(/^Delete/).click();
  await other.sees('The game was deleted');
  await other.page.reload();
  await other.sees('No game matches');
  await other.page.goto(`${site.server.url}#/play/new`);
  await other.button('Tenrec, level 2 · Beaten').waitFor();
});

test('Play resumes what is under way, from the first version of its slots', async (t) => {
  const player = await site.open(t, {
    url: `${site.server.url}#/more`,
    storage: JSON.parse(data('formats/progress-1.json')),
  });
  await player
    .button(/Beaten/)
    .nth(1)
    .waitFor();
  assert.equal(await player.button(/Beaten/).count(), 2);
  await player.link(/^Practice Resume · White 18, Black 20/).click();
  await player.sees('Practice at 3');
  await player.button('Undo').click();
  await player.sees('Step 0 of 300');
  await player.page.goto(`${site.server.url}#/play/new/1`);
  await player.press(player.button('Start'));
  await player.playText('e2-e3A');
  await player.phase('player');
  const helped = async () =>
    (await player.bodies('game'))[player.page.url().split('/').at(-1)].helped;
  assert.equal(await helped(), false);
  await player.press(player.button('Undo'));
  assert.equal(await helped(), true);
});

test('You invites a first game, and old addresses open the part that took them in', async (t) => {
  const player = await site.open(t, { url: `${site.server.url}#/you` });
  assert.equal(await player.link(/^Play the Chick/).getAttribute('href'), '#/play/new/1');
  await player.press(player.link('Settings'));
  await player.page.getByLabel('Show coordinates').waitFor();
  await player.assertAccessible();
  await player.press(player.link('History'));
  const games = [game('a', 2, '1-0'), game('b', 2, '0-1'), game('c', 3, '0-1')];
  await bringIn(player, JSON.stringify({ format: 'fanorona-export', version: 1, games }));
  await player.sees(/Brought in: .*3 games/);
  await player.page.goto(`${site.server.url}#/history/level-2/lost`);
  await player.link(/Gecko/).waitFor({ state: 'detached' });
  assert.deepEqual(await player.page.locator('.outcome').allTextContents(), ['Lost']);
});

test('from Study the editor starts afresh, and cancelling leaves the last board as it was', async (t) => {
  const player = await site.open(t, { url: `${site.server.url}#/analyse/dimy/start/c2-c3A` });
  await player.sees('c2-c3A');
  await player.page.goto(`${site.server.url}#/explore/drill/house`);
  await player.press(player.link('Set up a position'));
  await player.point('i5').waitFor();
  await player.press(player.button('Cancel'));
  await player.link('Analysis board Dimy · c2-c3A').waitFor();
});

test('a win can be shared, and the page offers once to install itself', async (t) => {
  const { storage, win } = aboutToWin(0);
  const setUp = (context) =>
    context.addInitScript(() => {
      navigator.share = async ({ text }) => Object.assign(window, { shared: text });
      const prompt = async () => Object.assign(window, { prompted: true });
      const timer = setInterval(() => {
        const event = Object.assign(new Event('beforeinstallprompt', { cancelable: true }), {
          prompt,
        });
        if (!dispatchEvent(event)) clearInterval(timer);
      }, 20);
    });
  const player = await site.open(t, { storage, setUp });
  await win(player);
  await player.press(player.button('Share'));
  assert.equal(
    await player.page.evaluate('shared'),
    `I have won 1 game at Fanorona.\n${site.server.url}`,
  );
  await player.press(player.button(/^Install/));
  assert.equal(await player.page.evaluate('prompted'), true);
  await player.page.reload();
  await player.card().waitFor();
  assert.equal(await player.button(/^Install/).count(), 0);
  const picture = await player.page.locator('[property="og:image"]').getAttribute('content');
  assert.equal((await fetch(site.server.url + picture)).headers.get('Content-Type'), 'image/jpeg');
});
