// What the page does while it is idle, and what comes of it: exercises, and tables that are kept.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameAlong, reviewedGames, storageOf, TOO_FAR } from '../support/kept-games.js';
import { usePage } from '../support/player.js';

const site = usePage();
const openAt = (t, hash, options) => site.open(t, { url: site.server.url + hash, ...options });

/** Runs in the page. It notes each task of the master's, and drops those that solve traditional tables. */
function watchTasks() {
  window.tasks = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const { kind, line } = message.task ?? {};
    if (kind) window.tasks.push(kind);
    if (kind !== 'growTables' || line.rules === 'house') post.call(this, message);
  };
}

const watching = (context) => context.addInitScript(watchTasks);

/** Runs in the page. It gives the first bytes of the kept house tables, or damages the last. */
async function keptTables(damage) {
  const done = (request) => new Promise((give) => (request.onsuccess = () => give(request.result)));
  const database = await done(indexedDB.open('fanorona-tables'));
  const store = () => database.transaction('tables', 'readwrite').objectStore('tables');
  let image;
  while (!image) image = await done(store().get('house'));
  const last = image.at(-1);
  if (damage) await done(store().put(image.fill(last ^ 1, -1), 'house'));
  database.close();
  return last;
}

test('a mistake is followed from its game through to being known', async (t) => {
  const storage = storageOf('game', { mine: gameAlong({ ...TOO_FAR, turns: [] }) });
  const setUp = async (context) => {
    await watching(context);
    await context.clock.setFixedTime(new Date(2027, 0, 1, 12));
  };
  const player = await openAt(t, '#/play/game/mine', { storage, idleWork: true, setUp });
  const { page } = player;
  await player.playText('f3-f4A-e3W');
  await player.phase('over');
  await player.press(player.section('Learn'));
  async function begin() {
    await player.press(player.link(/1 turn to put right.*Jan\s1,\s2027/));
    await player.sees('Here you played f3-f4A-e3W');
  }
  async function solve(praise) {
    await player.playText('f3-f4A');
    await player.sees(praise);
    await player.press(player.link('Back to Learn').last());
    await player.sees('No more for today');
  }
  async function returnOn(day) {
    await page.clock.setFixedTime(new Date(2027, 0, day, 0, 5));
    await page.reload();
  }

  await begin();
  assert.equal(await page.locator(':focus').textContent(), 'Mistake 1 of 1');
  await player.sees(/Jan\s1,\s2027 · House/);
  await player.playText('f3-f4A-e3W');
  await player.sees('The chain went too far');
  await player.press(player.button('Try again'));
  await solve('It comes back tomorrow');
  await player.assertAccessible();
  for (const [day, praise] of [
    [2, 'It comes back in 2 days'],
    [4, 'It comes back in 5 days'],
    [9, 'It comes back in 14 days'],
    [23, 'You know this one now'],
  ]) {
    await returnOn(day);
    await begin();
    await solve(praise);
  }
  await player.sees('You know 1 of the 1');
  assert.ok(!(await page.evaluate(() => window.tasks)).includes('reviewTurn'));
});

test('a weakness is named with its count, and leads to its lesson and its puzzles', async (t) => {
  const player = await openAt(t, '#/learn', { storage: reviewedGames(Array(5).fill(TOO_FAR)) });
  await player.sees('Taking a chain too far 5 mistakes in 5 recent games');
  await player.assertAccessible();
  await player.press(player.link('Lesson Stopping early'));
  await player.sees('You may end a chain after any step');
  await player.page.goBack();
  await player.press(player.link('Puzzles Stop early'));
  await player.page.waitForURL(/puzzles\/stopEarly/);
});

test('idle work waits for the battery, the end of a game, the other tabs, and being in sight', async (t) => {
  const storage = storageOf('game', { mine: gameAlong(TOO_FAR) });
  const setUp = async (context) => {
    await watching(context);
    // The page asks whenever it has been quiet for long enough to work.
    await context.addInitScript(() => {
      window.battery = { charging: false, level: 0.1, asked: 0 };
      navigator.getBattery = async () => {
        window.battery.asked++;
        return window.battery;
      };
    });
  };
  const player = await openAt(t, '#/learn', { storage, idleWork: true, setUp });
  const { page } = player;
  async function assertResting() {
    for (let round = 0; round < 2; round++) {
      const asked = await page.evaluate(() => window.battery.asked);
      await page.keyboard.press('Shift');
      await page.waitForFunction((before) => window.battery.asked > before, asked);
    }
    assert.deepEqual(await page.evaluate(() => window.tasks), []);
  }
  await player.sees('Daily puzzle');
  await assertResting();

  await page.goto(`${site.server.url}#/`);
  await player.phase('player');
  await page.evaluate(() => Object.assign(window.battery, { charging: true }));
  await assertResting();

  await page.evaluate(() => {
    const held = new Promise((release) => Object.assign(window, { release }));
    void navigator.locks.request('fanorona idle', () => held);
  });
  await player.press(player.section('Learn'));
  await page.evaluate(async () => {
    while ((await navigator.locks.query()).pending.length === 0);
  });
  assert.deepEqual(await page.evaluate(() => window.tasks), []);

  // A page that is hidden gives up its place, and takes it again on coming back.
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, hidden);
  await setHidden(true);
  await page.evaluate(async () => {
    while ((await navigator.locks.query()).pending.length > 0);
    window.release();
  });
  await setHidden(false);
  await player.sees('1 turn to put right');
});

