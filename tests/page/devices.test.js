// Joining, recovering, shutting out and deleting a player, each device in a profile of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encode } from 'uqr';
import { call, denied, granted } from '../support/online.js';
import { gameBefore, stored, usePage, WINS } from '../support/player.js';
import { actAs, addDevice, devicesOf, makePlayer, pullAll, syncAs } from '../support/players.js';

const site = usePage();
const at = (address) => ({ url: `${site.server.url}#/${address}` });
const STREAK_OF_ONE = stored({ wins: WINS[0], game: gameBefore(WINS[1], 3) });

const tap = (device, name) => device.press(device.button(name).last());
const shownCode = (device) => device.page.locator('dialog .code-groups').textContent();
const codeOf = async (player) => (await granted(actAs(site.server, player, 'new-code'))).code;
const deviceCount = async (player) =>
  (await granted(devicesOf(site.server, player))).devices.length;
const heading = (device, name) => device.page.getByRole('heading', { name, exact: true }).waitFor();
const hasSeat = ({ page }) =>
  page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('/seat/')));

async function typeCode(device, code) {
  await device.page.evaluate(() => location.assign('#/you/join'));
  await device.page.getByLabel('Code', { exact: true }).fill(code);
  await tap(device, 'Join');
}

/** The next such request reaches the server, and its answer never comes back. */
const loseAnswer = (device, pattern) =>
  device.page.route(
    pattern,
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );

/** From the welcome of a device that has just joined. */
async function syncsUp(device) {
  await device.press(device.page.getByRole('dialog').getByRole('button', { name: 'Turn on sync' }));
  await tap(device, 'Agree and turn on sync');
  await device.sees('Up to date.');
}

