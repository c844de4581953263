import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseName, refuseWrites, visit } from '../support/family.js';
import { ask, hallServer, host } from '../support/hall.js';
import { granted } from '../support/online.js';
import { INTRODUCED, storedPlayer, usePage } from '../support/player.js';
import { actAs } from '../support/players.js';
import { restorableServer } from '../support/synced-device.js';

const site = usePage();
const ON_SITE = 'Others on this site see you by this name';
const UNSENT = 'The site has not heard of this name yet';
const PLAYERS = /api\/players/;

const named = (player, name) => player.page.getByRole('heading', { name, exact: true }).waitFor();
const goOnline = ({ page }) => page.evaluate(() => dispatchEvent(new Event('online')));
const cutOff = ({ page }) => page.context().route(PLAYERS, (route) => route.abort());
const reconnect = ({ page }) => page.context().unrouteAll({ behavior: 'wait' });

async function publicName(player, server = site.server) {
  const { account } = await player.slot('player');
  return (await ask(server, `api/players/${account.id}`)).body.name;
}

test('a name from an earlier version, or from a static host, is public only by choice', async (t) => {
  for (const [storage, opener] of [
    [{ 'fanorona.profile': INTRODUCED.replace('""', '"Rabe"') }, 'Choose a name'],
    [storedPlayer({ name: 'Rabe' }), 'Be a player on this site'],
  ]) {
    const asked = [];
    const setUp = (context) => context.on('request', (request) => asked.push(request.url()));
    const player = await site.open(t, { storage, setUp });
    await visit(player, '#/you/player');
    await player.press(player.button(opener));
    await player.sees('Anyone on this site can see this name');
    assert.deepEqual(
      asked.filter((url) => PLAYERS.test(url)),
      [],
    );
    await player.press(player.button('Use this name'));
    await player.sees(ON_SITE);
    assert.equal(await publicName(player), 'Rabe');
  }
});

test('someone who is a player elsewhere is led to join, and not to make another', async (t) => {
  const player = await site.open(t);
  await visit(player, '#/you/player');
  await player.press(player.button('Choose a name'));
  await player.press(player.page.getByRole('dialog').getByText('Already a player?'));
  await player.page.getByRole('dialog').getByLabel(/code/i).waitFor();
  assert.equal(await player.page.getByRole('dialog').count(), 1);
});

test('lost answers, a change of mind, a reload and a second tab make one player', async (t) => {
  const player = await site.open(t);
  const made = new Set();
  await player.page.context().route(/api\/players$/, async (route) => {
    made.add((await (await route.fetch()).json()).id);
    await route.abort();
  });
  await chooseName(player, 'Koto');
  await player.sees(UNSENT);
  await chooseName(player, 'Ikoto', 'Change name');
  await named(player, 'Ikoto');
  await player.page.reload();
  const other = await player.secondTab();
  await other.sees(UNSENT);
  await reconnect(player);
  await Promise.all([player, other].map(goOnline));
  for (const tab of [player, other]) await tab.sees(ON_SITE);
  assert.deepEqual([...made], [(await player.slot('player')).account.id]);
  assert.equal(await publicName(player), 'Ikoto');
});

test('a name that the host refuses makes no player, at once or later', async (t) => {
  const server = await hallServer(t);
  host(server, 'refuse', 'rude');
  const player = await site.open(t, { url: server.url });
  await chooseName(player, 'Rude');
  await player.sees('The server does not accept that name');
  assert.equal((await player.slot('player')).name, '');
  await cutOff(player);
  await player.press(player.button('Use this name'));
  await player.sees(UNSENT);
  await reconnect(player);
  await goOnline(player);
  await player.sees('This site did not accept your name');
  await player.sees('did not accept the name “Rude”');
  assert.equal((await player.slot('player')).account, undefined);
  await chooseName(player, 'Polite', 'Change name');
  await player.sees(ON_SITE);
  assert.equal(await player.page.locator('.notice').count(), 0);

  // A change of name that is refused later leaves the name that the site has.
  await cutOff(player);
  await chooseName(player, 'Rude', 'Change name');
  await player.sees(UNSENT);
  await reconnect(player);
  await goOnline(player);
  await named(player, 'Polite');
  assert.equal(await publicName(player, server), 'Polite');
});

test('the page follows a name that the host changes or withholds', async (t) => {
  const server = await hallServer(t);
  const player = await site.openAs(t, 'Naivo', { url: `${server.url}#/you/player` });
  await player.sees(ON_SITE);
  host(server, 'hold', 'on');
  await chooseName(player, 'Lita', 'Change name');
  await player.sees(/Others see you as #\d+/);
  await named(player, 'Lita');
  host(server, 'rename', `player/${player.account.id}`, 'Ranaivo');
  await player.page.evaluate(() => dispatchEvent(new Event('focus')));
  await named(player, 'Ranaivo');
  await player.sees(ON_SITE);
  await chooseName(player, 'Lita', 'Change name');
  await player.sees('only the host can change it');
  assert.equal((await player.slot('player')).name, 'Ranaivo');
});

test('a key that the site did not know for a while is used again, and never replaced', async (t) => {
  const server = await restorableServer();
  t.after(() => server.stop());
  const serveEmpty = server.backUp();
  const url = `${server.url}#/you/player`;
  const player = await site.openAs(t, 'Naivo', { url, syncs: true });
  const serveRight = server.backUp();
  const comeBack = () => player.page.evaluate(() => dispatchEvent(new Event('focus')));
  const putBack = player.button('Put me on the site again');
  for (const goOn of [comeBack, () => player.press(putBack)]) {
    await serveEmpty();
    await player.page.reload();
    await putBack.waitFor();
    await serveRight();
    await goOn();
    await player.sees(ON_SITE);
    const { id, key } = player.account;
    assert.deepEqual((await player.slot('player')).account, { id, key, syncs: true });
  }
});

test('after a deletion elsewhere, a new player is announced as new, and does not sync unasked', async (t) => {
  const player = await site.openAs(t, 'Naivo', { syncs: true });
  await visit(player, '#/you/player');
  await player.sees('Up to date.');
  await player.press(player.button('Change name'));
  await granted(actAs(site.server, player.account, 'delete'));
  await player.page.evaluate(() => dispatchEvent(new Event('focus')));
  await player.sees('Going on makes a new player');
  await player.press(player.button('Use this name'));
  await player.sees(ON_SITE);
  await player.button('Turn on sync').waitFor();
  assert.notEqual((await player.slot('player')).account.id, player.account.id);
});

test('a player who cannot be stored is told, and is stored once there is room', async (t) => {
  const player = await site.open(t);
  await player.phase('player');
  await refuseWrites(player);
  await chooseName(player, 'Vola');
  await player.sees('This device cannot keep your player');
  await player.sees(ON_SITE);
  await player.page.evaluate(() => void window.makeRoom());
  await player.page.getByText('cannot keep your player').waitFor({ state: 'detached' });
  assert.equal(await publicName(player), 'Vola');
});

test('a player stored by a newer version is left as it is', async (t) => {
  const newer = { version: 2, who: 'Naivo' };
  const player = await site.open(t, { storage: { 'fanorona.player': JSON.stringify(newer) } });
  await chooseName(player, 'Vola');
  await player.sees('This device cannot keep your player');
  assert.deepEqual(await player.slot('player'), newer);
});
