// The page on a local network: over plain HTTP, in many windows, and at the teacher's localhost.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encode } from 'uqr';
import { insecure } from '../support/browser.js';
import { makeClass } from '../support/classes.js';
import { classroomServer, joinTeacher } from '../support/classroom.js';
import { addPlayer, pressAndReload, visit } from '../support/family.js';
import { linkSentBy, withShareSheet } from '../support/friends.js';
import { hallServer } from '../support/hall.js';
import { granted, startGame } from '../support/online.js';
import { usePage } from '../support/player.js';
import { devicesOf } from '../support/players.js';

const site = usePage();

const HOTSPOT = { address: 'http://10.42.0.1:8045/', kind: 'hotspot' };
const CABLE = { address: 'http://192.168.100.120:8045/', kind: 'cable' };
const ONLY_HERE = 'This link opens only on this computer.';

/** A test's server stays on loopback, so this answers in its place with `laptop.addresses`. */
const onNetwork = (laptop) => async (context) => {
  await withShareSheet(context);
  await context.route('**/api/site', (route) =>
    route.fulfill({ json: { teacher: null, ...laptop } }),
  );
};

const comeBack = ({ page }) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function assertQrCode({ page }, text) {
  const squares = await page.locator('.qr-code path').getAttribute('d');
  const dark = encode(text, { ecc: 'M', border: 4 }).data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `${x} ${y}` : [])),
  );
  assert.deepEqual(squares.match(/\d+ \d+/g), dark);
}

async function invite(player) {
  await visit(player, '#/online/new');
  await player.press(player.button('Get the link'));
  return player.page.locator('.shared-link .address').textContent();
}

test("at localhost, links and the projector have the network's address, and follow it", async (t) => {
  const laptop = { addresses: [] };
  const url = `${site.server.url}#/projector`;
  const teacher = await site.openAs(t, 'Soa', { url, setUp: onNetwork(laptop) });
  await teacher.sees('This computer is on no network.');
  assert.equal(await teacher.page.locator('.qr-code').count(), 0);

  laptop.addresses = [HOTSPOT, CABLE];
  await comeBack(teacher);
  await teacher.page.locator('b', { hasText: '10.42.0.1:8045' }).waitFor();
  await assertQrCode(teacher, HOTSPOT.address);
  await teacher.assertAccessible();

  await teacher.page.getByLabel('try another network').selectOption(CABLE.address);
  await teacher.page.reload();
  await teacher.page.locator('b', { hasText: '192.168.100.120:8045' }).waitFor();
  const link = await invite(teacher);
  assert.ok(link.startsWith(`${CABLE.address}#/online/`), link);
  await assertQrCode(teacher, link);

  laptop.addresses = [HOTSPOT];
  await comeBack(teacher);
  const moved = link.replace(CABLE.address, HOTSPOT.address);
  await teacher.sees(moved);
  assert.equal(await linkSentBy(teacher, 'Send the link'), moved);
  assert.equal(await teacher.page.getByText(ONLY_HERE).count(), 0);
});

test('cards that are printed away from any network have no address, and never localhost', async (t) => {
  const laptop = { addresses: [] };
  const { id, teacher: account } = await makeClass(site.server);
  const url = `${site.server.url}#/you/class/${id}`;
  const teacher = await site.openAs(t, account, { url, setUp: onNetwork(laptop) });
  await teacher.page.getByLabel('One pupil on each line').fill('Soa');
  await teacher.press(teacher.button('Read the list'));
  await teacher.press(teacher.button('Add 1 pupil'));
  await teacher.sees('the cards have a code but no address');
  await teacher.press(teacher.button(/^Soa/));
  const card = teacher.page.locator('dialog .pupil-card');
  await teacher.sees('Open the address that your teacher shows', card);
  assert.equal(await card.locator('.qr-code, .card-address').count(), 0);

  laptop.addresses = [HOTSPOT];
  await comeBack(teacher);
  await teacher.sees('10.42.0.1:8045', card);
  const code = (await card.locator('.card-code').textContent()).replace(' ', '');
  await assertQrCode(teacher, `${HOTSPOT.address}#/you/card/${code}`);
});

test('a server on loopback alone says that its links go no further', async (t) => {
  const soa = await site.openAs(t, 'Soa', { url: `${site.server.url}#/projector` });
  await soa.sees('Pupils cannot join this copy of the game.');
  await invite(soa);
  await soa.sees(ONLY_HERE, soa.page.locator('.shared-link'));
});

