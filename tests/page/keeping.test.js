import assert from 'node:assert/strict';
import { test } from 'node:test';
import { aboutToWin, gameBefore, stored, usePage, WINS, whiteTurns } from '../support/player.js';
import { data, gamesOf } from '../support/program.js';

const site = usePage();
const cardNew = (player) => player.card().getByRole('button', { name: 'New' });
const everything = (player) => player.page.evaluate(() => ({ ...localStorage }));

/** Holds back the worker's questions until the page calls release(). */
const slowWorker = (context) =>
  context.addInitScript(() => {
    const held = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    window.release = () => held.splice(0).map((send) => send());
  });

const fillStorage = (player) =>
  player.page.evaluate(() => {
    for (let size = 1 << 22, i = 0; size >= 1; i++) {
      try {
        localStorage.setItem(`filler${i}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
    for (let more = 'x'; more.length < 20; more += 'x') {
      try {
        localStorage.setItem('prepared', more);
      } catch {}
    }
  });

test('a reload after every tap changes nothing, and the win counts once', async (t) => {
  const player = await site.open(t);
  for (const steps of whiteTurns(WINS[0])) {
    for (const { from, to, capture } of steps) {
      await player.phase('player');
      await player.step(from, to);
      await player.page.reload();
      await player.phase('player', 'choice', 'over');
      if (!(await player.button('Cancel').isVisible())) continue;
      await player.page.locator(`.button.${capture}`).click();
      await player.page.reload();
    }
    await player.phase('player', 'over');
    if (await player.button('End turn').isVisible()) await player.button('End turn').click();
  }
  await player.sees('You win');
  await player.page.reload();
  await player.sees('Streak 1');
  assert.equal(gamesOf((await player.slot('wins')).record).length, 1);
});

test('a reload while the computer thinks gets the same reply', async (t) => {
  const player = await site.open(t, { setUp: slowWorker });
  await player.step('e2', 'e3');
  await player.page.reload();
  await player.sees('The computer is thinking');
  await player.page.evaluate(() => release());
  await player.phase('player');
  assert.match((await player.slot('game')).record, /1\. e2-e3A d4-e5W-e4A \*/);
});

test('a reload does not escape a loss that is still being shown', async (t) => {
  const [wins, loss] = gamesOf(data('runs/win-then-loss.fgn'));
  const turns = whiteTurns(loss);
  const player = await site.open(t, {
    hurried: false,
    storage: stored({ wins, game: gameBefore(loss, turns.length) }),
  });
  await player.step(turns.at(-1)[0].from, turns.at(-1)[0].to);
  await player.sees('The computer is playing');
  assert.match((await player.slot('game')).record, /0-1/);
  await player.page.reload();
  await player.sees('You lose');
});

test('a reply to an abandoned game is dropped', async (t) => {
  const player = await site.open(t, { setUp: slowWorker });
  await player.step('e2', 'e3');
  await player.button('New').click();
  await player.page.evaluate(() => release());
  await player.step('d2', 'e3');
  await player.page.evaluate(() => release());
  await player.phase('player');
  assert.match((await player.slot('game')).record, /1\. d2-e3A \S+ \*/);
});

test('the computer waits while the page is hidden', async (t) => {
  const player = await site.open(t);
  const hide = (hidden) =>
    player.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await hide(true);
  await player.step('e2', 'e3');
  await player.page.waitForTimeout(300);
  assert.match((await player.slot('game')).record, /1\. e2-e3A \*/);
  await hide(false);
  await player.sees('Step 3 of 300');
});

test('a second tab follows the first, and its win counts once', async (t) => {
  const { storage, win } = aboutToWin(1);
  const first = await site.open(t, { storage });
  const second = await first.secondTab();
  await second.phase('player');
  await win(first);
  await second.sees('You win');
  await cardNew(second).click();
  await first.sees('Step 0 of 300');
  await first.sees('Streak 2');
});

test('a tab that missed the news cannot play from its old board', async (t) => {
  const deaf = (context) =>
    context.addInitScript(() =>
      addEventListener('storage', (event) => event.stopImmediatePropagation()),
    );
  const first = await site.open(t, { setUp: deaf });
  const second = await first.secondTab();
  await second.point('f2').click();
  await first.playTurn(whiteTurns(WINS[0])[0]);
  await second.point('e3').click();
  await second.sees('Step 3 of 300');
  assert.match((await second.slot('game')).record, /1\. e2-e3A d4-e5W-e4A \*/);
});

test('a page back from the back/forward cache shows what was stored meanwhile', async (t) => {
  const player = await site.open(t);
  await player.sees('Best 0');
  await player.page.evaluate(() => {
    // A page hears no event for its own write, as it hears none while it is put away.
    const key = 'fanorona.first/profile/';
    localStorage[key] = localStorage[key].replace('"best":0', '"best":7');
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  });
  await player.sees('Best 7');
});

test('saving a run asks the browser not to evict it, and does without', async (t) => {
  const player = await site.open(t, { storage: stored({ wins: WINS[0] }) });
  await player.page.evaluate(() => {
    navigator.storage.persist = () => {
      window.asked = true;
      return Promise.reject(new TypeError('storage is disabled'));
    };
  });
  await player.saveAs('Rabe');
  assert.equal(Object.keys(await player.bodies('hall')).length, 1);
  assert.ok(await player.page.evaluate(() => window.asked));
});

test('with storage full the resume point is dropped, and the wins stay saveable', async (t) => {
  const player = await site.open(t, {
    storage: stored({ wins: WINS[0], game: gameBefore(WINS[1], 2) }),
  });
  await player.phase('player');
  await fillStorage(player);
  await player.step('f2', 'e3');
  await player.sees('This game cannot be kept');
  assert.equal(await player.slot('game'), null);
  await player.button('End turn').waitFor();

  await player.page.reload();
  await player.sees('This run cannot go on');
  await player.saveAs('Rabe');
  await player.sees('cannot keep the run');
  assert.match(await player.downloadFrom(player.button('Download')), /g3-f4A 1-0\n$/);
});

test('with storage blocked the game still plays', async (t) => {
  const block = (context) =>
    context.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      }),
    );
  const player = await site.open(t, { setUp: block });
  await player.button('Skip').click();
  await player.sees('This game cannot be kept');
  await player.playGame(WINS[0]);
  await player.press(cardNew(player));
  await player.sees('Best 1');
  await player.sees('Streak 1');
});

test('damaged data is set aside, and what is sound is kept', async (t) => {
  const storage = {
    ...stored({ wins: WINS[0], game: '[Seed "1"] 1. a1-a9' }),
    'fanorona.hall': '{"version":1,"runs":[{',
  };
  const player = await site.open(t, { storage });
  await player.sees('has been set aside');
  await player.sees('win in a row', player.card());
  const aside = Object.entries(await everything(player)).filter(([key]) => key.includes('damaged'));
  assert.deepEqual(
    aside.map(([, text]) => text).sort(),
    [storage['fanorona.game'], storage['fanorona.hall']].sort(),
  );
  assert.match(await player.downloadFrom(player.button('Download')), /a1-a9/);
});

test('a damaged document in IndexedDB is set aside once, and can be downloaded', async (t) => {
  const player = await site.open(t, { url: `${site.server.url}#/puzzles` });
  await player.sees('Your rating is');
  await player.page.evaluate(async () => {
    const request = indexedDB.open('fanorona-documents');
    await new Promise((done) => request.addEventListener('success', done));
    const transaction = request.result.transaction('documents', 'readwrite');
    transaction.objectStore('documents').put({ edits: 'torn' }, 'first/puzzle/a');
    await new Promise((done) => transaction.addEventListener('complete', done));
  });
  await player.page.reload();
  assert.match(await player.downloadFrom(player.button('Download')), /torn/);
  await player.page.reload();
  await player.sees('Your rating is');
  assert.equal(await player.page.locator('.notice').count(), 0);
});

test('data from a newer version is left alone', async (t) => {
  const storage = { ...stored({ wins: WINS[0] }), 'fanorona.game': '{"version":2}' };
  const player = await site.open(t, { storage });
  await player.sees('from a newer version');
  await cardNew(player).click();
  await player.press(player.button('Start again'));
  await player.step('e2', 'e3');
  const now = await everything(player);
  for (const key of ['fanorona.game', 'fanorona.wins']) assert.equal(now[key], storage[key]);
});

test('what the first version stored opens whole', async (t) => {
  const player = await site.open(t, { storage: JSON.parse(data('formats/browser-1.json')) });
  await player.button('Approach ×2').waitFor();
  await player.sees('Best 3');
  await player.page.goto(`${site.server.url}#/hall/device`);
  await player.sees('Hélène');
  assert.equal(gamesOf(await player.downloadFrom(player.button(/^Download/))).length, 3);
  assert.equal(await player.page.locator('.notice').count(), 0);
});

test('the page says so if the core or the worker fails to load', async (t) => {
  const without = (pattern) => ({
    setUp: (context) => context.route(pattern, (route) => route.abort()),
  });
  await (await site.open(t, without('**/*.wasm'))).sees('The game could not be loaded');
  const player = await site.open(t, without('**/opponent-*.js'));
  await player.sees('worker failed to load');
  await player.step('e2', 'e3');
  await player.sees('Step 3 of 300');
});
