// One player on two devices, each a browser profile of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPlayer, switchTo, visit } from '../support/family.js';
import { granted } from '../support/online.js';
import { aboutToWin, gameBefore, SEED, stored, usePage, WINS } from '../support/player.js';
import { actAs, makePlayer, pullAll } from '../support/players.js';
import { data, gamesOf } from '../support/program.js';
import { startStudyWasm } from '../support/source.js';
import { restorableServer } from '../support/synced-device.js';

const site = usePage();

const studyWasm = await startStudyWasm();

const DAY_MS = 24 * 3600_000;
const LOST_GAME = gamesOf(data('runs/win-then-loss.fgn'))[1].replace(/Seed ".*"/, `Seed "${SEED}"`);

const setOffline = ({ page }, isOffline) => page.context().setOffline(isOffline);
const hasStored = ({ page }, text) =>
  page.waitForResponse((response) => response.request().postData()?.includes(text));
const gameIds = async (player) => Object.keys(await player.bodies('game')).sort();

const showsStreak = (player, streak) =>
  player.page.locator('.scoreboard').getByText(String(streak), { exact: true }).first().waitFor();

/** Opening the panel syncs. */
async function sync(player) {
  await visit(player, '#/you/history');
  await player.page.locator('.history').waitFor();
  const answered = hasStored(player, 'cursor');
  await visit(player, '#/you/player');
  await answered;
  await player.sees('Up to date.');
}

async function agree(player) {
  await visit(player, '#/you/player');
  await player.press(player.button('Turn on sync'));
  await player.press(player.button('Agree and turn on sync'));
  await player.sees('Up to date.');
}

const runsOnSite = async (account) =>
  [...(await pullAll(site.server, account)).documents.keys()].filter((name) =>
    name.startsWith('run/'),
  );

/** What a browser stores of free games that have just begun. */
function freeGames(ids, opponent, computer, clockMs = 0) {
  const line = { rules: 'traditional', start: '', turns: [] };
  const record = studyWasm.sessionStart(line, computer, clockMs, 0).saved;
  const edits = [{ seen: { a: 1 }, at: 1, body: { opponent, player: 'black', record, at: 1 } }];
  const textOf = (id) => JSON.stringify({ kind: 'game', id, version: 1, edits });
  return Object.fromEntries(ids.map((id) => [`fanorona.first/game/${id}`, textOf(id)]));
}

function recordSyncs(requests) {
  return (context) =>
    context.on('request', (request) => request.url().endsWith('/sync') && requests.push(request));
}

test('nothing is sent before the person agrees, or after they turn sync off', async (t) => {
  const requests = [];
  const { storage, win } = aboutToWin(1);
  const phone = await site.openAs(t, 'Soa', { storage, setUp: recordSyncs(requests) });
  await visit(phone, '#/you/player');
  await phone.press(phone.button('Turn on sync'));
  await phone.sees('This site will store your games');
  await phone.assertAccessible();
  assert.equal(requests.length, 0);
  await phone.press(phone.button('Agree and turn on sync'));
  await phone.sees('Up to date.');
  await phone.sees(/KiB of 64 MiB used/);
  await phone.assertAccessible();

  const tablet = await site.openAs(t, phone.account);
  await visit(tablet, '#/you/player');
  await tablet.button('Turn on sync').waitFor();
  assert.equal(await tablet.slot('wins'), null);

  await phone.press(phone.button('Turn off'));
  await phone.sees('Sync is off on this device.');
  requests.length = 0;
  await visit(phone, '#/game');
  await win(phone);
  await phone.page.reload();
  await visit(phone, '#/you/player');
  await phone.sees('Sync is off on this device.');
  assert.equal(requests.length, 0);
});

