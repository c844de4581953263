// Times the first hint in an ending, on a first visit and a second, from the tap to its words.
//
// Chromium throttles a page's own thread and not its workers, and it is a worker that reads the tables
// and finds the turn. So the time spent waiting for the worker is noted, and a second figure
// multiplies it by six as well. The tap comes as soon as the button is there.
import { launchBrowser } from '../../support/browser.js';
import { gameAlong, storageOf } from '../../support/kept-games.js';
import { Player } from '../../support/player.js';
import { serve } from '../../support/program.js';

const RATE = 6;
const VISITS = Number(process.env.VISITS ?? 5);

/** The tables hold the first. The second needs a search, which ends in them. */
const ENDINGS = { 'four stones': 'B7B/9/9/9/2W3W2 w 0', 'seven stones': 'B3B3B/9/9/9/W1W3W1W w 0' };

/** Runs in the page. */
function timeHint() {
  return new Promise((resolve) => {
    const times = {};
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.task?.kind === 'hint') {
        const asked = performance.now();
        const { onmessage } = this;
        this.onmessage = (event) => {
          if (event.data.id === message.id) times.worker = performance.now() - asked;
          onmessage(event);
        };
      }
      post.call(this, message);
    };
    const tapped = performance.now();
    new MutationObserver(() => {
      if (document.querySelector('.suggestion'))
        requestAnimationFrame(() => resolve({ ...times, all: performance.now() - tapped }));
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

async function visit(context, url) {
  const player = new Player(await context.newPage());
  const { page } = player;
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: RATE });
  await page.goto(url);
  await player.button('Hint').waitFor({ timeout: 120_000 });
  const times = await page.evaluate(timeHint);
  await page.evaluate(untilTablesAreKept);
  await page.close();
  return times;
}

const median = (values) => Math.round(values.sort((a, b) => a - b)[values.length >> 1]);

export async function measure() {
  const [browser, server] = await Promise.all([launchBrowser(), serve()]);
  const rows = [];
  for (const rules of ['traditional', 'house'])
    for (const [name, start] of Object.entries(ENDINGS)) {
      const storage = storageOf('game', { ending: gameAlong({ rules, start, turns: [] }) });
      const { page } = await Player.open(browser, server.url, { storage, hurried: false });
      const context = page.context();
      await page.close();
      const url = `${server.url}#/play/game/ending`;
      const first = await visit(context, url);
      const later = [];
      while (later.length < VISITS) later.push(await visit(context, url));
      await context.close();
      const measured = median(later.map(({ all }) => all));
      const slowed = median(later.map(({ all, worker }) => all + (RATE - 1) * worker));
      rows.push([
        `the first hint with ${name}, ${rules} rules, on a second visit`,
        `${measured} ms with the page's thread throttled and its worker not; at most ${slowed} ms if the worker were too; ${Math.round(first.all)} ms on a first visit`,
      ]);
    }
  await Promise.all([browser.close(), server.stop()]);
  return rows;
}
