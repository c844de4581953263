import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { browserWithProfile, insecure } from '../support/browser.js';
import { resignedBy, storageOf } from '../support/kept-games.js';
import { misfits } from '../support/misfits.js';
import { copyOfOneFile, ONE_FILE, openOneFile } from '../support/one-file.js';
import {
  aboutToWin,
  gameBefore,
  Player,
  stored,
  usePage,
  WINS,
  whiteTurns,
} from '../support/player.js';
import { scratchFolder } from '../support/program.js';
import { staticHost } from '../support/static-host.js';

const site = usePage();

const visit = (player, address) =>
  player.page.evaluate((hash) => location.assign(hash), `#/${address}`);
const notices = (player) => player.page.locator('.notice p').allTextContents();
const openFile = (t, options) => openOneFile((given) => site.open(t, given), options);

/** Runs in the page. Firefox's driver cannot catch a download, so this keeps it instead. */
function keepDownloads() {
  HTMLAnchorElement.prototype.click = function () {
    window.downloaded = fetch(this.href).then((answer) => answer.text());
  };
}

async function exportFrom(player) {
  await visit(player, 'you/settings');
  await player.page.evaluate(keepDownloads);
  await player.press(player.button('Export all'));
  await player.page.waitForFunction(() => 'downloaded' in window);
  const path = `${scratchFolder()}/export.json`;
  writeFileSync(path, await player.page.evaluate(() => window.downloaded));
  return path;
}

async function hasFirstWin(player) {
  await visit(player, 'you/history');
  await player.sees('Streak game 1');
  await visit(player, '');
  await player.sees('You win', player.card());
}

test('it is at most 3 MB, with the licences of what it holds', () => {
  assert.ok(ONE_FILE.length <= 3_000_000, `${ONE_FILE.length} bytes`);
  assert.ok(ONE_FILE.includes(readFileSync('build/web/licences.txt')));
});

test('it leaves out the reader of workbooks, which only a teacher with a server can use', () => {
  const [reader, ...others] = readdirSync('build/web', { recursive: true }).filter(
    (path) => path.endsWith('.js') && readFileSync(`build/web/${path}`).includes('sharedStrings'),
  );
  assert.deepEqual([typeof reader, others], ['string', []]);
  assert.ok(!ONE_FILE.includes(reader));
});

for (const name of ['Chromium', 'Firefox']) {
  test(`with no network, ${name} wins, reviews, is exact, and keeps it all for a newer file`, async (t) => {
    const browser = browserWithProfile(name, scratchFolder());
    const asked = [];
    const setUp = (context) => context.on('request', (request) => asked.push(request.url()));
    async function start({ url, ...options }) {
      const player = await Player.open(browser, url, { offline: true, setUp, ...options });
      t.after(() => player.page.context().close());
      return player;
    }

    const first = await openOneFile(start, { storage: stored({ game: gameBefore(WINS[0], 1) }) });
    const { url } = first;
    await first.playGame(WINS[0]);
    await first.press(first.link('Review'));
    await first.phase('reviewed');
    await first.sees('Turning point');
    await visit(first, 'analyse/traditional/B7B_9_9_1W1W1W3_9.w');
    await first.sees('White wins, capture in 1');
    // A worker that fails is covered for, so only a notice would tell.
    assert.deepEqual(await notices(first), []);
    await first.page.context().close();

    writeFileSync(fileURLToPath(url), `${ONE_FILE}<!-- A later release -->`);
    const again = await start({ url });
    await hasFirstWin(again);

    // Chromium has one storage for all files, and Firefox one for each path.
    const exported = await exportFrom(again);
    const elsewhere = copyOfOneFile();
    await again.page.goto(elsewhere);
    if (name === 'Firefox') {
      await again.sees('Played before?');
      await again.press(again.button('Import'));
      await again.page.locator('.file input').setInputFiles(exported);
      await again.sees('Brought in');
    }
    await hasFirstWin(again);
    assert.deepEqual(await notices(again), []);

    assert.deepEqual([...first.errors, ...again.errors], []);
    const isOwn = (address) => /^(blob|data):/.test(address) || [url, elsewhere].includes(address);
    assert.deepEqual(
      asked.filter((address) => !isOwn(address)),
      [],
    );
  });
}