test('one player’s consent is not another’s, on a shared phone or after joining', async (t) => {
  const requests = [];
  const options = { syncs: true, storage: aboutToWin(1).storage, setUp: recordSyncs(requests) };
  const phone = await site.openAs(t, 'Soa', options);
  await sync(phone);
  await addPlayer(phone, 'Naivo');
  await visit(phone, '#/you/player');
  await phone.button('Turn on sync').waitFor();
  await switchTo(phone, 'Soa');

  const joined = await makePlayer(site.server, 'Hery');
  const { code } = await granted(actAs(site.server, joined, 'new-code'));
  await visit(phone, `#/you/join/${code.replaceAll(' ', '')}`);
  for (const name of ['Join', 'Yes, merge into Hery']) await phone.press(phone.button(name));
  await phone.sees('Welcome, Hery');
  await visit(phone, '#/you/player');
  await phone.page.reload();
  await phone.button('Turn on sync').waitFor();
  assert.ok(requests.every((request) => request.url().includes(phone.account.id)));
  await agree(phone);
  assert.deepEqual(await runsOnSite(joined), [`run/${SEED}`]);
});

test('a device that is shut out or deleted during a sync stops, and keeps its streak', async (t) => {
  for (const action of ['shut-out', 'delete']) {
    const phone = await site.openAs(t, 'Soa', { storage: aboutToWin(1).storage });
    await phone.page.route(/sync$/, async (route) => {
      const isSending = route.request().postDataJSON().documents.length > 0;
      if (isSending) await granted(actAs(site.server, phone.account, action));
      await route.continue();
    });
    await visit(phone, '#/you/player');
    for (const name of ['Turn on sync', 'Agree and turn on sync'])
      await phone.press(phone.button(name));
    await phone.sees('This device was shut out');
    assert.equal(await phone.page.locator('.sync-panel').count(), 0);
    await visit(phone, '#/game');
    await showsStreak(phone, 1);
  }
});

test('a streak and its games follow the player through a spell offline', async (t) => {
  const { storage, win } = aboutToWin(1);
  const phone = await site.openAs(t, 'Soa', { syncs: true, storage });
  await sync(phone);
  const tablet = await site.openAs(t, phone.account, { syncs: true, seed: '00000000000000aa' });
  await showsStreak(tablet, 1);
  await visit(tablet, '#/play/new/1/telo');
  await tablet.page.locator('.proposed').waitFor();

  for (const device of [phone, tablet]) await setOffline(device, true);
  await visit(phone, '#/game');
  await win(phone);
  await tablet.press(tablet.page.locator('.proposed .button').first());
  await tablet.phase('player');
  await tablet.touch('b2');
  await visit(phone, '#/you/player');
  await phone.sees(/The site cannot be reached.*changes still to send/);

  await setOffline(phone, false);
  await phone.sees('Up to date.');
  const sent = hasStored(tablet, 'game/free-');
  await setOffline(tablet, false);
  await sent;
  await visit(tablet, '#/game');
  await showsStreak(tablet, 2);
  for (const device of [tablet, phone]) await sync(device);
  const ids = await gameIds(phone);
  assert.deepEqual(ids, await gameIds(tablet));
  assert.match(ids.join(' '), new RegExp(`^free-\\w+ streak-${SEED}-1$`));
  assert.equal(await tablet.page.getByText('Your run ended').count(), 0);
});

test('with only the streak game open, a loss ends the run on a device that won that game', async (t) => {
  const { storage, win } = aboutToWin(1);
  const tablet = await site.openAs(t, 'Soa', { syncs: true, storage });
  await sync(tablet);
  await setOffline(tablet, true);
  await visit(tablet, '#/game');
  await win(tablet);

  const lost = stored({ wins: WINS[0], game: LOST_GAME });
  let sent;
  const setUp = (context) => {
    const hasLoss = (response) => response.request().postData()?.includes(`run/${SEED}`);
    sent = context.waitForEvent('response', hasLoss);
  };
  await site.openAs(t, tablet.account, { syncs: true, storage: lost, setUp });
  await sent;
  await setOffline(tablet, false);
  await tablet.sees('Your run ended on another of your devices');
  await showsStreak(tablet, 1);
  assert.match((await tablet.slot('game')).record, /Result "0-1"/);
});

