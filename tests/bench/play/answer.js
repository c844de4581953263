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
/** How long a finger stays on the glass. */
const PRESS_MS = 80;

const [gameWasm, studyWasm] = await Promise.all([startGameWasm(), startStudyWasm()]);

/**
 * Runs in the page. A tap has two times: from the finger's landing to the frame in which its point
 * is lit, and from its lifting to the frame that shows its effect, such as a stone that moves. Each
 * runs until the browser says that the frame was shown, which it does for any that took 16 ms.
 */
function timeTaps() {
  const frame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })),
    );
  const taps = [];
  let tap;
  const observer = new MutationObserver(() => {
    tap.changed = true;
    observer.disconnect();
  });
  function onPress({ timeStamp }) {
    tap = { landed: timeStamp };
    const watched = document.querySelector('.pieces');
    observer.observe(watched, { subtree: true, childList: true, attributes: true });
  }
  async function onLift({ timeStamp }) {
    do await frame();
    while (!tap.changed && performance.now() < timeStamp + 2000);
    taps.push({ ...tap, lifted: timeStamp, painted: performance.now() });
  }
  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onLift);
  const events = [];
  new PerformanceObserver((list) => events.push(...list.getEntries())).observe({
    type: 'event',
    durationThreshold: 16,
  });
  window.times = () =>
    taps.map(({ landed, lifted, painted }) => {
      const shown = (from, until) =>
        events
          .filter(({ startTime }) => startTime > from - 1 && startTime < until - 1)
          .map(({ duration }) => duration);
      return {
        lit: Math.max(16, ...shown(landed, lifted)),
        effect: Math.max(painted - lifted, ...shown(lifted, painted)),
      };
    });
}

/** Looking at every frame would itself slow the page. */
const POLLING = { polling: 50 };

const isAtRest = () => !document.querySelector('.sliding');
const hasTurns = (count) => document.querySelectorAll('.moves .turn').length >= count;
const turnsOn = (page) => page.locator('.moves .turn').allTextContents();

/** Plays until the game is over or the taps are used up, and gives their times. */
async function playGame(player, devTools, rules, draw, most) {
  const { page } = player;
  let taps = 0;
  async function tap(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await Promise.all([
      devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints }),
      sleep(PRESS_MS).then(() =>
        devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
      ),
    ]);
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

function figureOf(taps, part) {
  const times = taps.map((tap) => tap[part]).sort((a, b) => a - b);
  const at = (share) => `${Math.round(times[Math.ceil(share * times.length) - 1])} ms`;
  return `${at(0.99)} at the 99th percentile (median ${at(0.5)}; ${times.length} taps)`;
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
        times.push(...(await playGame(player, devTools, rules, dice(game), TAPS - times.length)));
        await page.context().close();
      }
      rows.push(
        [`from a finger's landing to its point's lighting, in ${name}`, figureOf(times, 'lit')],
        [`from a finger's lifting to the tap's effect, in ${name}`, figureOf(times, 'effect')],
      );
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
  return rows;
}
