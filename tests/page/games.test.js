// A game is one document, from its first turn to History.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAgainst } from '../support/choices.js';
import { fromMenu, seated, shortGame } from '../support/friends.js';
import { aboutToWin, usePage } from '../support/player.js';

const site = usePage();
const openAt = (t, hash, options) => site.open(t, { url: site.server.url + hash, ...options });
const visit = (player, hash) => player.page.goto(site.server.url + hash);
const outcomes = (player) => player.page.locator('.outcome').allTextContents();
const slot = (name, fields) => ({ [`fanorona.${name}`]: JSON.stringify(fields) });
const freeGame = (saved, more) =>
  slot('free', {
    version: 2,
    game: { id: 'old', saved, level: 0, player: 'white', flipped: false, ...more },
  });

async function secondsOf(player, side) {
  const face = await player.page.locator(`.${side} [role=timer]`).textContent();
  return face.split(':').reduce((minutes, seconds) => minutes * 60 + Number(seconds));
}

test('a match outlasts a new game, and ending it or deleting a game can be undone', async (t) => {
  const storage = freeGame('1. e2-e3A 1/2-1/2', {
    names: { white: 'Soa', black: 'Rabe' },
    earlier: { white: 4, black: 0, velas: 0 },
  });
  const player = await openAt(t, '#/play/new', { storage });
  await playAgainst(player, 'A friend here');
  await player.playText('e2-e3A');
  await visit(player, '#/history');
  await player.press(player.button('End the match: Soa – Rabe'));
  await player.sees('The match was ended');
  await player.assertAccessible();
  await player.press(player.button('Bring back: Soa – Rabe'));
  await player.page.getByLabel('Result').selectOption('drawn');
  await player.press(player.button('Delete: Soa – Rabe'));
  await player.sees('The game was deleted');
  assert.equal((await player.bodies('game')).old, undefined);
  await player.press(player.button('Bring back: Soa – Rabe'));
  await player.link(/Soa – Rabe.*Drawn/).waitFor();

  const before = await player.bodies('game');
  await visit(player, '#/home');
  await player.link(/Resume · White 22, Black 20/).waitFor();
  await player.press(player.link(/Resume · Soa 2½\s–\s½ Rabe/));
  await player.button('Rematch').waitFor();
  assert.deepEqual(await player.bodies('game'), before);
  await player.press(player.button('Rematch'));
  await player.sees(/Rabe ½\s–\s2½ Soa/);
});

test('a win that is taken back keeps its mark, and its place in History', async (t) => {
  const turns = shortGame();
  const played = turns.slice(0, -1).map(({ text }) => text);
  const saved = `[Variant "dimy"]\n[Computer "Black"]\n\n${played.join(' ')} *`;
  const player = await openAt(t, '#/play', { storage: freeGame(saved, { level: 3 }) });
  await player.makeTurn(turns.at(-1).steps);
  await player.press(player.button('Take back'));
  assert.deepEqual(await player.bodies('level'), { 3: true });
  await player.press(player.button('Redo'));
  await player.page.waitForURL(/game\/old$/);
  await player.press(player.button('Take back'));
  await fromMenu(player, 'Resign', 'Resign');
  await visit(player, '#/history');
  await player.link(/Lost/).waitFor();
  assert.deepEqual(await outcomes(player), ['Lost', 'Won']);
});

test('a resignation that is taken back and made again has one row', async (t) => {
  const saved = '[Computer "Black"]\n\ne2-e3A f4-e5W *';
  const player = await openAt(t, '#/play', { storage: freeGame(saved, { level: 1 }) });
  await fromMenu(player, 'Resign', 'Resign');
  await player.press(player.button('Take back'));
  await fromMenu(player, 'Resign', 'Resign');
  await visit(player, '#/history');
  await player.link(/Lost/).first().waitFor();
  assert.deepEqual(await outcomes(player), ['Lost']);
});