async function hintOf(player) {
  await player.press(player.button('Hint'));
  await player.sees('The master would play');
  assert.equal(await player.page.locator('.notice').count(), 0);
  return /would play (\S+)/.exec(await player.page.locator('main').textContent())[1].slice(0, 5);
}

test('solved tables are kept, and damaged or blocked ones only mean solving again', async (t) => {
  const ending = { rules: 'house', start: 'B8/9/9/9/WW7 w 0', turns: [] };
  const storage = storageOf('game', { mine: gameAlong(ending) });
  const player = await openAt(t, '#/play/game/mine', { storage });
  const { page } = player;
  const first = await hintOf(player);
  const sound = await page.evaluate(keptTables, true);
  await page.reload();
  assert.equal(await hintOf(player), first);
  while ((await page.evaluate(keptTables, false)) !== sound);

  // A later version's database cannot be opened by this one.
  await page.evaluate(() =>
    new Promise((give) => (indexedDB.open('fanorona-tables', 2).onsuccess = give)).then(() => {}),
  );
  await page.reload();
  assert.equal(await hintOf(player), first);
});

const SEVEN_STONES = { rules: 'house', start: 'B3B3B/9/9/9/W1W3W1W w 0', turns: [] };

/** Runs in the page. It notes which tasks each worker has, and the answers to those done ahead. */
function watchWorkers() {
  Object.assign(window, { workers: [], prepared: [] });
  window.Worker = class extends Worker {
    log = { kinds: [], isEnded: false };
    postMessage(message) {
      const { id, task } = message;
      if (!window.workers.includes(this.log)) window.workers.push(this.log);
      if (task) this.log.kinds.push(task.kind);
      if (task?.kind === 'prepare')
        this.addEventListener('message', ({ data }) => {
          if (data.id === id) window.prepared.push(data.answer);
        });
      super.postMessage(message);
    }
    terminate() {
      this.log.isEnded = true;
      super.terminate();
    }
  };
}

const untilPrepared = async (page, count = 1) => {
  await page.waitForFunction((least) => window.prepared.length >= least, count);
  return page.evaluate(() => window.prepared.at(-1));
};

const tasksByWorker = (page) => page.evaluate(() => window.workers.map(({ kinds }) => kinds));

test('a hint is worked out ahead, apart from the opponent, unless the battery is low', async (t) => {
  const game = { ...gameAlong(SEVEN_STONES), opponent: { kind: 'level', level: 8 } };
  const setUp = (context) => context.addInitScript(watchWorkers);
  const storage = storageOf('game', { mine: game });
  const player = await openAt(t, '#/play/game/mine', { storage, setUp });
  const { page } = player;
  assert.equal(await untilPrepared(page), false);
  const searched = await hintOf(player);
  await page.evaluate(keptTables, false);

  await page.reload();
  assert.equal(await untilPrepared(page), true);
  assert.equal(await hintOf(player), searched);
  assert.deepEqual(await tasksByWorker(page), [['prepare', 'hint']]);

  // Idle work is kept away by its lock, so that every worker is the game's.
  await page.addInitScript(() => {
    navigator.getBattery = async () => ({ charging: true, level: 1 });
    void navigator.locks.request('fanorona idle', () => new Promise(() => {}));
  });
  await page.reload();
  assert.equal((await untilPrepared(page)).turn, searched);
  assert.equal(await hintOf(player), searched);
  await player.playText(searched);
  const next = await untilPrepared(page, 2);
  await player.phase('player');
  assert.equal(await hintOf(player), next.turn.slice(0, 5));
  assert.deepEqual(await tasksByWorker(page), [['prepare', 'prepare'], ['turn']]);
  await page.goto(`${site.server.url}#/learn`);
  await page.waitForFunction(() => window.workers[0].isEnded);
});

test('hints come with no database, with a full disk, and in two tabs at once', async (t) => {
  const storage = storageOf('game', { mine: gameAlong(SEVEN_STONES) });
  const faults = [
    "Object.defineProperty(self, 'indexedDB', { value: undefined });",
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };",
    '',
  ];
  const hints = [];
  for (const fault of faults) {
    const setUp = (context) =>
      context.route('**/master-*.js', async (route) => {
        const body = fault + (await (await route.fetch()).text());
        await route.fulfill({ contentType: 'text/javascript', body });
      });
    const player = await openAt(t, '#/play/game/mine', { storage, setUp });
    const players = fault ? [player] : [player, await player.secondTab()];
    hints.push(...(await Promise.all(players.map(hintOf))));
  }
  assert.deepEqual(hints, Array(4).fill(hints[0]));
});
