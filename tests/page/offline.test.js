import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLASSROOM_ARGS } from '../support/classroom.js';
import { firstLoad, LANGUAGES, LATER } from '../support/first-load.js';
import { hallServer } from '../support/hall.js';
import { usePage, WINS, whiteTurns } from '../support/player.js';
import { serve } from '../support/program.js';
import { staticHost } from '../support/static-host.js';

const site = usePage();

const savingData = (context) =>
  context.addInitScript(() =>
    Object.defineProperty(navigator.connection, 'saveData', { value: true }),
  );

/** Unless `setUp` is replaced, the browser asks to save data, and so the study is not fetched. */
async function visit(t, url, options) {
  const player = await site.open(t, {
    url,
    serviceWorkers: 'allow',
    setUp: savingData,
    ...options,
  });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  return player;
}

const versionOf = (player) => player.page.locator('meta[name=version]').getAttribute('content');

/** Has the page fetch the host's service worker, and gives the state in which that ends. */
const update = (player) =>
  player.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!['activated', 'redundant'].includes(installing.state))
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });

/** An update that is asked for while the page's own is under way would only get that one's result. */
const untilPageHasLookedForUpdate = (player) =>
  player.page.evaluate(async () => {
    await (await navigator.serviceWorker.register('service-worker.js')).update();
  });

async function untilKept(player, part) {
  const isKept = async (mark) => Boolean(await caches.match(mark));
  for (let tries = 0; !(await player.page.evaluate(isKept, `wanted/${part}`)); tries++) {
    assert.ok(tries < 200, `${part} was not kept`);
    await player.page.waitForTimeout(50);
  }
}

for (const [name, start] of [
  ['its own server', () => serve()],
  ['a static host, under a sub-path', staticHost],
]) {
  test(`it installs, and plays offline after one visit to ${name}`, async (t) => {
    const host = await start(t);
    t.after(() => host.stop());
    const player = await visit(t, host.url, { setUp: undefined });
    for (const part of ['study', ...LANGUAGES]) await untilKept(player, part);
    const tools = await player.page.context().newCDPSession(player.page);
    const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
      [],
    );
    assert.deepEqual(host.missed ?? [], []);

    await host.stop();
    await tools.send('Network.clearBrowserCache');
    await player.page.goto(`${host.url}?from=a-friend`);
    await player.playGame(WINS[0]);
    await player.press(player.link('Review'));
    await player.page.locator('.graph').waitFor();
    await player.page.goto(`${host.url}?from=a-friend#/guide`);
    await player.sees('The three openings');
    assert.equal(await player.page.locator('.notice').count(), 0);
  });
}

test('at localhost the page follows a server that becomes a classroom, and then is one no more', async (t) => {
  let server = await hallServer(t);
  const { page } = await visit(t, server.url);
  const port = ['--port', new URL(server.url).port];
  for (const args of [CLASSROOM_ARGS, []]) {
    await server.stop();
    server = await hallServer(t, { args: [...args, ...port] });
    await page.goto(server.url);
    await page.locator('main').waitFor();
    assert.equal(new URL(page.url()).hash, args.length > 0 ? '#/you/card' : '');
  }
});

test('a new version replaces the cached one, and the game goes on', async (t) => {
  const host = await staticHost(t);
  const player = await visit(t, host.url);
  await player.playTurn(whiteTurns(WINS[0])[0]);
  await player.step('d2', 'e3');
  const old = await versionOf(player);
  host.edit = (name, bytes) =>
    /^(index|service-worker)/.test(name) ? String(bytes).replaceAll(old, 'next') : bytes;

  await player.page.reload();
  await player.sees('A new version is ready');
  await Promise.all([player.page.waitForEvent('load'), player.button('Reload').click()]);
  assert.equal(await versionOf(player), 'next');
  await player.point('d4').click();
  await player.playGame(WINS[0], { from: 3 });
});

test('when saving data, the master loads only when wanted, and then works offline too', async (t) => {
  const host = await staticHost(t);
  const fetched = [];
  host.edit = (name, bytes) => fetched.push(name) && bytes;
  const player = await visit(t, host.url);
  await player.playTurn(whiteTurns(WINS[0])[0]);
  assert.deepEqual(
    fetched.filter((name) => LATER.test(name) || /\/(fr|mg)-/.test(name)),
    [],
  );
  await player.section('Play').click();
  await player.sees('Daily run');
  await player.assertAccessible();
  await host.stop();
  await (await player.page.context().newCDPSession(player.page)).send('Network.clearBrowserCache');
  await player.page.goto(`${host.url}?again#/analyse`);
  await player.sees(/depth \d/);
  await player.page.goto(`${host.url}#/puzzles/daily`);
  await player.sees('Find the best turn');
});

