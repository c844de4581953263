import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAgainst } from '../support/choices.js';
import { gameAlong, storageOf, studyWasm } from '../support/kept-games.js';
import { aboutToWin, gameBefore, INTRODUCED, stored, usePage, WINS } from '../support/player.js';

const site = usePage();
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const record = async (player) => (await player.slot('game')).record;
const count = (player, selector) => player.page.locator(selector).count();
const selection = (player) =>
  player.page.locator('.point[aria-pressed]').getAttribute('data-point');

/** Here only f1 can land on f2, and i2 cannot capture. */
const IN_THE_MIDDLE = stored({ wins: WINS[0], game: gameBefore(WINS[1], 3) });

/** Runs in the page. From now on, no step that is being shown ends by itself. */
function stopSteps() {
  const wait = setTimeout;
  window.setTimeout = (action, ms) => (ms > 320 && ms < 3000 ? 0 : wait(action, ms));
}

const freeze = ({ page }) => page.evaluate(stopSteps);

async function middle(player, point) {
  const { x, y, width, height } = await player.point(point).boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

test('a landing point of one stone takes one tap, unless the tap may be an accident', async (t) => {
  const player = await site.open(t, { storage: IN_THE_MIDDLE, ...PHONE });
  const { page } = player;
  await player.phase('player');
  const before = await record(player);
  const shown = await player.pointsThat('one step from');
  assert.deepEqual(await player.pointsThat('one step from f1'), ['f2']);
  assert.equal(await count(player, '.pieces .shortcut'), shown.length);
  assert.equal(await count(player, '.ring.highlighted'), 7);

  const { x, y, width } = await middle(player, 'f2');
  const devTools = await page.context().newCDPSession(page);
  async function finger(seconds, ...path) {
    const timestamp = Date.now() / 1000 - seconds;
    for (const [i, at] of path.entries()) {
      const type = i === 0 ? 'touchStart' : 'touchMove';
      await devTools.send('Input.dispatchTouchEvent', { type, timestamp, touchPoints: [at] });
    }
    const end = { type: 'touchEnd', touchPoints: [], timestamp: timestamp + seconds };
    await devTools.send('Input.dispatchTouchEvent', end);
  }
  const accidents = {
    'another stone is selected': [() => player.step('h1', 'f2'), '.refused'],
    'a stone that cannot move was meant': [() => player.step('i2', 'f2'), '.aimed'],
    'a tap between points': [() => page.mouse.click(x + 0.47 * width, y), '.aimed'],
    'a swipe': [() => finger(0.1, { x, y }, { x, y: y + 40 }, { x, y: y + 90 }), '.shortcut'],
    'a held finger': [() => finger(0.8, { x, y }), '.aimed'],
  };
  for (const [name, [happen, mark]] of Object.entries(accidents)) {
    await page.evaluate(() => window.skipPause());
    await happen();
    await page.locator(mark).first().waitFor();
    assert.equal(await record(player), before, name);
    await page.keyboard.press('Escape');
  }
  await player.touch('f2');
  assert.match(await record(player), /f1-f2[AW]/);
});

test('the only stone that can move is selected, and tapping it does no harm', async (t) => {
  const url = `${site.server.url}#/analyse/traditional/B8_9_9_9_4W4.w.0`;
  const player = await site.open(t, { url });
  assert.equal(await selection(player), 'e1');
  await player.touch('e1');
  assert.equal(await selection(player), 'e1');
  await player.touch('e2');
  await player.sees('e1-e2');
  await player.touch('a4');
  await player.sees('a5-a4');
});

test('a tap ends a replay and selects, and not even a double tap plays', async (t) => {
  const player = await site.open(t, { hurried: false });
  const { page } = player;
  await freeze(player);
  await player.step('e2', 'e3');
  // The player's own step gives way to the reply.
  await player.touch('a1');
  await player.sees('Step 2 of 300');
  await player.touch('d2');
  await player.sees('Step 3 of 300');
  assert.equal(await selection(player), 'd2');

  const before = await record(player);
  const [landing] = await player.pointsThat('step here');
  await player.press(player.button('Show last turn'));
  await player.sees('Step 2 of 300');
  assert.equal(await count(player, '.sliding'), 1);
  await page.evaluate(() => window.skipPause());
  await player.point(landing).dblclick();
  await page.locator('.aimed').waitFor();
  assert.equal(await record(player), before);
  await player.touch(landing);
  assert.notEqual(await record(player), before);
});

test('the player’s own steps hold up no tap, not even after a refusal or at a choice', async (t) => {
  const storage = stored({ wins: WINS[0] + WINS[1], game: gameBefore(WINS[2], 3) });
  const player = await site.open(t, { storage, hurried: false });
  await freeze(player);
  await player.step('f1', 'f2');
  await player.step('f1', 'g3');
  await player.press(player.button(/^Withdraw/));
  assert.match(await record(player), /Chain "f1-f2A-g3W"/);
});

/** Runs in the page. It notes what is stored and shown as a stone begins to slide. */
function watchFirstSlide() {
  new MutationObserver(() => {
    if (!document.querySelector('.sliding')) return;
    window.atFirstSlide ??= {
      isStored: localStorage['fanorona.game'].includes('f1-f2'),
      clock: document.querySelector('.clock').textContent,
    };
  }).observe(document.querySelector('.pieces'), { subtree: true, childList: true });
}

test('a finger’s step is stored, then shown on the board, and then around it', async (t) => {
  const player = await site.open(t, { storage: IN_THE_MIDDLE, ...PHONE, hurried: false });
  const { page } = player;
  await player.phase('player');
  await freeze(player);
  await player.point('f1').tap();
  await page.locator('[data-point="f1"][aria-pressed]').waitFor();
  const clock = await page.locator('.clock').textContent();
  await page.evaluate(watchFirstSlide);
  await player.point('f2').tap();
  await page.locator('.clock').filter({ hasNotText: clock }).waitFor();
  assert.deepEqual(await page.evaluate(() => window.atFirstSlide), { isStored: true, clock });
  assert.ok((await player.pointsThat('empty')).includes('f1'));
});

test('a tap for a chain that has just ended plays no step for the friend beside you', async (t) => {
  const line = { rules: 'traditional', start: '', turns: [] };
  const record = studyWasm.sessionStart(line, undefined, 0, 0).saved;
  const shared = gameAlong(line, { opponent: { kind: 'person' }, record });
  const url = `${site.server.url}#/play/game/shared`;
  const player = await site.open(t, { url, storage: storageOf('game', { shared }), ...PHONE });
  await player.phase('player');
  const devTools = await player.page.context().newCDPSession(player.page);
  const touch = (type, timestamp, ...touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, timestamp, touchPoints });
  // The taps are stamped half a second on, and all with one instant, however slow the machine.
  const instant = Date.now() / 1000 + 0.5;
  for (const point of ['e2', 'e3', 'e5']) {
    const { x, y } = await middle(player, point);
    await touch('touchStart', instant, { x, y });
    await touch('touchEnd', instant);
  }
  await player.page.locator('.aimed').waitFor();
  assert.match((await player.bodies('game')).shared.record, /Result "\*"]\s+1\. e2-e3A \*/);
  assert.equal(await selection(player), 'f4');
});

