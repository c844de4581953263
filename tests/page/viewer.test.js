// The viewer, as a reader meets it: in a frame, in an article on another site.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { insecure } from '../support/browser.js';
import { hostedServer } from '../support/hall.js';
import { studyWasm } from '../support/kept-games.js';
import { call, granted, order } from '../support/online.js';
import { gameWasm, usePage } from '../support/player.js';
import { makePlayer } from '../support/players.js';
import { data } from '../support/program.js';
import { staticHost } from '../support/static-host.js';

const shared = usePage();
const RECORD = data('viewed.fgn');
const TITLE = 'Ways to begin <img src=x onerror=alert(1)>';

const viewerAt = (site, options) => `${site.url}viewer.html#${new URLSearchParams(options)}`;

const frameOf = (address, sandbox = 'allow-scripts') =>
  `<iframe src="${address}" title="Game" width="640" height="560" style="max-width:100%;border:0" sandbox="${sandbox}"></iframe>`;

/** Opens an article at 320 px, from a site of its own, with the frame part of the way down. */
async function openArticle(t, frame, options) {
  const blog = await staticHost(t);
  blog.own['article.html'] =
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><p style="height:200px">Before</p>${frame}<p style="height:2000px">After</p>`;
  const url = insecure(`${blog.url}article.html`);
  const { page } = await shared.open(t, { url, viewport: { width: 320, height: 568 }, ...options });
  return { page, ...partsOf(page.frameLocator('iframe')) };
}

const partsOf = (frame) => ({
  frame,
  sees: (text) => frame.getByText(text).first().waitFor(),
  button: (name) => frame.getByRole('button', { name, exact: true }),
  current: () => frame.locator('[aria-current]').textContent(),
  spoken: () => frame.locator('[aria-live]').textContent(),
});

test('it is one file of under 60 KB, which cannot store', () => {
  const file = readFileSync('build/web/viewer.html');
  assert.ok(gzipSync(file).length < 60_000, `${gzipSync(file).length} bytes`);
  assert.doesNotMatch(String(file), /localStorage|sessionStorage|indexedDB|cookie|serviceWorker/);
});

test('a reader follows turns, comments, arrows and variations, in a sandbox', async (t) => {
  const asked = [];
  const setUp = (context) => context.on('request', (request) => asked.push(request.url()));
  const address = viewerAt(shared.server, { record: RECORD });
  const { frame, sees, button, current, spoken } = await openArticle(t, frameOf(address), {
    setUp,
  });
  await frame.getByRole('heading', { name: TITLE }).waitFor();
  await sees('Hélène – Ràvo');
  const strokes = () => frame.locator('.shapes path').count();
  assert.equal(await strokes(), 10, 'two arrows and a square, each with its halo');

  await button('Next turn').click();
  assert.equal(await current(), '1. d2-e3A');
  assert.equal(
    await spoken(),
    'White played d2 to e3, taking f4, g5 by approach. This is <b>havia</b>, & it takes {two} stones.\n\nA second paragraph. Yellow triangle on f4.',
  );
  assert.equal(await strokes(), 2);
  assert.equal(await frame.locator('.text b, h1 img').count(), 0);

  await button('1. e2-e3A').click();
  await button('To the end').click();
  assert.equal(await current(), 'f4-e5W', 'the end of the variation');
  await button('To the start').click();
  await button('To the end').click();
  await frame
    .getByRole('img', { name: 'A board. White: none. Black: d1, g2, i3, c5, i5.' })
    .waitFor();
  await sees('Black wins.');
  assert.ok(await frame.locator('html').evaluate((html) => html.scrollWidth <= html.clientWidth));
  assert.deepEqual(
    asked.map((url) => new URL(url).pathname.split('/').at(-1)),
    ['article.html', 'viewer.html'],
  );
});

test('an exercise keeps its answer back, and a faulty chapter spoils no other', async (t) => {
  const address = viewerAt(shared.server, { record: RECORD, chapter: 2 });
  const { frame, sees, button, spoken } = await openArticle(t, frameOf(address));
  await sees('What should Black play?');
  assert.doesNotMatch(await frame.locator('main').textContent(), /b3-c3|whole run|Black wins/);
  assert.equal(await frame.locator('.coordinates text').first().textContent(), 'i');
  await button('Show the answer').click();
  await sees('The whole run goes.');
  await button('Next chapter').click();
  await button('Next turn').click();
  assert.equal(await spoken(), 'White placed a stone on b2.');
  await button('Next chapter').click();
  assert.match(await frame.getByRole('alert').textContent(), /game 4, line 30, turn 1: a2 /);
  await frame.getByRole('combobox').selectOption('1. A whole game');
  await sees('White has five ways to begin.');
});

test("an exercise that begins with the other side's turn opens after it", async (t) => {
  const record = '[Exercise "Black"]\n1. e2-e3A {Your reply?} f4-e5W {Right.} *';
  const address = viewerAt(shared.server, { record, side: 'black' });
  const { frame, sees, button, current } = await openArticle(t, frameOf(address));
  await sees('Your reply?');
  assert.match(await frame.getByRole('img').getAttribute('aria-label'), /White: [^.]*e3/);
  assert.doesNotMatch(await frame.locator('main').textContent(), /f4-e5|Right/);
  assert.equal(await frame.locator('.coordinates text').first().textContent(), 'i');
  await button('Previous turn').click();
  await frame.getByRole('img', { name: /White: [^.]*e2/ }).waitFor();
  assert.doesNotMatch(await frame.locator('main').textContent(), /f4-e5|Right/, 'a look back');
  await button('Show the answer').click();
  assert.equal(await current(), '1… f4-e5W');
});

/** The same seed gives the same line, of up to 12 turns. */
function variationOf(seed) {
  const line = { rules: 'traditional', start: '', turns: [] };
  for (let turn = 0; turn < 12; turn++) {
    const { turns } = gameWasm.survey(line.rules, studyWasm.view(line).position);
    const choice = turns[Math.floor((seed * 7919) / (turn * 13 + 1)) % turns.length];
    if (choice) line.turns.push(choice.text);
  }
  return `(1. ${line.turns.join(' ')})`;
}

test('a very long chapter writes out only the variation that the reader is in', async (t) => {
  const site = await staticHost(t);
  const variations = Array.from({ length: 300 }, (_, seed) => variationOf(seed));
  site.own['long.fgn'] = `1. e2-e3A ${variations.join('\n')} *`;
  const address = viewerAt(site, { file: 'long.fgn' });
  const sandbox = 'allow-scripts allow-same-origin';
  const { frame, button } = await openArticle(t, frameOf(address, sandbox));
  const turns = frame.locator('.turn');
  await turns.first().waitFor();
  const folded = await turns.count();
  assert.ok(folded < 30, `${folded} turns`);
  await button('1. d2-e3A').click();
  await button('To the end').click();
  await frame.locator('blockquote [aria-current]').waitFor();
  assert.ok((await turns.count()) >= folded + 11);
  await button('To the start').click();
  assert.equal(await turns.count(), folded);
});

test('it takes neither the focus, the keys nor the scroll of the page around it', async (t) => {
  const address = viewerAt(shared.server, { record: RECORD, turn: 20 });
  const { page, frame, current } = await openArticle(t, frameOf(address));
  assert.equal(await current(), 'h4-i5');
  const outside = () => page.evaluate(() => [scrollY, document.activeElement.tagName]);
  await page.keyboard.press('ArrowLeft');
  assert.deepEqual([await outside(), await current()], [[0, 'BODY'], 'h4-i5']);

  // The text is below the fold, and must scroll inside its own pane.
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  assert.equal(await current(), '1. d2-e3A');
  await page.keyboard.press('End');
  assert.deepEqual([await outside(), await current()], [[0, 'IFRAME'], 'b5-c5A']);
  assert.ok((await frame.locator('.text').evaluate((pane) => pane.scrollTop)) > 0);

  await page.keyboard.press('Home');
  const stops = await frame.locator('.turn[tabindex="0"]').allTextContents();
  assert.deepEqual(stops, ['1. d2-e3A', '1. d3-e3W', '1. e2-e3A']);
});

test('a published collection follows its updates, and goes when it is hidden', async (t) => {
  const server = await hostedServer(t);
  const { key } = await makePlayer(server);
  const record = RECORD.replace('a1-a2', 'e2-e3A');
  const { id } = await granted(call(server, 'collections', { record }, key));
  const { page, frame, sees, button } = await openArticle(
    t,
    frameOf(viewerAt(server, { collection: id })),
  );
  await frame.getByRole('heading', { name: `${TITLE} · Soa` }).waitFor();

  const update = { action: 'update', record: '{Second thoughts.} 1. f2-e3A *' };
  await granted(call(server, `collections/${id}/actions`, update, key));
  await page.route('**/api/**', (route) => route.abort(), { times: 1 });
  await page.reload();
  await button('Try again').click();
  await sees('Second thoughts.');

  await granted(order(server, 'hide', `collection/${id}`));
  await page.reload();
  await sees('This collection is not published');
});

test('on a static host it reads a file beside it, and says why it cannot', async (t) => {
  const site = await staticHost(t);
  site.own['games/old.fgn'] = readFileSync('tests/data/records/utf-16.fgn');
  site.own['huge.fgn'] = `1. e2-e3A *${' '.repeat(1 << 20)}`;
  const frame = frameOf(
    viewerAt(site, { file: 'games/old.fgn' }),
    'allow-scripts allow-same-origin',
  );
  const { page, sees } = await openArticle(t, frame);
  await sees('d2-e3A');
  const show = (options, sandbox) =>
    page.evaluate(
      (html) => {
        document.body.innerHTML = html;
      },
      frameOf(viewerAt(site, options), sandbox ?? 'allow-scripts allow-same-origin'),
    );
  for (const [options, words, sandbox] of [
    [{ file: 'lost.fgn' }, 'was not found'],
    [{ file: 'huge.fgn' }, 'up to 1 MiB'],
    [{ file: `${shared.server.url}a.fgn` }, 'on the same site'],
    [{ file: 'games/old.fgn' }, 'allow-same-origin', 'allow-scripts'],
    [{ record: RECORD, chapter: 9 }, 'no such chapter', 'allow-scripts'],
    [{ record: '1. a1-a2', lang: 'fr' }, 'a2 est occupé'],
    [{ lang: 'mg' }, 'Tsy misy lalao haseho'],
  ]) {
    await show(options, sandbox);
    await sees(words);
  }
});

test("it speaks the reader's language, is accessible, and passes the service worker", async (t) => {
  const player = await shared.open(t, { serviceWorkers: 'allow', locale: 'fr-FR' });
  const { page } = player;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto(viewerAt(shared.server, { record: RECORD, turn: 1 }));
  await player.button('Coup suivant').waitFor();
  await player.assertAccessible();
  assert.equal(await page.evaluate(() => caches.match('viewer.html')), undefined);
});

test('only the viewer may be framed', async (t) => {
  const server = await hostedServer(t);
  const forbidsFrames = async (path) =>
    (await fetch(server.url + path)).headers
      .get('Content-Security-Policy')
      .includes("frame-ancestors 'none'");
  for (const path of ['', 'index.html', 'host', 'fanorona.html', 'api/collections/none'])
    assert.ok(await forbidsFrames(path), path);
  assert.ok(!(await forbidsFrames('viewer.html')));

  const site = await staticHost(t);
  const { frame } = await openArticle(t, `<iframe src="${site.url}#/you"></iframe>`);
  const link = frame.getByRole('link', { name: 'Play in a new tab' });
  assert.equal(await link.getAttribute('href'), `${site.url}#/you`);
  assert.equal(await frame.getByRole('button').count(), 0);
  const oneFile = await openArticle(t, `<iframe src="${site.url}fanorona.html"></iframe>`);
  await oneFile.sees('Play in a new tab');
  assert.equal(await oneFile.frame.getByRole('button').count(), 0);
});

test('the code from the share dialog shows that game in another site, from the same side', async (t) => {
  const author = await shared.open(t, {
    url: `${shared.server.url}#/analyse/traditional/start/e2-e3A.f4-e5W`,
  });
  for (const name of ['Flip the board', 'Menu', 'Share', 'Put in a web page'])
    await author.press(author.button(name));
  await author.sees('only on this computer');
  await author.assertAccessible();
  const code = await author.page.getByLabel('The code to paste').inputValue();
  const { frame, button, current } = await openArticle(t, code, { locale: 'fr-FR' });
  await button('To the end').click();
  assert.equal(await frame.locator('.coordinates text').first().textContent(), 'i');
  assert.equal(await current(), 'f4-e5W');
});