test('the GIF encoder is fetched only for a GIF, and then works offline too', async (t) => {
  const host = await staticHost(t);
  const fetched = [];
  host.edit = (name, bytes) => fetched.push(name) && bytes;
  const player = await visit(t, host.url);
  async function saveGif() {
    for (const name of ['Menu', 'Share', 'Save picture', 'This turn (GIF)'])
      await player.press(player.button(name));
    await player.sees('Downloaded as fanorona-turn.gif');
  }
  await player.page.goto(`${host.url}#/analyse/traditional/start/e2-e3A`);
  await untilKept(player, 'study');
  assert.doesNotMatch(fetched.join(), /\/gif-/);
  await saveGif();
  await untilKept(player, 'gif');
  await host.stop();
  await (await player.page.context().newCDPSession(player.page)).send('Network.clearBrowserCache');
  await player.page.reload();
  await saveGif();
});

test('a screen that cannot be fetched says so, and opens when the connection is back', async (t) => {
  const player = await site.open(t);
  await player.phase('player');
  await player.page.context().setOffline(true);
  await player.page.goto(`${site.server.url}#/history`);
  await player.sees('not on the device yet');
  assert.doesNotMatch(await player.page.locator('main').innerText(), /Error/);
  await player.page.context().setOffline(false);
  await player.sees('Finish a game, and it will be here');
});

test('a host that redirects to index.html can be visited again', async (t) => {
  const host = await staticHost(t, { redirects: true });
  const player = await visit(t, host.url);
  await player.page.goto(host.url);
  await player.phase('player');
});

test('an update keeps each version that a tab runs, and takes no stale file', async (t) => {
  const host = await staticHost(t, { headers: { 'Cache-Control': 'max-age=600' } });
  const player = await visit(t, host.url);
  const first = await versionOf(player);
  const release = (version, files = /^(index|service-worker)/) => {
    host.edit = (name, bytes) => {
      if (name === 'icon.svg') return version;
      return files.test(name) ? String(bytes).replaceAll(first, version) : bytes;
    };
    return update(player);
  };
  const kept = async () =>
    (await player.page.evaluate(() => caches.keys())).map((name) => name.split(' ').at(-1));

  await untilPageHasLookedForUpdate(player);
  assert.equal(await release('half', /^service-worker/), 'redundant');
  await release('second');
  assert.deepEqual(await kept(), [first, 'second']);
  assert.equal(await player.page.evaluate(async () => (await fetch('icon.svg')).text()), 'second');
  await release('third');
  assert.deepEqual(await kept(), [first, 'third']);
  await player.page.reload();
  await player.phase('player');
  await untilPageHasLookedForUpdate(player);
  await release('fourth');
  assert.deepEqual(await kept(), ['third', 'fourth']);
});

test('an open page looks for an update when seen again, and moves to it only off the board', async (t) => {
  const host = await staticHost(t);
  const player = await visit(t, host.url);
  const old = await versionOf(player);
  let isGone = true;
  host.edit = (name, bytes) => {
    if (isGone && LATER.test(name)) return undefined;
    return /^(index|service-worker)/.test(name) ? String(bytes).replaceAll(old, 'next') : bytes;
  };
  await player.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await player.sees('A new version is ready');
  await player.page.evaluate(() =>
    Promise.all([
      new Promise((resolve) =>
        navigator.serviceWorker.addEventListener('message', () => resolve()),
      ),
      fetch('assets/gone.js'),
    ]),
  );
  await player.playTurn(whiteTurns(WINS[0])[0]);
  assert.equal(await versionOf(player), old);

  player.page.on('request', (request) => {
    isGone &&= !request.isNavigationRequest();
  });
  await player.section('Play').click();
  await player.sees('Daily run');
  assert.equal(await versionOf(player), 'next');
});

test('a part is kept without a controller: while installing, and after a hard reload', async (t) => {
  const host = await staticHost(t);
  let finish;
  const held = new Promise((resolve) => {
    finish = resolve;
  });
  host.edit = (name, bytes) => (name === 'icon.svg' ? held.then(() => bytes) : bytes);
  const player = await site.open(t, { url: host.url, serviceWorkers: 'allow', setUp: savingData });
  await untilKept(player, 'en');
  finish();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);

  const tools = await player.page.context().newCDPSession(player.page);
  await Promise.all([
    player.page.waitForEvent('load'),
    tools.send('Page.reload', { ignoreCache: true }),
  ]);
  assert.equal(await player.page.evaluate(() => navigator.serviceWorker.controller), null);
  await player.section('Play').click();
  await untilKept(player, 'study');
});

test('the first load is at most 100 KB, as the server sends it', () => {
  for (const language of LANGUAGES) {
    const { files, brotli } = firstLoad(language);
    assert.ok(files >= 10);
    assert.ok(brotli <= 100_000, `${brotli} bytes in ${language}`);
  }
});
