// The one file's size, and the time from opening it until a newcomer's first step shows on the board.
import { launchBrowser } from '../../support/browser.js';
import { copyOfOneFile, ONE_FILE } from '../../support/one-file.js';

const OPENINGS = 7;
const SLOWER = 6;

/** Runs in the page. It plays as soon as it can, and gives the time at which that has been drawn. */
function stepAtOnce() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  async function shown(selector) {
    while (!document.querySelector(selector)) await frame();
    return document.querySelector(selector);
  }
  window.stepped = (async () => {
    await shown('[data-phase="player"] .point');
    await frame();
    const ready = performance.now();
    (await shown('[data-point="d3"]')).click();
    await shown('[data-phase]:not([data-phase="player"])');
    await frame();
    return { ready, played: performance.now() };
  })();
}

export async function measure() {
  const times = [];
  for (let i = 0; i < OPENINGS; i++) {
    const browser = await launchBrowser();
    const page = await browser.newPage({ viewport: { width: 360, height: 640 }, offline: true });
    // The first file that is opened starts a process, which the throttle would not follow into.
    await page.goto(copyOfOneFile(''));
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
    await page.addInitScript(stepAtOnce);
    await page.goto(copyOfOneFile());
    times.push(await page.evaluate('stepped'));
    await browser.close();
  }
  const figure = (name) => {
    const sorted = times.map((time) => (time[name] / 1000).toFixed(2)).sort((a, b) => a - b);
    return `${sorted[OPENINGS >> 1]} s, and at most ${sorted.at(-1)} s`;
  };
  const where = `CPU ÷${SLOWER}, median of ${OPENINGS}`;
  return [
    ['the one file', `${(ONE_FILE.length / 1e6).toFixed(2)} MB`],
    [`from opening it until the first move can be made, ${where}`, figure('ready')],
    [`until that move is drawn, ${where}`, figure('played')],
  ];
}