test('it has the animals, the path, puzzles, the explorer and the looks, in three languages', async (t) => {
  const player = await openFile(t, {
    storage: storageOf('game', { won: resignedBy('black', 6) }),
    locale: 'mg',
  });
  const { page } = player;
  for (const [address, sign] of [
    ['', '.streak-face svg'],
    ['daily', '.game .point'],
    ['guide', '.guide'],
    ['learn', '.learn .region'],
    ['lessons/approach', '.exercise .point'],
    ['puzzles/rated', '.exercise .point'],
    ['explore/house/start', '.explorer.house .explored table'],
    ['explore/traditional/start', '.explorer.traditional .explored table'],
    ['study', '.desk-tools'],
    ['play/new/2/traditional', '.proposed'],
  ]) {
    await visit(player, address);
    await page.locator(sign).first().waitFor();
  }
  await player.press(page.locator('.proposed .button'));
  await player.playText('e2-e3A');
  await page.locator('.moves .turn').nth(1).waitFor({ state: 'attached' });

  await visit(player, 'you/settings');
  await player.sees('Ny fandrosoanao');
  for (const [language, words] of [
    ['fr', 'Vos progrès'],
    ['en', 'Your progress'],
  ]) {
    await page.locator('.switches select').selectOption(language);
    await player.sees(words);
  }
  await player.press(page.locator('.look:not(:first-of-type) input:enabled').first());
  await page.reload();
  await page.locator('.look.chosen .face').waitFor();
  const loaded = () => document.fonts.load('600 1em Fraunces', 'aŁ').then(({ length }) => length);
  assert.equal(await page.evaluate(loaded), 2);
  assert.deepEqual(await notices(player), []);
  await player.assertAccessible();
});

test('it saves a turn as a GIF, and offers no link or embedding for it', async (t) => {
  const player = await openFile(t);
  const { page } = player;
  await visit(player, 'analyse/house/start/e2-e3A');
  await player.press(page.locator('.prompt .icon-button:last-child'));
  await player.press(page.locator('dialog .menu > :first-child'));
  await player.button('Save picture').waitFor();
  assert.doesNotMatch(await page.locator('dialog').innerText(), /link|embed/i);
  await player.press(player.button('Save picture'));
  assert.match(await player.downloadFrom(player.button('This turn (GIF)')), /^GIF89a/);
});

test('a browser with no SIMD gets the plain master from it', async (t) => {
  const setUp = (context) => context.addInitScript('WebAssembly.validate = () => false');
  const player = await openFile(t, { setUp });
  const packed = await player.page.evaluate(async () => {
    const bytes = await (await fetch(oneFile.addresses.PLAIN_STUDY_WASM_FILE)).arrayBuffer();
    return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)).join();
  });
  const built = createHash('sha256').update(readFileSync('build/wasm/study-plain.wasm')).digest();
  assert.equal(packed, built.join());
  await visit(player, 'analyse/house/B8_9_9_9_WWW6.w.297');
  await player.sees('White wins on the count');
});

test('it offers no link and no server, and passes on a copy of itself', async (t) => {
  const { storage, win } = aboutToWin(0);
  const setUp = (context) =>
    context.addInitScript(() => {
      navigator.share = async (shared) => Object.assign(window, { shared });
    });
  const player = await openFile(t, { storage, setUp });
  const { page } = player;
  await win(player);
  await player.press(player.button('Share'));
  assert.equal(await page.evaluate('shared.text.trim()'), 'I have won 1 game at Fanorona.');
  assert.equal(await player.link('Take it with you').count(), 0);

  await visit(player, 'play/new');
  await player.button('A friend here').waitFor();
  assert.deepEqual(await page.locator('.people a, .people button').allInnerTexts(), [
    'A friend here',
  ]);
  for (const [address, words] of [
    ['link/1/traditional/start', 'This file has no links to send.'],
    ['online', 'This file has no links to send.'],
    ['online/abc', 'Online games need a server'],
    ['you/teach/abc', 'Best streak'],
  ]) {
    await visit(player, address);
    await player.sees(words);
    await visit(player, 'you/settings');
    await player.button('Send a copy').waitFor();
  }

  await player.press(player.button('Send a copy'));
  const sent = await page.evaluate(async () => [
    shared.files[0].name,
    await shared.files[0].text(),
  ]);
  assert.equal(sent[0], 'fanorona.html');
  assert.ok(sent[1] === String(ONE_FILE), 'what is sent differs from the file');

  await page.evaluate('navigator.share = undefined');
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    player.press(player.button('Send a copy')),
  ]);
  assert.ok(readFileSync(await saved.path()).equals(ONE_FILE), 'what is saved differs');
  await player.sees('Look for the copy in your downloads.');
});