test('a second device joins by the QR code and keeps its streak, until it is shut out', async (t) => {
  const phone = await site.openAs(t, 'Soa', at('you/player'));
  await tap(phone, 'Add a device');
  const digits = (await shownCode(phone)).replaceAll(' ', '');
  const scanned = at(`you/join/${digits}`);
  const squares = await phone.page.locator('dialog .qr-code path').getAttribute('d');
  assert.deepEqual(
    squares.match(/(?<=M)\d+ \d+/g),
    encode(scanned.url, { ecc: 'M', border: 4 }).data.flatMap((row, y) =>
      row.flatMap((isDark, x) => (isDark ? `${x} ${y}` : [])),
    ),
  );
  await phone.assertAccessible();

  const laptop = await site.open(t, { ...scanned, storage: STREAK_OF_ONE });
  await laptop.sees('Go on only if this code came from a device of your own.');
  assert.equal(await deviceCount(phone.account), 1);
  await tap(laptop, 'Join');
  await tap(laptop, 'Yes, merge into Soa');
  await heading(laptop, 'Welcome, Soa');
  await tap(laptop, 'Close');
  await laptop.page.waitForURL(/#\/you\/player$/);
  assert.equal((await laptop.slot('player')).account.id, phone.account.id);
  assert.ok((await laptop.slot('wins')).record.includes('1-0'));
  assert.ok(!site.server.log.includes(digits));

  await phone.sees('Linux · Chrome has joined.');
  await tap(phone, 'Close');
  await tap(phone, 'Shut out');
  await heading(phone, 'Shut out Linux · Chrome?');
  await tap(phone, 'Shut out');
  await phone.button('Shut out').first().waitFor({ state: 'detached' });
  await laptop.page.reload();
  await laptop.sees('This device was shut out');
  assert.ok((await laptop.slot('wins')).record.includes('1-0'));

  await typeCode(laptop, await codeOf(phone.account));
  await heading(laptop, 'Welcome, Soa');
  await tap(laptop, 'Close');
  await laptop.page.locator('.device-list li + li').waitFor();
});

test('a printed code brings the player and the streak back when every device is gone', async (t) => {
  const phone = await site.openAs(t, 'Noro', {
    ...at('you/player'),
    storage: STREAK_OF_ONE,
    syncs: true,
  });
  await phone.sees('Up to date.');
  await tap(phone, 'Make a recovery code');
  const code = await shownCode(phone);
  assert.ok((await phone.downloadFrom(phone.button('Save'))).includes(code));
  await phone.page.emulateMedia({ media: 'print' });
  const printed = await phone.page.locator('body').innerText();
  assert.match(printed, RegExp(`^Fanorona: the recovery code of Noro\\s+${code}\\s+Open [^\n]*$`));
  await phone.page.emulateMedia({ media: 'screen' });
  await tap(phone, 'I have kept it');
  await phone.sees('You have one.');
  const kept = await phone.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  assert.ok(!kept.includes(code));
  await phone.page.close();

  const found = await site.open(t, { ...at('you/player'), newcomer: true });
  await typeCode(found, code.slice(1));
  await found.sees('A recovery code has 20 letters and digits.');
  await typeCode(found, code.replace(/^./, code[0] === 'A' ? 'C' : 'A'));
  await found.sees('That code is wrong');
  await typeCode(found, code.replaceAll(' ', '').toLowerCase());
  // A browser that holds nothing is not asked whose that is.
  await heading(found, 'Welcome, Noro');
  await syncsUp(found);
  await found.page.waitForFunction(() => localStorage['fanorona.wins']?.includes('1-0'));
});

test('a code whose answer was lost works again, even after a reload', async (t) => {
  const soa = await makePlayer(site.server);
  const code = await codeOf(soa);
  const device = await site.open(t, { ...at('you/player'), storage: STREAK_OF_ONE });
  await loseAnswer(device, '**/api/devices');
  await typeCode(device, code);
  await device.sees('The server did not answer.');
  await device.page.reload();
  await typeCode(device, code);
  await heading(device, 'Join as Soa');
  await device.page.reload();
  await heading(device, 'Join as Soa');
  assert.equal(await deviceCount(soa), 2);

  await Promise.all([device.page.waitForResponse('**/actions'), tap(device, 'Cancel')]);
  assert.equal(await deviceCount(soa), 1);
  assert.equal((await device.slot('player'))?.account, undefined);
});

test("joining on someone else's browser mixes nothing of the two", async (t) => {
  const soa = await makePlayer(site.server);
  const options = { ...at('you/player'), storage: STREAK_OF_ONE, syncs: true };
  const phone = await site.openAs(t, 'Rabe', options);
  await granted(call(site.server, 'games', { side: 'white' }, phone.account.key));
  await phone.page.reload();
  await hasSeat(phone);
  await typeCode(phone, await codeOf(soa));
  await phone.sees('Rabe plays on this device. Is Soa the same person?');
  await phone.sees('You have an online game under way');
  assert.equal(await phone.page.locator('dialog .primary').textContent(), 'No, add Soa separately');
  await tap(phone, 'No, add Soa separately');
  await heading(phone, 'Welcome, Soa');
  await syncsUp(phone);
  const { documents } = await pullAll(site.server, soa);
  assert.ok(![...documents.values()].some(({ text }) => text.includes('1-0')));
  assert.deepEqual((await phone.slot('player')).account.key, phone.account.key);

  // Soa's key here is shut out, and she joins again while it is Rabe's turn.
  const [, { id: device }] = (await granted(devicesOf(site.server, soa))).devices;
  await granted(actAs(site.server, soa, 'shut-out', { device }));
  await Promise.all([phone.page.waitForEvent('load'), tap(phone, /Rabe/)]);
  await typeCode(phone, await codeOf(soa));
  await tap(phone, 'Switch to Soa');
  await heading(phone, 'Welcome, Soa');
  await tap(phone, 'Close');
  await phone.page.locator('.device-list li + li').waitFor();
  assert.equal(await phone.page.locator('.switcher li').count(), 2);
});

test('a player downloads what the site holds, and deletes it though the answer is lost', async (t) => {
  const phone = await site.openAs(t, 'Vola', { ...at('you/player'), storage: STREAK_OF_ONE });
  const { server } = site;
  const vola = phone.account;
  const laptop = await addDevice(server, vola);
  const notes = [1, 2, 3].map((i) => ({
    name: `note/${i}`,
    base: 0,
    text: `é${i}`.repeat(100_000),
  }));
  await granted(syncAs(server, laptop, null, notes));
  const { id } = await granted(call(server, 'games', { side: 'white' }, vola.key));
  await phone.page.reload();
  await hasSeat(phone);
  const held = JSON.parse(await phone.downloadFrom(phone.button('Download it')));
  assert.deepEqual([held.player[0].name, held.games[0].id, held.entries], ['Vola', id, []]);
  assert.deepEqual(
    held.documents.map(({ text }) => text),
    notes.map(({ text }) => text),
  );

  await tap(phone, 'Delete my player');
  assert.ok(await phone.button('Delete').isDisabled());
  await phone.page.getByLabel('I know that this cannot be undone').check();
  await phone.page.route('**/actions', (route) => route.abort(), { times: 1 });
  await tap(phone, 'Delete');
  await phone.sees('The server did not answer.');
  assert.equal(await deviceCount(vola), 2);
  await loseAnswer(phone, '**/actions');
  await tap(phone, 'Delete');
  await phone.sees('Your player has been deleted from this site.');
  await denied(devicesOf(server, laptop), 403, 'shut_out');
  assert.equal((await granted(call(server, `games/${id}`))).white, '-');
  await phone.page.reload();
  await phone.sees('You are a player on this device only.');
  await tap(phone, 'Remove me from this device');
  assert.doesNotMatch(await phone.page.getByRole('dialog').innerText(), /online game/);
  assert.ok((await phone.slot('wins')).record.includes('1-0'));
});
