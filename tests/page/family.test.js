import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  addPlayer,
  beginAdding,
  chooseName,
  everything,
  identities,
  pressAndReload,
  refuseWrites,
  switchTo,
  visit,
} from '../support/family.js';
import { resignedBy, storageOf } from '../support/kept-games.js';
import { granted } from '../support/online.js';
import { aboutToWin, INTRODUCED, storedPlayer, usePage } from '../support/player.js';
import { addDevice, devicesOf } from '../support/players.js';
import { data } from '../support/program.js';
import { staticHost } from '../support/static-host.js';

const site = usePage();
const PHONE = { viewport: { width: 360, height: 640 } };
const SAMPLE = JSON.parse(data('formats/players-1.json'));
const A_WIN = storageOf('game', { won: resignedBy('black', 6) });

const namesOffered = async (player) => {
  await player.page.locator('.switcher').waitFor();
  return player.page.locator('.switcher bdi').allTextContents();
};
const whoPlays = (player) => player.page.locator('.switcher [aria-current] bdi').textContent();
const databases = ({ page }) =>
  page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

async function exportOf(player) {
  await visit(player, '#/you/history');
  return player.downloadFrom(player.button('Export all'));
}

async function remove(player) {
  await visit(player, '#/you/player');
  await player.press(player.button('Remove me from this device'));
  await pressAndReload(player, player.button('Remove'));
}

test('two players share a phone, switch in two taps, and nothing passes between them', async (t) => {
  const { storage, win } = aboutToWin(1);
  const old = { 'fanorona.profile': JSON.stringify({ ...JSON.parse(INTRODUCED), look: 'sand' }) };
  const phone = await site.open(t, { ...PHONE, storage: { ...storage, ...A_WIN, ...old } });
  await win(phone);
  await chooseName(phone, 'Naivo');
  await phone.sees('Others on this site see you by this name');
  await visit(phone, '#/analyse/house/start/e2-e3A');
  await phone.page.locator('.analysis .point').first().waitFor();
  const naivos = await exportOf(phone);
  assert.match(naivos, /"id":"won"/);

  await addPlayer(phone, 'Soa');
  await phone.page.locator('.introduction').waitFor();
  assert.deepEqual(await phone.bodies('settings'), { '': { muted: true } });
  await phone.press(phone.page.locator('.intro-head .quiet'));
  await phone.sees('Streak 0');
  await phone.playText('d2-e3A');
  await visit(phone, '#/analyse');
  await phone.page.locator('.analysis .live[data-point=e2]').waitFor();
  const soas = await exportOf(phone);
  await phone.page.locator('.history .first-game').waitFor();
  const { documents } = JSON.parse(soas);
  assert.deepEqual(documents.map(({ kind }) => kind).sort(), ['profile', 'run']);
  assert.doesNotMatch(soas, /Naivo/);
  await visit(phone, '#/you/player');
  await phone.sees('Others on this site see you by this name');
  assert.deepEqual(await namesOffered(phone), ['Naivo', 'Soa']);
  assert.equal(await whoPlays(phone), 'Soa');
  await phone.assertAccessible();

  const accounts = (await identities(phone)).map(({ account }) => account);
  assert.equal(new Set(accounts.flatMap(({ id, key }) => [id, key])).size, 4);
  for (const { key } of accounts) assert.ok(!(naivos + soas).includes(key));

  await switchTo(phone, 'Naivo');
  assert.equal(await exportOf(phone), naivos);
  assert.equal((await phone.bodies('settings'))[''].look, 'sand');
  await visit(phone, '#/');
  await phone.sees('Streak 2');
  await switchTo(phone, 'Soa');
  await visit(phone, '#/');
  await phone.sees('Streak 0');
  assert.match((await exportOf(phone)).replaceAll('\\n', ' '), /1\. d2-e3A/);
});

