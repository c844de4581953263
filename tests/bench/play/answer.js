// Times the answer to a finger's taps, on a phone's screen with the CPU throttled six times. The
// novice plays with the sound on, and begins every other turn while the opponent's is being shown.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../../support/browser.js';
import { dice, noviceTurn } from '../../support/novice.js';
import { INTRODUCED, Player } from '../../support/player.js';
import { serve } from '../../support/program.js';
import { startGameWasm, startStudyWasm } from '../../support/source.js';

/** In each of the two games. */
const TAPS = Number(process.env.TAPS ?? 300);
/** A quick player's, which is just too slow for a double tap. */
const BETWEEN_TAPS_MS = 420;

const [gameWasm, studyWasm] = await Promise.all([startGameWasm(), startStudyWasm()]);

/**
 * Runs in the page. A tap is timed from the finger's landing until the frame after the click has
 * changed the board is painted, or until the browser says that it was shown, if that is later.
 */
function timeTaps() {
  const frame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })),
    );
  const taps = [];
  let changed = false;
  const observer = new MutationObserver(() => (changed = true));
  function onPress({ timeStamp, target }) {
    changed = false;
    const everything = { subtree: true, childList: true, attributes: true };
    observer.observe(
      document.querySelector(target.matches('.point') ? '.pieces' : 'main'),
      everything,
    );
    window.answered = new Promise((resolve) => {
      async function onClick() {
        do await frame();
        while (!changed && performance.now() < timeStamp + 2000);
        taps.push({ start: timeStamp, end: performance.now() });
        resolve();
      }
      addEventListener('click', onClick, { once: true });
    });
  }
  addEventListener('pointerdown', onPress, true);
  const events = [];
  new PerformanceObserver((list) => events.push(...list.getEntries())).observe({
    type: 'event',
    durationThreshold: 16,
  });
  window.times = () =>
    taps.map(({ start, end }) => {
      const own = events.filter(({ startTime }) => startTime >= start && startTime <= end);
      return Math.max(end, ...own.map(({ startTime, duration }) => startTime + duration)) - start;
    });
}

/** Looking at every frame would itself slow the page. */
const POLLING = { polling: 50 };

const isAtRest = () => !document.querySelector('.sliding');
const hasTurns = (count) => document.querySelectorAll('.moves .turn').length >= count;
const turnsOn = (page) => page.locator('.moves .turn').allTextContents();

/** Plays until the game is over or the taps are used up, and gives their times. */
async function playGame(player, rules, draw, most) {
  const { page } = player;
  let taps = 0;
  async function tap(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.evaluate(() => window.answered);
    taps++;
    await sleep(BETWEEN_TAPS_MS);
  }
  await page.evaluate(timeTaps);
  for (let played = 0; taps < most; played += 2) {
    await page.waitForFunction(hasTurns, played, POLLING);
    const line = { rules, start: '', turns: await turnsOn(page) };
    const view = studyWasm.view(line);
    if (view.phase === 'over') break;
    const { steps, text } = noviceTurn(gameWasm, rules, view.position, draw);
    if (played % 4 === 0) await page.waitForFunction(isAtRest, null, POLLING);
    // A tap on the stone that is selected already has nothing to change.
    if (view.legal.some(({ from }) => from !== steps[0].from) || !(await page.evaluate(isAtRest)))
      await tap(player.point(steps[0].from));
    else await sleep(BETWEEN_TAPS_MS);
    for (const { to, capture } of steps) {
      await tap(player.point(to));
      const choice = page.locator(`.button.${capture}`);
      if (await choice.count()) await tap(choice);
    }
    if (await page.locator('.in-chain').count()) await tap(page.locator('.in-chain .primary'));
    if (studyWasm.view({ ...line, turns: [...line.turns, text] }).phase === 'over') break;
  }
  return page.evaluate(() => window.times());
}

const GAMES = {
  'the streak game': { rules: 'house', address: '' },
  'a game against the Chick': { rules: 'traditional', address: '#/play/new/1/traditional' },
};

export async function measure() {
  const [browser, server] = await Promise.all([launchBrowser(), serve()]);
  const storage = { 'fanorona.profile': INTRODUCED.replace('"muted":true', '"muted":false') };
  const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true };
  const rows = [];
  try {
    for (const [name, { rules, address }] of Object.entries(GAMES)) {
      const times = [];
      for (let game = 0; times.length < TAPS; game++) {
        const options = { ...phone, isMobile: true, storage, hurried: false };
        const player = await Player.open(browser, server.url + address, options);
        const { page } = player;
        if (address) await player.button('Start').click();
        await player.phase('player');
        const devTools = await page.context().newCDPSession(page);
        await devTools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
        times.push(...(await playGame(player, rules, dice(game), TAPS - times.length)));
        await page.context().close();
      }
      times.sort((a, b) => a - b);
      const at = (share) => `${Math.round(times[Math.ceil(share * times.length) - 1])} ms`;
      rows.push([
        `from a tap to a visible answer in ${name}, 99th percentile`,
        `${at(0.99)} (median ${at(0.5)}, slowest ${at(1)}; ${times.length} taps)`,
      ]);
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
  return rows;
}