test('a game by link that was imported is not offered as under way', async (t) => {
  const player = await openFile(t);
  await visit(player, 'you/settings');
  await player.page.locator('.file input').setInputFiles('tests/data/formats/export-2.json');
  await player.sees('Brought in');
  await visit(player, 'you/history');
  await player.sees('Play by link');
  await visit(player, 'play/new');
  await player.sees('Soa – Rabe', player.page.locator('.games-under-way'));
  assert.equal(await player.page.getByText('Play by link').count(), 0);
});

test('where nothing is kept it says so once, and progress can still be exported', async (t) => {
  // A sandbox gives the page an origin of its own, for which the browser refuses every storage.
  const headers = { 'Content-Security-Policy': 'sandbox allow-scripts allow-forms' };
  const host = await staticHost(t, { headers });
  const player = await site.open(t, { url: `${host.url}fanorona.html`, serviceWorkers: 'allow' });
  await player.press(player.button('Skip'));
  await player.playGame(WINS[0]);
  assert.deepEqual(await notices(player), [
    'This browser keeps nothing for this file. Export your progress before you close it.',
  ]);
  await player.press(player.link('Review'));
  await player.phase('reviewed');
  await player.press(player.button('Export'));
  await player.sees('and import it next time.');
  const exported = await exportFrom(player);

  await player.page.reload();
  await player.page.locator('.file input').setInputFiles(exported);
  await player.sees('Brought in');
  await hasFirstWin(player);
  assert.deepEqual(host.missed, []);
});

test('a Firefox that blocks all cookies, and with them storage, still plays and exports', async (t) => {
  const blocking = { 'network.cookie.cookieBehavior': 2 };
  const browser = browserWithProfile('Firefox', scratchFolder(), blocking);
  const player = await Player.open(browser, copyOfOneFile(), { offline: true });
  t.after(() => player.page.context().close());
  await player.press(player.button('Skip'));
  await player.sees('This browser keeps nothing for this file.');
  await player.playText('e2-e3A');
  const { documents } = JSON.parse(readFileSync(await exportFrom(player)));
  assert.match(documents.find(({ kind }) => kind === 'run').edits[0].body.records.game, /e2-e3A/);
  assert.deepEqual(player.errors, []);
});

test('with storage full, a streak goes on from export to export, and then where there is room', async (t) => {
  function fillStorage() {
    for (let size = 1 << 22; size >= 1; size >>= 2)
      try {
        for (;;) localStorage.setItem(localStorage.length, 'x'.repeat(size));
      } catch {}
  }
  async function importInto(player, path) {
    await visit(player, 'you/settings');
    await player.page.locator('.file input').setInputFiles(path);
    await player.sees('Brought in');
    assert.doesNotMatch(await player.page.locator('.news').innerText(), /other than yours/);
    await visit(player, '');
    await player.sees('Streak 1');
  }
  const turns = whiteTurns(WINS[1]);
  const first = await openFile(t, {
    storage: stored({ wins: WINS[0], game: gameBefore(WINS[1], 1) }),
  });
  await first.phase('player');
  await first.page.evaluate(fillStorage);
  await first.playTurn(turns[0]);
  await first.sees('This game cannot be kept');

  const second = await openFile(t);
  await second.phase('player');
  await second.page.evaluate(fillStorage);
  await importInto(second, await exportFrom(first));
  await second.playTurn(turns[1]);

  const third = await openFile(t);
  await importInto(third, await exportFrom(second));
  await third.page.reload();
  await third.playGame(WINS[1], { from: 3 });
  await third.sees('Streak 2');
});

