// A named player's seats in games, clubs and the Hall of Fame, on one device and on two.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { meetingPlace } from '../support/friends.js';
import { list, sql } from '../support/hall.js';
import { call, gameAt, granted, startClub, startGame } from '../support/online.js';
import { aboutToWin, storedPlayer, usePage } from '../support/player.js';
import { makePlayer } from '../support/players.js';
import { restorableServer } from '../support/synced-device.js';

const site = usePage();

async function asPlayer(t, name) {
  const place = await meetingPlace(t, site);
  const account = await makePlayer(place.server, name);
  const device = (address, storage) =>
    place.open(address, { storage: { ...storedPlayer(account), ...storage } });
  return { ...place, account, device };
}

const go = ({ page }, hash) => page.evaluate((to) => location.assign(to), hash);

/** As another tab does, when the owner is named in it. */
const becomes = ({ page }, account) =>
  page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, value);
  }, storedPlayer(account));

const isClaim = (request) => request.postData()?.includes('"claim"') ?? false;

test('a player invites to a rated game with no name typed, and plays it on two devices', async (t) => {
  const { server, open, device } = await asPlayer(t, 'Soa');
  const phone = await device('#/online/new');
  await phone.sees(/You play as .Soa/);
  assert.equal(await phone.page.getByLabel('Your name').count(), 0);
  await phone.page.getByLabel(/^Rated/).check();
  await phone.assertAccessible();
  await phone.press(phone.button('Get the link'));
  await phone.sees(/Rated · You play/);
  const link = phone.page.url();

  const rabe = await open(link);
  await rabe.sees('A rated game is between named players');
  await rabe.press(rabe.button('Play'));
  await rabe.page.getByRole('dialog').getByRole('textbox').fill('Rabe');
  await rabe.page.keyboard.press('Enter');
  await rabe.page.locator('.distant .point').first().waitFor();

  const tablet = await device(link);
  const { white, rated } = await granted(call(server, `games/${link.split('/').at(-1)}`));
  assert.ok(rated);
  if (white === 'Rabe') await rabe.playText('e2-e3A');
  await Promise.all([phone.phase('player'), tablet.phase('player')]);
  await tablet.playText(white === 'Rabe' ? 'f4-e5W' : 'e2-e3A');
  await Promise.all([phone.phase('opponent'), rabe.phase('player')]);
});

test('a guest’s seat becomes the player’s, even if the answer to the claim is lost', async (t) => {
  const { server, open, account, device } = await asPlayer(t, 'Naivo');
  const game = await startGame(server);
  const phone = await open(`#/online/${game.id}/${game.tokens.white}`);
  await phone.phase('player');
  await go(phone, '#/online');
  await becomes(phone, account);
  await phone.page.route('**/actions', async (route) => {
    if (!isClaim(route.request())) return route.continue();
    await route.fetch();
    await route.abort();
  });
  const lost = phone.page.waitForEvent('requestfailed', isClaim);
  await phone.page.reload();
  await lost;
  assert.equal((await game.state()).white, 'Naivo');
  await go(phone, `#/online/${game.id}`);
  await phone.playText('e2-e3A');
  await phone.phase('opponent');

  const tablet = await device('#/online');
  await tablet.press(tablet.link(/Rabe/));
  await tablet.phase('opponent');
  await granted(game.turn('black', 1, 'f4-e5W'));
  await Promise.all([phone.phase('player'), tablet.phase('player')]);
});

test('a seat and a place in a club are claimed again after a backup undoes the claims', async (t) => {
  const server = await restorableServer();
  t.after(() => server.stop());
  const [game, club] = [await startGame(server), await startClub(server, [])];
  const { token } = await granted(call(server, `${club.path}/join`, { name: 'Guest' }));
  const account = await makePlayer(server, 'Naivo');
  const restore = server.backUp();
  const phone = await site.open(t, { url: `${server.url}#/club/${club.id}/${token}` });
  await phone.page.locator('.own-board').waitFor();
  await go(phone, `#/online/${game.id}/${game.tokens.white}`);
  await phone.phase('player');
  await go(phone, '#/you');
  await becomes(phone, account);
  const holders = async () => [
    (await game.state()).white,
    (await granted(call(server, club.path))).members[0].name,
    (await phone.bodies('seat'))[game.id].token,
    (await phone.bodies('club'))[club.id].token,
  ];
  async function claimsBoth() {
    await phone.page.reload();
    for (let polls = 0; polls < 100 && (await holders()).join() !== 'Naivo,Naivo,,'; polls++) {
      await phone.page.evaluate(() => dispatchEvent(new Event('online')));
      await phone.page.waitForTimeout(100);
    }
    assert.deepEqual(await holders(), ['Naivo', 'Naivo', '', '']);
  }
  await claimsBoth();
  await restore();
  assert.deepEqual(await holders(), ['Soa', 'Guest', '', '']);
  await claimsBoth();
  await go(phone, `#/online/${game.id}`);
  await phone.playText('e2-e3A');
  await phone.phase('opponent');
});