test('a game lost on a tablet that was left behind does not roll the streak back', async (t) => {
  const { storage, win } = aboutToWin(1);
  const phone = await site.openAs(t, 'Soa', { syncs: true, storage });
  await sync(phone);
  const tablet = await site.openAs(t, phone.account, { syncs: true });
  await tablet.page.clock.setFixedTime(Date.now() - 365 * DAY_MS);
  await showsStreak(tablet, 1);
  await sync(tablet);
  await setOffline(tablet, true);
  await visit(phone, '#/game');
  await win(phone);
  await sync(phone);

  await tablet.page.clock.setFixedTime(Date.now() - 358 * DAY_MS);
  await visit(tablet, '#/game');
  const keep = (keys) => Object.assign(localStorage, keys);
  await tablet.page.evaluate(keep, stored({ wins: WINS[0], game: LOST_GAME }));
  await tablet.touch('a1');
  await tablet.card().waitFor();
  await setOffline(tablet, false);
  await showsStreak(tablet, 2);
  for (const device of [tablet, phone]) {
    await sync(device);
    assert.match((await device.slot('game')).record, /Result "1-0"/);
    assert.equal((await device.bodies('profile'))[''].best, 2);
    assert.equal(await device.page.getByText('Your run ended').count(), 0);
  }
  assert.deepEqual(await gameIds(phone), await gameIds(tablet));
});

test('the page asks twice a minute, waits longer after each failure, and rests when left alone', async (t) => {
  const setUp = (context) => context.clock.install();
  const phone = await site.openAs(t, 'Soa', { syncs: true, hurried: false, setUp });
  const { page } = phone;
  await sync(phone);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await page.evaluate(() => {
    const send = fetch;
    Object.assign(window, { asked: 0, isDown: false });
    window.fetch = (address, options) => {
      if (!address.endsWith('/sync')) return send(address, options);
      window.asked++;
      return window.isDown ? Promise.reject(new Error('no network')) : send(address, options);
    };
  });
  async function requestsDuring(seconds) {
    const before = await page.evaluate(() => window.asked);
    await page.clock.fastForward(seconds * 1000);
    await page.getByText('Syncing…').waitFor({ state: 'hidden' });
    return (await page.evaluate(() => window.asked)) - before;
  }
  async function assertAsksAfter(seconds) {
    assert.deepEqual([await requestsDuring(seconds - 1), await requestsDuring(1)], [0, 1]);
  }
  await phone.press(phone.button('Sync now'));
  await requestsDuring(0);
  await assertAsksAfter(30);
  await page.evaluate(() => Object.assign(window, { isDown: true }).isDown);
  for (const seconds of [30, 5, 10, 20]) await assertAsksAfter(seconds);
  await page.evaluate(() => Object.assign(window, { isDown: false }).isDown);
  for (const seconds of [40, 30, 30, 30, 30, 30, 30]) await assertAsksAfter(seconds);
  assert.equal(await requestsDuring(3600), 0);
  await page.keyboard.press('Shift');
  await assertAsksAfter(2);
});

test('a clock stops on a device that was left in sight, once the game goes on elsewhere', async (t) => {
  const storage = freeGames(['free-a'], { kind: 'person' }, undefined, 60_000);
  const phone = await site.openAs(t, 'Soa', { syncs: true, storage });
  const setUp = (context) => context.clock.install();
  const tablet = await site.openAs(t, phone.account, { syncs: true, storage, setUp });
  for (const device of [tablet, phone]) await visit(device, '#/play/game/free-a');
  await phone.playText('e2-e3A');
  await sync(phone);
  await tablet.page.clock.fastForward(30_000);
  await tablet.sees('e2-e3');
  const record = async () => (await tablet.bodies('game'))['free-a'].record;
  await tablet.page.clock.runFor(1000);
  const left = await record();
  await tablet.page.clock.runFor(5000);
  assert.equal(await record(), left);
  await tablet.page.keyboard.press('Shift');
  await tablet.page.clock.runFor(5000);
  assert.notEqual(await record(), left);
});

