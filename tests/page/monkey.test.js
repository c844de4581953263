// Random taps, reloads, lost connections and failing writes, in two tabs: no error, no stuck screen
// and no lost work.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { look, Monkey, prepareTab } from '../support/monkey.js';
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

/** Runs in the page: how far the run has got. */
function standing() {
  const slot = (name) => JSON.parse(localStorage.getItem(`fanorona.${name}`)) ?? {};
  const record = slot('game').record ?? '';
  const tag = (name) => record.match(new RegExp(`\\[${name} "(.*)"`))?.[1];
  const turnsIn = (text) => text?.split('\n\n')[1]?.match(/\b[a-i]\d-\S+/g)?.length ?? 0;
  const screen = location.hash.split('/')[1] ?? '';
  // The address changes a moment before the screen, and the next tap may meet either.
  return JSON.stringify({
    screen,
    onStreak: screen === '' || !document.querySelector('main:not(.game, .splash, .introduction)'),
    run: { id: tag('Seed'), length: Number(tag('Streak')) * 1000 + turnsIn(record) },
    damaged: Object.keys(localStorage).filter((key) => key.includes('damaged')),
    tooWide: document.documentElement.scrollWidth > innerWidth,
  });
}

/** A run that cannot be stored is removed, and the player is told. */
function assertRunKept(before, after, kind) {
  const touched = ['tap', 'key', 'anywhere'].includes(kind);
  if (before.run.id && !(touched && before.onStreak)) assert.equal(after.run.id, before.run.id);
  if (after.run.id === before.run.id)
    assert.ok(after.run.length >= before.run.length, 'the run went back');
}

/** Every board, finished game, mark, lesson and puzzle that is stored now, as `kind/id`. */
async function earnings(player) {
  const found = [];
  for (const kind of ['board', 'game', 'day', 'level', 'lesson', 'puzzle'])
    for (const [id, body] of Object.entries(await player.bodies(kind)))
      if (kind !== 'game' || (body.ended && !body.helped)) found.push(`${kind}/${id}`);
  return found;
}

/** It asks a new tab for an export, once the others have been closed. */
async function assertAllFound(player, monkey, earned) {
  await monkey.fail('');
  if (monkey.offline) await monkey.connection();
  const fresh = await player.secondTab();
  await fresh.page.goto('about:blank');
  for (const tab of monkey.tabs) await tab.close();
  await fresh.page.goto(`${site.server.url}#/history`);
  const button = fresh.page.locator('.actions:has(.file) > button');
  const { documents } = JSON.parse(await fresh.downloadFrom(button));
  const kept = documents.flatMap(({ kind, id, edits }) =>
    edits.flatMap(({ body }) => (body === null ? [] : { ...body, key: `${kind}/${id}` })),
  );
  const remarks = JSON.stringify(kept.map((one) => (one.notes ?? one).remarks));
  const { comments, names, lessons } = monkey.done;
  const lost = [
    ...comments.filter((token) => !remarks.includes(token)),
    ...names.filter((name) => !kept.some(({ opponent }) => opponent?.names?.white === name)),
    ...[...earned, ...lessons.map((name) => `lesson/${name}`)].filter(
      (key) => !kept.some((one) => one.key === key),
    ),
  ];
  assert.deepEqual([lost, fresh.errors], [[], []]);
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
  test(`${ACTIONS} random actions, from seed ${seed}`, async (t) => {
    const [width, height] = SIZES[seed % SIZES.length];
    const player = await site.open(t, {
      viewport: { width, height },
      hasTouch: true,
      locale: ['en', 'fr', 'mg', 'en'][seed % 4],
      serviceWorkers: 'allow',
      newcomer: seed % 5 === 0,
      storage: seed % 2 ? aboutToWin(seed % 3).storage : {},
      setUp: (context) => context.addInitScript(prepareTab),
    });
    const { page } = player;
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(async () => {
      while (!(await caches.match(`wanted/${document.documentElement.lang}`)))
        await new Promise(requestAnimationFrame);
    });
    const other = await player.secondTab();
    const earned = new Set();
    const monkey = new Monkey([page, other.page], site.server.url, seed * 7919);
    const screens = new Set();
    try {
      for (let done = 0, before = await look(page, standing); done < ACTIONS; done++) {
        const wasFailing = monkey.failing;
        const kind = await monkey.act();
        const { page } = monkey;
        // Half of the time it does not wait, and so also interrupts.
        if (kind !== 'tap' || monkey.random() < 0.5)
          await page.waitForFunction(isAtRest, null, { polling: 20, timeout: 60_000 });
        const after = await look(page, standing);
        assert.deepEqual([...player.errors, ...other.errors, ...after.damaged], []);
        assert.ok(!after.tooWide, 'the page scrolls sideways');
        if (!`${wasFailing}${monkey.failing}`.includes('local')) assertRunKept(before, after, kind);
        // It asks the tab behind, which no tap can be reloading.
        if (done % 10 === 9)
          for (const key of await earnings(page === player.page ? other : player)) earned.add(key);
        screens.add(after.screen);
        before = after;
      }
      await assertAllFound(player, monkey, earned);
    } catch (error) {
      t.diagnostic(
        [
          monkey.page.url(),
          ...monkey.trail.filter((line, i, all) => i >= all.length - 8 || !line.startsWith('tap')),
        ].join('\n'),
      );
      throw error;
    }
    t.diagnostic(
      `screens: ${[...screens].join(' ')}; found: ${monkey.tokens} texts, ${earned.size} documents`,
    );
  });
}