test('a game that ended on another device enters History under its own date', async (t) => {
  const { server, account, device } = await asPlayer(t, 'Soa');
  const { id } = await granted(call(server, 'games', { side: 'white' }, account.key));
  await granted(call(server, `games/${id}/join`, { name: 'Rabe' }));
  await granted(gameAt(server, id, { white: account.key }).act('white', 'resign'));
  sql(server.db, `UPDATE results SET ended = ${Date.parse('2024-03-15T12:00Z')}`);
  const tablet = await device('#/history');
  await tablet.sees(/Rabe/);
  await tablet.sees(/Mar 15, 2024/);
});

test('a player joins a club in one tap, and another device takes them to their board', async (t) => {
  const { server, account, device } = await asPlayer(t, 'Soa');
  const club = await startClub(server, [], { bots: true });
  const bot = await makePlayer(server, 'Robo', { bot: true });
  await granted(call(server, `${club.path}/join`, {}, bot.key));
  const phone = await device(`#/club/${club.id}`);
  await phone.page.locator('.names .bot-mark').waitFor();
  await phone.press(phone.page.locator('form .primary'));
  await phone.page.locator('.own-board').waitFor();
  await go(phone, '#/you');

  const tablet = await device(`#/club/${club.id}`);
  await tablet.page.locator('.own-board').waitFor();
  const { games, members } = await granted(club.act({ action: 'pair' }));
  assert.equal(members[1].player.id, account.id);
  const [{ id, white }] = games;
  await tablet.page.waitForURL(`**/#/online/${id}`);
  if (white === 'Robo') await gameAt(server, id, { white: bot.key }).play('e2-e3A');
  await tablet.phase('player');
});

test('a player whose name a club has already can join under another', async (t) => {
  const { server, device } = await asPlayer(t, 'Soa');
  const club = await startClub(server, ['Soa']);
  const phone = await device(`#/club/${club.id}`);
  await phone.press(phone.page.locator('form .primary'));
  await phone.sees('Someone here has that name');
  await phone.page.getByLabel('Your name').fill('Soa B');
  await phone.press(phone.page.locator('form .primary'));
  await phone.page.locator('.own-board').waitFor();
  const refused = phone.page.waitForResponse((response) => isClaim(response.request()));
  await phone.page.reload();
  assert.equal((await refused).status(), 409);
  await phone.page.locator('.own-board').waitFor();
});

test('a run is saved as the player’s, and a guest’s earlier entry is claimed', async (t) => {
  const { storage, win } = aboutToWin(0);
  const entries = async (server) =>
    (await list(server)).entries.map(({ name, player }) => [name, player]);

  const named = await asPlayer(t, 'Soa');
  const soa = await named.device('#/', storage);
  await win(soa);
  await soa.press(soa.button('Save'));
  await soa.sees('It entered the Hall of Fame at number 1');
  assert.deepEqual(await entries(named.server), [['Soa', named.account.id]]);

  const { server, open, account } = await asPlayer(t, 'Naivo');
  const guest = await open('#/', { storage });
  await win(guest);
  await guest.saveAs('Visitor');
  await guest.sees('It entered the Hall of Fame at number 1');
  await go(guest, '#/hall/all');
  await becomes(guest, account);
  await guest.page.reload();
  await guest.page.locator('.entry.own', { hasText: 'Naivo' }).waitFor();
  assert.deepEqual(await entries(server), [['Naivo', account.id]]);

  await go(guest, '#/hall/device');
  await guest.press(guest.page.locator('.entry a[href^="#/run/"]'));
  await guest.sees('This entry bears your player’s name');
  await guest.press(guest.button('Withdraw it from the Hall of Fame'));
  await guest.press(guest.button('Withdraw'));
  await guest.sees('It is no longer in the Hall of Fame');
  assert.deepEqual(await entries(server), []);
});
