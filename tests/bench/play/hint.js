// Times the first hint in an ending, on a first visit and a second, from the tap to its words. The tap
// comes as soon as the button is there, or after a pause.
//
// Chromium throttles a page's own thread and not its workers, and it is a worker that reads the tables
// and finds the turn. So a second figure stretches all the worker's time by six, from its first
// task to its hint. That includes what it did before the tap.
import { setTimeout } from 'node:timers/promises';
import { launchBrowser } from '../../support/browser.js';
import { gameAlong, storageOf } from '../../support/kept-games.js';
import { Player } from '../../support/player.js';
import { serve } from '../../support/program.js';

const RATE = 6;
const PAUSE_MS = 2000;
const VISITS = Number(process.env.VISITS ?? 5);

/** The tables hold the first. The second needs a search, which ends in them. */
const ENDINGS = { 'four stones': 'B7B/9/9/9/2W3W2 w 0', 'seven stones': 'B3B3B/9/9/9/W1W3W1W w 0' };

/** Runs in a worker, before its own script. It tells the page when it began, and when it had a hint. */
function reportWork() {
  const now = () => performance.timeOrigin + performance.now();
  let began;
  addEventListener('message', () => (began ??= now()));
  const post = self.postMessage;
  let work;
  self.postMessage = (message) => {
    if (message.answer?.turn) work ??= { began, ended: now() };
    post({ ...message, work });
  };
}

/** Runs in the page. */
function noteWork() {
  window.Worker = class extends Worker {
    constructor(file) {
      super(file);
      this.addEventListener('message', ({ data }) => (window.work ??= data.work));
    }
  };
}

/** Runs in the page. */
function timeHint() {
  return new Promise((resolve) => {
    const now = () => performance.timeOrigin + performance.now();
    const tapped = now();
    new MutationObserver(() => {
      if (document.querySelector('.suggestion'))
        requestAnimationFrame(() => resolve({ ...window.work, tapped, all: now() - tapped }));
    }).observe(document, { subtree: true, childList: true });
    const isHint = (button) => (button.ariaLabel ?? button.textContent) === 'Hint';
    [...document.querySelectorAll('button')].find(isHint).click();
  });
}

/** Runs in the page. */
async function untilTablesAreKept() {
  const done = (request) => new Promise((give) => (request.onsuccess = () => give(request.result)));
  const database = await done(indexedDB.open('fanorona-tables'));
  while (!(await done(database.transaction('tables').objectStore('tables').count())));
  database.close();
}

async function watchWorkers(context) {
  await context.addInitScript(noteWork);
  let script;
  await context.route('**/master-*.js', async (route) => {
    script ??= await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/javascript', body: `(${reportWork})();${script}` });
  });
}

async function visit(context, url, pauseMs = 0) {
  const player = new Player(await context.newPage());
  const { page } = player;
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: RATE });
  await page.goto(url);
  await player.button('Hint').waitFor({ timeout: 120_000 });
  await setTimeout(pauseMs);
  const times = await page.evaluate(timeHint);
  await page.evaluate(untilTablesAreKept);
  await page.close();
  return times;
}

const median = (values) => Math.round(values.sort((a, b) => a - b)[values.length >> 1]);

function withSlowWorker({ began, ended, tapped, all }) {
  const waitUntil = (time) => Math.max(time - tapped, 0);
  return all - waitUntil(ended) + waitUntil(began + RATE * (ended - began));
}

async function timeVisits(context, url, pauseMs) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await visit(context, url, pauseMs));
  const measured = median(visits.map(({ all }) => all));
  const slowed = median(visits.map(withSlowWorker));
  return `${measured} ms with the page's thread throttled and its worker not; ${slowed} ms if the worker were too`;
}

export async function measure() {
  const [browser, server] = await Promise.all([launchBrowser(), serve()]);
  const rows = [];
  for (const rules of ['traditional', 'house'])
    for (const [name, start] of Object.entries(ENDINGS)) {
      const storage = storageOf('game', { ending: gameAlong({ rules, start, turns: [] }) });
      const { page } = await Player.open(browser, server.url, {
        storage,
        hurried: false,
        idleWork: true,
        setUp: watchWorkers,
      });
      const context = page.context();
      await page.close();
      const url = `${server.url}#/play/game/ending`;
      const first = await visit(context, url);
      const hint = `the first hint with ${name}, ${rules} rules`;
      rows.push(
        [`${hint}, on a first visit`, `${Math.round(first.all)} ms`],
        [`${hint}, on a second visit`, await timeVisits(context, url, 0)],
        [
          `${hint}, on a second visit, after ${PAUSE_MS} ms`,
          await timeVisits(context, url, PAUSE_MS),
        ],
      );
      await context.close();
    }
  await Promise.all([browser.close(), server.stop()]);
  return rows;
}