test('under a passing address it warns, until its storage has lasted to another day', async (t) => {
  const setUp = (context) => context.clock.setFixedTime(new Date(2027, 0, 1, 12));
  const { page } = await site.open(t, { url: `${(await staticHost(t)).url}fanorona.html`, setUp });
  // Like Android's `content:`, this is neither a file's address nor a site's.
  const address = await page.evaluate(() => URL.createObjectURL(oneFile.copy()));
  async function noticesOfNewTab() {
    const [tab] = await Promise.all([
      page.waitForEvent('popup'),
      page.evaluate((url) => void open(url), address),
    ]);
    await tab.locator('.point').first().waitFor();
    return notices({ page: tab });
  }
  assert.deepEqual(await noticesOfNewTab(), [
    'This browser may forget your progress when it closes.',
  ]);
  await page.clock.setFixedTime(new Date(2027, 0, 2, 12));
  assert.deepEqual(await noticesOfNewTab(), []);
});

test('an older file leaves alone what a newer one stored, and offers no reload', async (t) => {
  const [[key, text]] = Object.entries(storageOf('day', { '2027-01-01': true }));
  const newer = JSON.stringify({ ...JSON.parse(text), version: 99 });
  const { storage, win } = aboutToWin(0);
  const player = await openFile(t, { storage: { ...storage, [key]: newer } });
  await player.sees('from a newer version');
  assert.equal(await player.button('Reload').count(), 0);
  await win(player);
  assert.equal(await player.page.evaluate((it) => localStorage[it], key), newer);
});

test('a copy that is cut short, or shown with no scripts, says what to do', async (t) => {
  const said = async ({ page }) => (await page.locator('main').innerText()).split(/\n+/);
  const cut = await site.open(t, { url: copyOfOneFile(ONE_FILE.subarray(0, 1_000_000)) });
  assert.deepEqual(await said(cut), [
    'Fanorona',
    'Tapaka na simba ity rakitra ity. Adikao indray.',
    'Ce fichier est incomplet ou endommagé. Copiez-le de nouveau.',
    'This file is cut short or damaged. Copy it again.',
  ]);
  const [, ...advice] = await said(
    await site.open(t, { url: copyOfOneFile(), javaScriptEnabled: false }),
  );
  assert.equal(advice.length, 3);
  assert.equal(advice[2], 'To play, open this file in a browser such as Chrome or Firefox.');
});

test('its own screens fit a small phone with large text', async (t) => {
  for (const locale of ['fr', 'mg']) {
    const player = await openFile(t, {
      locale,
      newcomer: true,
      viewport: { width: 320, height: 568 },
    });
    const { page } = player;
    await page.locator('.notice').waitFor();
    assert.deepEqual(await page.evaluate(misfits), []);
    await page.locator('.notice .link').click();
    await page.locator('.take-it .file').waitFor();
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    assert.deepEqual(await page.evaluate(misfits), []);
  }
});

test('a site offers it, and over plain HTTP offers it after a win, in place of installing', async (t) => {
  const { storage, win } = aboutToWin(0);
  const player = await site.open(t, { url: insecure(site.server.url), storage });
  await win(player);
  await player.press(player.link('Take it with you'));
  await player.sees('This page needs its network every time');
  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.press(player.link('Download the game')),
  ]);
  assert.equal(download.suggestedFilename(), 'fanorona.html');
  assert.ok(readFileSync(await download.path()).equals(ONE_FILE));
  await player.assertAccessible();

  const secure = await site.open(t, { url: `${site.server.url}#/you/settings` });
  await secure.link('Download the game').waitFor();
  assert.equal(await secure.page.getByText('needs its network').count(), 0);
  const { headers } = await fetch(`${site.server.url}fanorona.html`, { method: 'HEAD' });
  assert.equal(headers.get('Content-Disposition'), 'attachment');
  assert.doesNotMatch(readFileSync('build/web/service-worker.js', 'utf8'), /fanorona\.html/);
});
