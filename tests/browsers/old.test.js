import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { hallServer, list } from '../support/hall.js';
import { misfits } from '../support/misfits.js';
import { copyOfOneFile } from '../support/one-file.js';
import { oldChromium, plainWebKit, until } from '../support/other-browsers.js';
import { gameBefore, INTRODUCED, stored, WINS, whiteTurns } from '../support/player.js';

const DOUBLE_TAP_MS = 450;

/** The page loses nothing that matters where these are unknown. */
const OPTIONAL = /^(-webkit-|text-wrap|text-size-adjust|scrollbar-width|user-select)|::-moz-/;

const ONE_OF_A_LIST = /(\(([^()]|\([^()]*\))*\)|[^,])+/g;

function handsOn(browser) {
  const has = (selector) => browser.evaluate((it) => document.querySelector(it) !== null, selector);
  const sees = (selector) => until(selector, () => has(selector));
  async function click(selector) {
    await sees(selector);
    const middle = await browser.evaluate((it) => {
      const { x, y, width, height } = document.querySelector(it).getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);
    }, selector);
    await browser.click(...middle);
  }
  const press = (selector) => pause(DOUBLE_TAP_MS).then(() => click(selector));
  const touch = (point) => click(`[data-point="${point}"]`);
  async function makeTurn(steps) {
    await sees('[data-phase="player"]');
    await touch(steps[0].from);
    for (const { to, capture } of steps) {
      await touch(to);
      if (await has('.button.approach')) await press(`.button.${capture}`);
    }
    if (await has('.prompt .primary')) await press('.prompt .primary');
  }
  return { sees, press, makeTurn };
}

/** The selectors, declarations and media queries in the page's style sheets that this browser does not know. */
async function unknownStyles(browser) {
  const sheets = readdirSync('build/web/assets')
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(`build/web/assets/${name}`, 'utf8'));
  const conditions = [...sheets.join('').matchAll(/([^{}]+)\{([^{}]*)\}/g)]
    .filter(([, selector]) => !selector.trim().startsWith('@'))
    .flatMap(([, selector, body]) => [
      // A keyframe has no selector. A list is split, as `selector()` takes only one.
      ...(/^\s*(from|to|\d)/.test(selector) ? [] : selector.match(ONE_OF_A_LIST)).map(
        (one) => `selector(${one})`,
      ),
      // Any value with a variable in it would pass, so only its property can be checked.
      ...body.split(';').map((declaration) => declaration.replace(/:.*var\(.*/, ':initial')),
    ]);
  assert.ok(conditions.length > 1000);
  const needed = [...new Set(conditions)].filter((condition) => !OPTIONAL.test(condition));
  const queries = sheets.join('').match(/(?<=@media)[^{]+/g);
  return browser.evaluate(
    ([conditions, queries]) => [
      ...conditions.filter((condition) => !CSS.supports(condition)),
      ...queries.filter((query) => matchMedia(query).media.includes('not all')),
    ],
    [needed, queries],
  );
}

for (const [name, start, agent, master] of [
  ['Chromium 102', oldChromium, /Chrome\/102\./, 'study'],
  ['WebKit without SIMD', plainWebKit, /Version\/.*Safari/, 'study-plain'],
]) {
  test(`${name} wins a game, enters the Hall and hears from the master`, async (t) => {
    const browser = await start(t);
    const server = await hallServer(t);
    const { sees, press, makeTurn } = handsOn(browser);
    async function picture(screen) {
      const folder = process.env.SCREENSHOTS;
      if (folder) writeFileSync(`${folder}/${name} ${screen}.png`, await browser.screenshot());
    }
    await browser.open(`${server.url}licences.txt`);
    assert.match(await browser.evaluate(() => navigator.userAgent), agent);
    await browser.evaluate((slots) => void Object.assign(localStorage, slots), {
      'fanorona.game': stored({ game: gameBefore(WINS[0], 1) })['fanorona.game'],
      'fanorona.profile': JSON.stringify({ ...JSON.parse(INTRODUCED), name: 'Rabe' }),
    });
    await browser.open(server.url);
    await browser.evaluate(() => {
      const wait = setTimeout;
      window.setTimeout = (action, ms) => wait(action, ms < 3000 ? ms / 50 : ms);
      window.errors = [];
      for (const kind of ['error', 'unhandledrejection'])
        addEventListener(kind, (event) => errors.push(String(event.message ?? event.reason)));
    });
    for (const turn of whiteTurns(WINS[0])) await makeTurn(turn);
    await press('.result .save .button');
    await until('the entry', async () => (await list(server)).entries[0]?.name === 'Rabe');
    await picture('result');

    for (const [address, sign] of [
      ['hall', '.entry.own'],
      ['history', '.entry .outcome'],
      ['review/streak', '[data-phase="reviewed"]'],
      ['play', '.ladder'],
      ['online', '.lobby'],
      ['learn', '.learn .region'],
      ['lessons/telo-placing', '.exercise .destination'],
      ['explore', '.explored table'],
      ['puzzles/rated', '.exercise .point'],
      ['analyse', '.best-lines button'],
    ]) {
      await browser.evaluate((hash) => location.assign(hash), `#/${address}`);
      await sees(sign);
      assert.deepEqual(await browser.evaluate(misfits), [], address);
      await picture(address.replace('/', ' '));
    }
    const kept = await until('the offline copy', () =>
      browser.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        const names = requests.map(({ url }) => url).join();
        return names.includes('wanted/study') && names.match(/study[a-z-]*(?=-\w+\.wasm)/g);
      }),
    );
    assert.deepEqual(kept, [master]);
    assert.deepEqual(await browser.evaluate(() => errors), []);
    assert.deepEqual(await unknownStyles(browser), []);
  });

  test(`${name} opens the one file, and hears from the opponent and the master`, async (t) => {
    const browser = await start(t);
    const { sees, press, makeTurn } = handsOn(browser);
    await browser.open(copyOfOneFile());
    await press('.intro-head .quiet');
    await press('.notice .icon-button');
    await pause(DOUBLE_TAP_MS);
    await makeTurn([{ from: 'e2', to: 'e3' }]);
    await sees('[data-phase="opponent"]');
    await sees('[data-phase="player"]');
    await browser.evaluate(() => location.assign('#/analyse'));
    await sees('.best-lines button');
    assert.equal(await browser.evaluate(() => document.querySelector('.notices').textContent), '');
  });
}