test('an invitation opened by each of two players on one phone gives each their own seat', async (t) => {
  const phone = await site.openAs(t, 'Naivo', { url: `${site.server.url}#/online/new` });
  await phone.press(phone.button('Get the link'));
  await phone.page.locator('.qr-code').waitFor();
  const link = phone.page.url();
  await addPlayer(phone, 'Soa');
  await visit(phone, link);
  await phone.sees('Naivo invites you to play');
  await phone.press(phone.button('Play'));
  await phone.phase('player', 'opponent');
  const [soas] = Object.values(await phone.bodies('seat'));
  await visit(phone, '#/you');
  await switchTo(phone, 'Naivo');
  await visit(phone, link);
  await phone.phase(soas.side === 'white' ? 'opponent' : 'player');
  const [naivos] = Object.values(await phone.bodies('seat'));
  assert.deepEqual([naivos.side, soas.side].sort(), ['black', 'white']);
});

test('on a static host, a guest and a named player share a browser, and nothing is sent', async (t) => {
  const host = await staticHost(t);
  const player = await site.open(t, { url: host.url, storage: aboutToWin(2).storage });
  await beginAdding(player, 'Soa');
  await player.sees('The name stays on this device');
  await pressAndReload(player, player.button('Add'));
  await beginAdding(player, 'SOA');
  await player.press(player.button('Add'));
  await player.sees('Someone here has that name');
  await player.press(player.button('Cancel'));
  await switchTo(player, 'Guest');
  await chooseName(player, 'soa');
  await player.sees('Someone here has that name');
  await player.press(player.button('Cancel'));
  await chooseName(player, 'Naivo');
  await player.sees('You are a player on this device only');
  assert.deepEqual(await identities(player), [
    { version: 1, name: 'Naivo' },
    { version: 1, name: 'Soa' },
  ]);
  await visit(player, '#/');
  await player.sees('Streak 2');
  assert.deepEqual(host.missed, []);
});

test('the stored sample of three players opens', async (t) => {
  const player = await site.open(t, { storage: SAMPLE, newcomer: true });
  await player.sees('Best 2');
  await visit(player, '#/you/player');
  await player.sees('Others on this site see you by this name');
  assert.deepEqual(await namesOffered(player), ['Naivo', 'Rabe', 'Soa']);
  await switchTo(player, 'Rabe');
  await visit(player, '#/you/player');
  await player.sees('did not accept the name “Rabe”');
  await switchTo(player, 'Naivo');
  await visit(player, '#/');
  await player.sees('Best 7');
  assert.deepEqual(await player.slot('player'), JSON.parse(SAMPLE['fanorona.player']));
});

test('a tab that was left open follows a switch, unless that would lose work', async (t) => {
  const player = await site.openAs(t, 'Naivo', { storage: aboutToWin(2).storage });
  await player.sees('Streak 2');
  const [left, full] = [await player.secondTab(), await player.secondTab()];
  await visit(full, '#/you/settings');
  await full.page.getByLabel('Show coordinates').waitFor();
  await refuseWrites(full);
  await full.page.getByLabel('Show coordinates').click();
  await addPlayer(player, 'Soa');
  await left.page.locator('.introduction').waitFor();
  await full.sees('Someone else is now playing');
  await full.page.evaluate(() => void window.makeRoom());
  await full.page.waitForFunction(() =>
    /coordinates/.test(localStorage['fanorona.device/settings/']),
  );
  assert.equal((await player.bodies('settings'))[''].coordinates, undefined);
  await pressAndReload(full, full.button('Reload'));
  await full.page.locator('.introduction').waitFor();
});

test('removing a player warns, offers an export, and erases that player alone', async (t) => {
  const storage = { ...aboutToWin(2).storage, ...A_WIN };
  const player = await site.openAs(t, 'Naivo', { storage });
  await addPlayer(player, 'Soa');
  await switchTo(player, 'Naivo');
  await visit(player, '#/you/player');
  const left = await player.secondTab();
  await left.sees('Sharing this device');
  const ofSoa = Object.entries(await everything(player)).filter(([key]) => key.includes(':'));

  await player.press(player.button('Remove me from this device'));
  await player.sees('Without an export, they will be lost');
  await player.sees('The name and rating stay on the site');
  await player.assertAccessible();
  assert.match(await player.downloadFrom(player.button('Export everything first')), /"id":"won"/);
  await pressAndReload(player, player.button('Remove'));
  await player.page.getByRole('heading', { name: 'Soa' }).waitFor();
  await left.page.locator('.introduction').waitFor();
  const kept = await everything(player);
  assert.deepEqual(
    Object.keys(kept).filter((key) => key.startsWith('fanorona.')),
    [],
  );
  for (const [key] of ofSoa) assert.ok(key in kept, key);
  const soa = kept['fanorona-playing'];
  const ofDocuments = async () => (await databases(player)).filter((name) => !/tables/.test(name));
  assert.deepEqual(await ofDocuments(), [`${soa}:fanorona-documents`]);

  // The last player leaves the browser as a newcomer finds it.
  await remove(player);
  await player.page.locator('.introduction').waitFor();
  assert.deepEqual(await identities(player), []);
  const names = [...Object.keys(await everything(player)), ...(await ofDocuments())];
  assert.deepEqual(
    names.filter((name) => name.includes(soa)),
    [],
  );
});