test('a game at 23:30 in Paris counts for that day alone, wherever it is next seen', async (t) => {
  const { storage, win } = aboutToWin(0);
  const setUp = (context) => context.clock.setSystemTime(new Date('2027-01-05T22:30Z'));
  const paris = await site.open(t, { storage, setUp, timezoneId: 'Europe/Paris' });
  await win(paris);
  const carried = await paris.page.evaluate(() => ({ ...localStorage, prepared: '' }));
  const tokyo = await openAt(t, '#/history', { storage: carried, timezoneId: 'Asia/Tokyo' });
  await tokyo.link(/Streak game 1/).waitFor();
  const row = { id: 'a', date: '2027-01-05T22:40Z', opponent: { kind: 'person' }, player: 'white' };
  const old = {
    format: 'fanorona-export',
    version: 1,
    games: [{ ...row, record: '1. e2-e3A 1-0' }],
    progress: { lessons: [], tried: [], missed: [], days: ['2027-01-05'] },
  };
  const buffer = Buffer.from(JSON.stringify(old));
  await tokyo.page.getByLabel('Import').setInputFiles({ name: 'a', mimeType: '', buffer });
  await tokyo.link(/Two players/).waitFor();
  assert.deepEqual(await tokyo.bodies('day'), { '2027-01-05': true });
});

test('no game by link is dropped, nor one that another link replaces', async (t) => {
  const link = 'traditional/start/e2-e3A';
  const games = Array.from({ length: 50 }, (_, i) => ({ id: `g${i}`, side: 'black', link }));
  const player = await openAt(t, `#/link/more/${link}`, {
    storage: slot('links', { version: 1, games }),
  });
  await player.phase('player');
  await visit(player, '#/link/more/traditional/start/d2-e3A');
  await player.press(player.button(/^Use/));
  await visit(player, '#/history');
  await player.page.locator('.entry').nth(51).waitFor();
});

test('the old History comes in while an old tab holds it, and adds to it', async (t) => {
  const old = await openAt(t, 'healthz');
  const add = (id) =>
    old.page.evaluate(async (id) => {
      const request = indexedDB.open('fanorona', 1);
      request.onupgradeneeded = () => request.result.createObjectStore('games', { keyPath: 'id' });
      await new Promise((done) => request.addEventListener('success', done));
      const transaction = request.result.transaction('games', 'readwrite');
      const [opponent, date] = [{ kind: 'friend', name: id }, new Date().toISOString()];
      transaction.objectStore('games').put({ id, date, opponent, player: 'white', record: '1-0' });
      await new Promise((done) => transaction.addEventListener('complete', done));
    }, id);
  await add('Soa');
  const player = await old.secondTab();
  await visit(player, '#/history');
  await player.press(player.button('Delete: Soa'));
  await add('Rabe');
  await player.page.reload();
  await player.link(/Rabe/).waitFor();
  assert.deepEqual(Object.keys(await player.bodies('game')), ['Rabe']);
});

test('free play charges neither a change of the device’s time nor a sleep', async (t) => {
  const storage = freeGame('[Clocks "600000 0 600000 600000"]\n\n1. e2-e3A *');
  const setUp = (context) => context.clock.install();
  const player = await openAt(t, '#/play', { storage, setUp });
  await player.sees('9:5');
  const { clock } = player.page;
  await clock.setSystemTime(Date.now() + 300_000);
  await clock.runFor(1000);
  await clock.fastForward(120_000);
  await clock.runFor(10_000);
  await player.sees(/9:[234]\d/);
});

test('an online clock ignores a change of the device’s time, and is asked for again', async (t) => {
  const { soa, rabe } = await seated(t, site, { clock: { seconds: 600, increment: 0 } });
  await soa.playText('e2-e3A');
  await rabe.playText('f4-e5W');
  await soa.phase('player');
  const asked = soa.page.waitForRequest(/events$/);
  await soa.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 300_000;
  });
  await asked;
  assert.ok((await secondsOf(soa, 'white')) > 540);
});
