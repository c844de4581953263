// Random taps, reloads and lost connections: no error, no stuck screen and no lost game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { look, Monkey } from '../support/monkey.js';
import { aboutToWin, usePage } from '../support/player.js';

const RUNS = Number(process.env.MONKEY_RUNS ?? 1);
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 100);
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
const SIZES = [
  [1440, 900],
  [360, 640],
  [844, 390],
];

const site = usePage();

/** Runs in the page. A busy screen must come to rest by itself, with something to do. */
function isAtRest() {
  const main = document.querySelector('main');
  const phase = main?.dataset.phase;
  if (!main || main.matches('.splash:not(:has(button))')) return false;
  if (['opponent', 'marking', 'reviewing'].includes(phase)) return false;
  return phase !== 'player' || Boolean(main.querySelector('.point.live, .approach, .primary'));
}

/** Runs in the page: how far each kept game has got. */
function standing() {
  const slot = (name) => JSON.parse(localStorage.getItem(`fanorona.${name}`)) ?? {};
  const record = slot('game').record ?? '';
  const tag = (name) => record.match(new RegExp(`\\[${name} "(.*)"`))?.[1];
  const turnsIn = (text) => text?.split('\n\n')[1]?.match(/\b[a-i]\d-\S+/g)?.length ?? 0;
  const { game } = slot('free');
  const screen = location.hash.split('/')[1] ?? '';
  // The address changes a moment before the screen, and the next tap may meet either.
  return JSON.stringify({
    screen,
    onStreak: screen === '' || !document.querySelector('main:not(.game, .splash)'),
    inFreePlay: screen === 'play' || document.querySelector('main.free, main.page form') !== null,
    run: { id: tag('Seed'), length: Number(tag('Streak')) * 1000 + turnsIn(record) },
    free: { id: game?.id, length: turnsIn(game?.saved) },
    damaged: Object.keys(localStorage).filter((key) => key.includes('damaged')),
    tooWide: document.documentElement.scrollWidth > innerWidth,
  });
}

function assertNothingLost(before, after, kind) {
  const touched = ['tap', 'key', 'anywhere'].includes(kind);
  assert.deepEqual(after.damaged, []);
  assert.ok(!after.tooWide, 'the page scrolls sideways');
  if (!(touched && before.onStreak)) assert.equal(after.run.id, before.run.id);
  if (after.run.id === before.run.id)
    assert.ok(after.run.length >= before.run.length, 'the run went back');
  if (touched && before.inFreePlay) return;
  assert.equal(after.free.id, before.free.id);
  assert.ok(after.free.length >= before.free.length, 'the game of free play went back');
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
  test(`${ACTIONS} random actions, from seed ${seed}`, async (t) => {
    const [width, height] = SIZES[seed % SIZES.length];
    const { page, errors } = await site.open(t, {
      viewport: { width, height },
      hasTouch: true,
      locale: ['en', 'fr', 'mg', 'en'][seed % 4],
      serviceWorkers: 'allow',
      newcomer: seed % 5 === 0,
      storage: seed % 2 ? aboutToWin(seed % 3).storage : {},
    });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(async () => {
      while (!(await caches.match(`wanted/${document.documentElement.lang}`)))
        await new Promise(requestAnimationFrame);
    });
    const monkey = new Monkey(page, site.server.url, seed * 7919);
    const screens = new Set();
    try {
      for (let done = 0, before = await look(page, standing); done < ACTIONS; done++) {
        const kind = await monkey.act();
        // Half of the time it does not wait, and so also interrupts.
        if (kind !== 'tap' || monkey.random() < 0.5)
          await page.waitForFunction(isAtRest, null, { polling: 20, timeout: 60_000 });
        const after = await look(page, standing);
        assert.deepEqual(errors, []);
        assertNothingLost(before, after, kind);
        screens.add(after.screen);
        before = after;
      }
    } catch (error) {
      t.diagnostic([page.url(), ...monkey.trail.slice(-8)].join('\n'));
      throw error;
    }
    t.diagnostic(`screens: ${[...screens].join(' ')}`);
  });
}