test('before a removal, the page says truly whether the site has all the work', async (t) => {
  const player = await site.openAs(t, 'Naivo', { syncs: true, storage: A_WIN });
  const joined = await addDevice(site.server, player.account);
  await player.page.route(/sync$/, (route) => route.abort());
  await visit(player, '#/you/player');
  await player.press(player.button('Remove me from this device'));
  await player.sees('Some may not be synced yet');
  await player.press(player.button('Cancel'));
  await player.page.unrouteAll();
  await player.press(player.button('Remove me from this device'));
  await player.sees('They are all synced');
  await pressAndReload(player, player.button('Remove'));
  const { devices } = await granted(devicesOf(site.server, joined));
  assert.deepEqual(
    devices.map(({ own }) => own),
    [true],
  );
  const other = await site.openAs(t, joined, { syncs: true });
  await visit(other, '#/you/history');
  await other.page.locator('.history .entry').waitFor();
});

test('a tab that has not heard of a removal cannot write the player back', async (t) => {
  const player = await site.open(t, { storage: { ...SAMPLE, 'fanorona-playing': 'first' } });
  await player.phase('player');
  // A page hears of no change that it makes itself.
  await player.page.evaluate(() => {
    localStorage.clear();
    localStorage['fanorona-playing'] = 'another';
  });
  await player.playText('e2-e3A');
  await player.page.locator('.notice').first().waitFor();
  assert.deepEqual(Object.keys(await everything(player)), ['fanorona-playing']);
});

test('a browser holds eight players', async (t) => {
  const others = [...'BCDEFG'].map((name) => [
    `owner${name}:fanorona.player`,
    storedPlayer({ name })['fanorona.player'],
  ]);
  const player = await site.open(t, { storage: Object.fromEntries(others) });
  await addPlayer(player, 'H');
  await visit(player, '#/you/player');
  await player.sees('at most 8 players');
  assert.equal((await namesOffered(player)).length, 8);
  assert.equal(await player.button('Add a player').count(), 0);
});

test('with storage full, nobody is added or switched to, and the page says why', async (t) => {
  const player = await site.open(t, { storage: { ...SAMPLE, 'fanorona-playing': 'first' } });
  await beginAdding(player, 'Koto');
  await refuseWrites(player);
  await player.press(player.button('Add'));
  await player.sees('storage is full or blocked', player.page.locator('dialog'));
  await player.press(player.button('Cancel'));
  await player.press(player.button('Soa'));
  await player.sees('storage is full or blocked', player.page.locator('.switcher'));
  assert.equal(await whoPlays(player), 'Naivo');
  assert.equal((await identities(player)).length, 3);
});

test('the download of damaged storage holds no key, and nothing of another player', async (t) => {
  const damaged = {
    '2k7x0soa:fanorona.wins': 'torn',
    '2k7x0soa:fanorona.damaged.1.2k7x0soa:fanorona.player': SAMPLE['fanorona.player'].slice(0, -1),
  };
  for (const [storage, others] of [
    [damaged, /Naivo|Rabe/],
    [{ ...damaged, 'fanorona-playing': 'first', 'fanorona.wins': 'torn' }, /Soa|Rabe/i],
  ]) {
    const player = await site.open(t, { storage: { ...SAMPLE, ...storage } });
    const text = await player.downloadFrom(player.page.locator('.notice .link'));
    assert.match(text, /torn/);
    assert.doesNotMatch(text, /[0-9a-f]{32}/);
    assert.doesNotMatch(text, others);
  }
});