test('a turn is sent as the page is hidden, and a reload sends nothing again', async (t) => {
  const requests = [];
  const storage = stored({ wins: WINS[0], game: gameBefore(WINS[1], 2) });
  const phone = await site.openAs(t, 'Soa', { syncs: true, storage, setUp: recordSyncs(requests) });
  await sync(phone);
  await visit(phone, '#/game');
  await phone.playText('f2-e3A-f4A');
  await phone.phase('player');
  const sent = hasStored(phone, 'g4-g3A');
  await phone.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await sent;
  requests.length = 0;
  await phone.page.reload();
  await sync(phone);
  assert.notEqual(requests[0].postDataJSON().cursor, null);
  assert.deepEqual(
    requests.flatMap((request) => request.postDataJSON().documents),
    [],
  );
});

test('a turn is sent even as the page closes', async (t) => {
  const storage = stored({ wins: WINS[0], game: gameBefore(WINS[1], 2) });
  const phone = await site.openAs(t, 'Soa', { syncs: true, storage });
  await sync(phone);
  await visit(phone, '#/game');
  await phone.playText('f2-e3A-f4A');
  await phone.phase('player');
  const { record } = await phone.slot('game');
  await phone.page.goto('about:blank');
  const tablet = await site.openAs(t, phone.account, { syncs: true });
  await showsStreak(tablet, 1);
  assert.equal((await tablet.slot('game')).record, record);
});

test('two devices that both answer for the computer leave one game, and its games still vary', async (t) => {
  const ids = ['free-a', 'free-b', 'free-c', 'free-d'];
  const storage = freeGames(ids, { kind: 'level', level: 1 }, 'white');
  const phone = await site.openAs(t, 'Soa', { storage });
  const devices = [phone, await site.openAs(t, phone.account, { storage })];
  for (const device of devices)
    for (const id of ids) {
      await visit(device, '#/you/history');
      await device.page.locator('.history').waitFor();
      await visit(device, `#/play/game/${id}`);
      await device.phase('player');
    }
  for (const device of devices) {
    await agree(device);
  }
  for (const device of [devices[1], phone]) {
    await sync(device);
    assert.deepEqual(await gameIds(device), ids);
  }
  const records = Object.values(await phone.bodies('game')).map(({ record }) => record);
  assert.ok(new Set(records).size > 1, 'the level opens every game alike');
});

test('a backup older than the player empties nothing, and one tap refills the site', async (t) => {
  const server = await restorableServer();
  t.after(() => server.stop());
  const restore = server.backUp();
  const { url } = server;
  const phone = await site.openAs(t, 'Soa', { url, syncs: true, storage: aboutToWin(1).storage });
  await sync(phone);
  await restore();
  await phone.press(phone.button('Sync now'));
  await phone.press(phone.button('Put me on the site again'));
  await phone.sees('Up to date.');
  const { account } = await phone.slot('player');
  const tablet = await site.openAs(t, { ...account, name: 'Soa' }, { url, syncs: true });
  await showsStreak(tablet, 1);
});

test('at the quota the panel says so, and does not say that it is up to date', async (t) => {
  const server = await restorableServer(['--sync-quota', '1']);
  t.after(() => server.stop());
  const options = { url: server.url, syncs: true, storage: aboutToWin(2).storage };
  const phone = await site.openAs(t, 'Soa', options);
  await visit(phone, '#/you/player');
  await phone.sees('Your space on the site is full');
  assert.equal(await phone.page.getByText('Up to date').count(), 0);
  await visit(phone, '#/game');
  await showsStreak(phone, 2);
});