test('a clock runs on while a turn is shown again', async (t) => {
  const player = await site.open(t, { url: `${site.server.url}#/play/new` });
  await playAgainst(player, 'A friend here', '3+2');
  await player.step('e2', 'e3');
  await player.page.locator('.moves .turn').waitFor();
  await player.page.locator('.sliding').waitFor({ state: 'detached' });
  await freeze(player);
  await player.press(player.button('Show last turn'));
  const clock = player.page.locator('.black').getByRole('timer');
  await clock.filter({ hasNotText: await clock.textContent() }).waitFor();
  assert.equal(await count(player, '.sliding'), 1);
});

/** Runs in the page. */
function listen() {
  window.felt = { sounds: 0, pulses: 0 };
  AudioBufferSourceNode.prototype.start = () => window.felt.sounds++;
  AudioBufferSourceNode.prototype.stop = () => {};
  navigator.vibrate = (pattern) => pattern !== 0 && ++window.felt.pulses > 0;
}

test('a win is heard, felt and danced, as far as mute and reduced motion allow', async (t) => {
  const { storage, win } = aboutToWin(0);
  const loud = { 'fanorona.profile': INTRODUCED.replace('"muted":true', '"muted":false') };
  for (const [options, expected] of [
    [{ storage: { ...storage, ...loud } }, [true, true, 'dance']],
    [{ storage: { ...storage, ...loud }, reducedMotion: 'reduce' }, [true, false, 'none']],
    [{ storage }, [false, false, 'dance']],
  ]) {
    const player = await site.open(t, { ...options, setUp: (it) => it.addInitScript(listen) });
    await win(player);
    const stone = player.page.locator('.celebrating .winner').first();
    const found = await stone.evaluate((element) => [
      window.felt.sounds > 10,
      window.felt.pulses > 0,
      getComputedStyle(element).animationName,
    ]);
    assert.deepEqual(found, expected);
  }
});
