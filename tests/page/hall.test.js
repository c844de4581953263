import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fill, hallServer, list, save, sql } from '../support/hall.js';
import { aboutToWin, SEED, usePage, WINS } from '../support/player.js';
import { data, fanorona, gamesOf } from '../support/program.js';
import { staticHost } from '../support/static-host.js';

const site = usePage();
const link = (player, name) => player.page.getByRole('link', { name }).first();

async function winner(t, url, options) {
  const { storage, win } = aboutToWin(0);
  const player = await site.open(t, { url, storage, ...options });
  await win(player);
  return player;
}

/** Has the page's saves answered by `answer`, until the returned function is called. */
async function interceptSaves(player, answer) {
  await player.page.route('**/api/hall', answer);
  return () => player.page.unroute('**/api/hall');
}

test('a win is saved, lengthened, and watched from another browser profile', async (t) => {
  const { url } = await hallServer(t);
  const name = '<i>Ràvo</i> & "co"';
  const player = await site.open(t, { url });
  await player.playGame(WINS[0]);
  await player.saveAs(name);
  await player.sees('It entered the Hall of Fame at number 1');
  await link(player, 'See the Hall of Fame').click();
  await player.sees('Yours');

  const visitor = await site.open(t, {
    url: `${url}#/hall`,
    seed: '0000000000000001',
    reducedMotion: 'reduce',
  });
  for (const tab of ['This week', 'Today', 'All time']) {
    await link(visitor, tab).click();
    await visitor.sees(name);
  }
  assert.equal(await visitor.page.getByText('Yours').count(), 0);
  await visitor.press(link(visitor, name));
  await visitor.sees('No step was cut short');
  await visitor.press(visitor.button('Next step'));
  await visitor.sees('White, e2 to e3, takes 2');
  await visitor.page.keyboard.press('ArrowRight');
  await visitor.sees('Black, d4 to e5');
  await visitor.button('To the end').click();
  await visitor.sees('White wins');
  await visitor.assertAccessible();
  assert.match(
    await visitor.link('Analyse').getAttribute('href'),
    /^#\/analyse\/house\/start\/e2-e3A\..*g3-f4A$/,
  );

  await link(player, 'Play').click();
  await player.page.locator('a.feature[href="#/"]').click();
  await player.press(player.card().getByRole('button', { name: 'New' }));
  await player.playGame(WINS[1]);
  assert.equal(await player.page.getByLabel('Lengthen').inputValue(), name);
  await player.press(player.button('Save'));
  await player.sees('It entered the Hall of Fame');
  await visitor.page.reload();
  await visitor.sees('2 wins in a row');
});

test('the viewer says which step was cut short', async (t) => {
  const server = await hallServer(t);
  const record = data('runs/with-a-cut.fgn');
  await save(server, record);
  const visitor = await site.open(t, { url: `${server.url}#/watch/1` });
  await visitor.sees('1 step was cut short');
  await visitor.sees(/Step [1-9]/);
  await visitor.button('Pause').click();
  await visitor.page.getByLabel('Game').selectOption({ label: 'Game 5 of 5, cut' });
  await visitor.page.getByRole('slider').fill(String(Number(/Cut "(\d+)"/.exec(record)[1]) + 1));
  await visitor.sees(/Black.*Cut short/);
  await visitor.page.goto(`${server.url}#/watch/2`);
  await visitor.sees('there is no such entry');
});

test('a long list comes in pages', async (t) => {
  const server = await hallServer(t);
  fill(server.db, 60);
  const visitor = await site.open(t, { url: `${server.url}#/hall/all` });
  await visitor.press(visitor.button('Show more'));
  await visitor.sees('1 to 60 of 60');
  await visitor.page.goto(`${server.url}#/hall/all/2`);
  await visitor.sees('1 to 60 of 60');
  await visitor.assertAccessible();
});

test('offline, a save stays on the device and is sent when the network is back', async (t) => {
  const server = await hallServer(t);
  const player = await winner(t, server.url, { hurried: false });
  // No service worker runs here, so the Hall's script is fetched by a visit.
  await player.page.goto(`${server.url}#/hall`);
  await player.sees('This device');
  await player.page.goBack();
  await player.page.context().setOffline(true);
  await player.saveAs('Rabe');
  await player.sees('it will be sent later');
  await link(player, 'See the Hall of Fame').click();
  await player.sees('cannot be reached');
  await player.page.context().setOffline(false);
  await player.sees('Yours');
});