test('over plain HTTP a link is copied, and has the address that the pupil used', async (t) => {
  const url = insecure(site.server.url);
  const soa = await site.openAs(t, 'Soa', { url });
  const withheld = () => [isSecureContext, !!(navigator.clipboard || navigator.locks)];
  assert.deepEqual(await soa.page.evaluate(withheld), [false, false]);
  const link = await invite(soa);
  assert.ok(link.startsWith(`${url}#/online/`), link);
  await soa.press(soa.button('Send the link'));
  await soa.sees('Copied');
  assert.equal(await soa.page.getByText(ONLY_HERE).count(), 0);

  await soa.page.evaluate(() => document.body.prepend(document.createElement('textarea')));
  await soa.page.locator('textarea').press('ControlOrMeta+v');
  assert.equal((await soa.page.locator('textarea').inputValue()).split('\n').at(-1), link);
});

test('seven windows in sight hold three streams, and all see a turn', async (t) => {
  const server = await hallServer(t, { args: ['--metrics'] });
  const game = await startGame(server);
  const url = `${insecure(server.url)}#/online/${game.id}/${game.tokens.white}`;
  const windows = [await site.open(t, { url, reducedMotion: 'reduce', hurried: false })];
  await windows[0].phase('player');
  while (windows.length < 7) {
    windows.push(await windows[0].secondTab());
    await windows.at(-1).phase('player');
  }
  async function untilStreams(count) {
    const metrics = async () => (await fetch(`${server.url}metrics`)).text();
    const signal = AbortSignal.timeout(30_000);
    while (!(await metrics()).includes(`\nfanorona_streams ${count}\n`)) signal.throwIfAborted();
  }
  await untilStreams(3);
  await windows[0].playText('e2-e3A');
  for (const one of windows) await one.phase('opponent');

  for (const one of windows.splice(2)) await visit(one, '#/guide');
  await untilStreams(2);
});

const accountOf = async ({ page }) =>
  page.evaluate(() => {
    const owner = localStorage['fanorona-playing'];
    return JSON.parse(
      localStorage[`${owner && owner !== 'first' ? `${owner}:` : ''}fanorona.player`],
    );
  });

const atClasses = (player) => player.page.waitForURL(/#\/you\/class/);

test("the teacher's link opens the same player at each start, and then the host's page", async (t) => {
  const first = await classroomServer(t);
  const teacher = await site.open(t, { url: insecure(first.teacherLink), newcomer: true });
  await atClasses(teacher);
  const { name, account } = await accountOf(teacher);
  assert.equal(name, 'Teacher');
  await first.stop();

  const args = ['--port', new URL(first.url).port];
  const second = await classroomServer(t, { db: first.db, args });
  await teacher.page.goto(insecure(first.teacherLink));
  await teacher.sees('This link is old or incomplete.');
  await teacher.page.goto(insecure(second.teacherLink));
  await atClasses(teacher);
  assert.deepEqual((await accountOf(teacher)).account, account);
  assert.equal((await granted(devicesOf(second, account))).devices.length, 1);

  await teacher.press(teacher.link('Look after names'));
  await teacher.sees('Names in use');
});

test("the link keeps someone else's work apart, and finds the teacher again", async (t) => {
  const server = await classroomServer(t);
  const { id } = await joinTeacher(server, { name: 'Ramatoa Soa' });
  const koto = await site.openAs(t, 'Koto', { url: server.url });
  const ownersHere = () =>
    koto.page.evaluate(() => Object.keys(localStorage).filter((key) => /\.player$/.test(key)));
  for (let times = 0; times < 2; times++) {
    // The page reloads as the teacher, perhaps before it has loaded.
    await koto.page.goto(server.teacherLink, { waitUntil: 'commit' });
    await atClasses(koto);
    const { name, account } = await accountOf(koto);
    assert.deepEqual([name, account.id], ['Ramatoa Soa', id]);
    assert.equal((await ownersHere()).length, 2);
    assert.equal((await granted(devicesOf(server, account))).devices.length, 2);

    await koto.page.evaluate(() => localStorage.setItem('fanorona-playing', 'first'));
    await koto.page.goto(`${server.url}host`);
    await koto.page.getByLabel('The host’s secret').waitFor();
    assert.deepEqual((await accountOf(koto)).account.key, koto.account.key);
  }
});

test("at the teacher's own browser, only today's link leads back to the teacher", async (t) => {
  const server = await classroomServer(t);
  const laptop = await site.open(t, { url: server.teacherLink, newcomer: true });
  await atClasses(laptop);
  await addPlayer(laptop, 'Koto');

  await visit(laptop, '#/you/teach/yesterday');
  await laptop.sees('This link is old or incomplete.');
  assert.equal((await accountOf(laptop)).name, 'Koto');
  await visit(laptop, '#/you/player');
  await laptop.press(laptop.button('Remove me from this device'));
  assert.equal(await laptop.page.locator('.switcher').count(), 0);
  await pressAndReload(laptop, laptop.button('Remove'));
  await visit(laptop, '#/you/class');
  await laptop.sees('Only the teacher makes classes here.');
  await laptop.link('Sign in with your card').waitFor();

  await laptop.page.goto(server.teacherLink, { waitUntil: 'commit' });
  await laptop.sees('You have no class yet.');
});