test('with the server down, a save is sent on a later visit', async (t) => {
  const first = await hallServer(t);
  const player = await winner(t, first.url);
  await first.stop();
  await player.saveAs('Rabe');
  await player.sees('it will be sent later');
  await player.page.goto('about:blank');
  await hallServer(t, { db: first.db, args: ['--port', new URL(first.url).port] });
  await player.page.goto(first.url);
  await player.sees('It entered the Hall of Fame at number 1');
});

for (const status of [429, 503]) {
  test(`after a ${status}, a save is sent again when the server said`, async (t) => {
    const player = await winner(t, (await hallServer(t)).url);
    const stop = await interceptSaves(player, (route) =>
      route.fulfill({ status, headers: { 'Retry-After': '3' } }),
    );
    await player.saveAs('Rabe');
    await player.sees('it will be sent later');
    await stop();
    await player.sees('It entered the Hall of Fame at number 1');
  });
}

test('the page says what became of an entry: sent past a bad proxy, named, and removed', async (t) => {
  const server = await hallServer(t);
  await save(server, WINS[0], 'Rabé');
  sql(server.db, 'UPDATE entries SET grown = grown - 2 * 86400000');
  // The page's long timers never fire, so only the list's answer can send the save again.
  const setUp = (context) =>
    context.addInitScript(() => {
      const wait = setTimeout;
      window.setTimeout = (action, ms) => ms >= 5000 || wait(action, ms);
    });
  const player = await winner(t, server.url, { setUp });
  const stop = await interceptSaves(player, (route) =>
    route.fulfill({ status: 404, body: '<h1>Not Found</h1>' }),
  );
  await player.saveAs('Rabe');
  await player.sees('it will be sent later');
  await stop();
  const sent = player.page.waitForResponse((response) => response.request().method() === 'POST');
  await player.page.goto(`${server.url}#/hall/day/7`);
  await sent;
  await player.sees('No streak has been saved in the last 24 hours');
  await link(player, 'This device').click();
  await player.sees(/lists it as .Rabé./);
  fanorona(['hall', 'remove', '1', '--db', server.db]);
  await player.page.reload();
  await player.sees('It is no longer in the Hall of Fame');
  assert.equal((await list(server)).total, 0);
});

test('a refused run is kept, with its reason and a download', async (t) => {
  const server = await hallServer(t);
  await save(server, data('runs/win-then-loss.fgn'));
  const player = await winner(t, server.url);
  await player.saveAs('Rabe');
  await player.sees('refused it: a run with this seed is known, with other wins');
  assert.ok((await player.downloadFrom(player.button('Download'))).includes(SEED));
  await player.page.goto(`${server.url}#/hall/device`);
  await player.page.reload();
  await player.sees('refused it');
  assert.equal(server.log.match(/ 409 /g).length, 1);
});

test('a run past 1,000 wins sends its first 1,000, and stays whole', async (t) => {
  const run = {
    seed: SEED,
    name: 'Rabe',
    streak: 1002,
    date: '2026-01-01T00:00:00Z',
    record: WINS[0].repeat(1002),
  };
  let sent;
  const setUp = (context) =>
    context.route(/api\/hall(\/1\b.*)?$/, (route) => {
      sent ??= route.request().postDataJSON().record;
      return route.fulfill({
        json: { id: 1, rank: 1, name: 'Rabe', streak: 1000, date: run.date },
      });
    });
  const storage = { 'fanorona.hall': JSON.stringify({ version: 1, runs: [run] }) };
  const player = await site.open(t, { url: `${site.server.url}#/hall/device`, storage, setUp });
  await player.sees('Its first 1000 wins entered');
  assert.equal(gamesOf(sent).length, 1000);
  assert.equal(Object.values(await player.bodies('hall'))[0].record, run.record);
  assert.equal((await list(site.server)).total, 0);
});

test('on a static host the Hall of Fame is the device’s, with no error', async (t) => {
  const host = await staticHost(t);
  const player = await winner(t, host.url);
  await player.saveAs('Rabe');
  await player.sees('Saved: number 1 on this device');
  await link(player, 'See the Hall of Fame').click();
  await player.press(link(player, 'Rabe'));
  await player.sees('1 win in a row');
  assert.ok(!player.page.url().includes(SEED));
  await player.page.goto(`${host.url}#/hall/device`);
  await player.press(link(player, /^Change /));
  await player.press(player.button('Remove it from this device'));
  const warning = await player.page.locator('dialog p').innerText();
  assert.equal(warning, 'Its record will be deleted from this device.');
  assert.deepEqual(host.missed, []);
});
