// Works the page at random, in two tabs, and remembers what it typed and earned.
// The seed fixes its choices, but the computer's timing still varies.
import { data } from './program.js';

const KEYS = ['Tab', 'Enter', ' ', 'Escape', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'Home', 'End'];
const TEXTS = ['Rabe', '', '<b>é\u202e', '1. e2-e3A f4-e5W', '8B/9/9/9/W8 w', 'e2-e3', '2'];
const FILES = [
  ...['runs/run-of-3.fgn', 'formats/export-1.json', 'records/boardspace.sgf'],
  'formats/collection-1.fgn',
];
const ADDRESSES = [
  ...['', '', '', 'play', 'play/new', 'puzzles/rated', 'lessons/bait', 'watch/1', 'review/streak'],
  ...[
    'review/house/start/e2-e3A.d4-e5W-e4A.d2-e3A-d4A/retry',
    'analyse/dimy/9_9',
    'puzzles/trap/0',
  ],
  ...['practise/1', 'practise/x/y', 'lessons/first-win', 'history/x/won', 'progress', 'daily'],
  ...[
    'path',
    'tradition',
    'play/new/1/telo',
    'lessons/telo-stepping/2',
    'lessons/holding',
    'run/1',
    'hall/2',
  ],
  ...['explore', 'explore/drill/house/black', 'explore/house/x', 'play/from/dimy/start/c2-c3A'],
  ...['study', 'analyse', 'edit', 'edit/new', 'analyse/game/x', 'review/game/x/retry/9'],
  ...['collection/x', 'shared/x/y', 'you/class', 'you/class/x', 'you/card/x', 'projector'],
  ...['nowhere/%', 'watch/x', 'hall/device', 'review/house/start/0-1/white', 'constructor'],
];

/** How many actions in a hundred are of each kind. The rest are taps. */
const SHARES = {
  ...{ reload: 3, back: 1, connection: 1, address: 2, key: 2, anywhere: 1 },
  ...{ otherTab: 5, storage: 5, comment: 7, winGame: 3, learn: 1, chapter: 2 },
};
const RARE = Object.entries(SHARES).flatMap(([kind, share]) => Array(share).fill(kind));

const BOARDS = ['', '/traditional/start/e2-e3A.f4-e5W', '/dimy', '/house/start/d2-e3A'];

/** Each is one character, so that later typing cannot split it. Nothing else on the page has them. */
const tokenOf = (number) => String.fromCodePoint(0x4e00 + number);

/** Runs before the page. `name` outlasts a reload, and lists the stores that refuse every write. */
export function prepareTab() {
  const [{ setItem }, { put }] = [Storage.prototype, IDBObjectStore.prototype];
  Storage.prototype.setItem = function (...given) {
    if (name.includes('local')) throw new DOMException('full', 'QuotaExceededError');
    setItem.apply(this, given);
  };
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    request.addEventListener(
      'success',
      () => name.includes('indexed') && request.transaction?.abort(),
    );
    return request;
  };
  // What is deleted on purpose is not lost, so the buttons that delete are kept out of reach.
  const deletes =
    'button:has([d^="M5 7h14"]), :is(.analysis, .collection, .study-place) dialog .danger';
  addEventListener(
    'click',
    (event) => event.target.closest(deletes) && event.stopPropagation(),
    true,
  );
  // A notice can be dismissed, so only the page's timer shows that a write is still to be tried again.
  const [wait, cancel] = [setTimeout, clearTimeout];
  window.retries = new Set();
  window.setTimeout = (action, ms) => {
    if (ms !== 3000) return wait(action, ms);
    const timer = wait(async () => {
      await action();
      window.retries.delete(timer);
    }, 200);
    window.retries.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => {
    window.retries.delete(timer);
    cancel(timer);
  };
}

/** Runs in the page: the middle of each control that a finger can reach, by kind. */
function survey() {
  const stones = [...document.querySelectorAll('.stone')].map((stone) =>
    stone.getBoundingClientRect(),
  );
  const offerOf = (point) => {
    const { left, right, top, bottom } = point.getBoundingClientRect();
    const isUnder = ({ x, y, width, height }) =>
      x + width / 2 > left &&
      x + width / 2 < right &&
      y + height / 2 > top &&
      y + height / 2 < bottom;
    return point.matches('.live') && (stones.some(isUnder) ? 'stone' : 'step');
  };
  const spots = { step: [], stone: [], control: [] };
  for (const element of document.querySelectorAll(
    'a[href], button, label, select, input, textarea',
  )) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const spot = { x: x + width / 2, y: y + height / 2, html: element.outerHTML.slice(0, 120) };
    if (!element.contains(document.elementFromPoint(spot.x, spot.y))) continue;
    const kind = element.matches('.point') ? offerOf(element) : 'control';
    const copies = element.matches('main .primary, dialog .primary') ? 4 : 1;
    for (let i = 0; i < copies; i++) spots[kind]?.push(spot);
  }
  return JSON.stringify(spots);
}

/** Unlike `evaluate`, this outlasts a reload that a tap has set off. `probe` gives JSON. */
export const look = async (page, probe) =>
  JSON.parse(await (await page.waitForFunction(probe)).jsonValue());

export class Monkey {
  /** What it did, for the report of a failure. */
  trail = [];
  offline = false;
  failing = '';
  /** What must be found at the end: the texts of comments, players' names, and lessons. */
  done = { comments: [], names: [], lessons: [] };
  tokens = 0;

  /** The context must run `prepareTab`. */
  constructor(tabs, url, seed) {
    Object.assign(this, { tabs, page: tabs[0], url, state: seed });
    for (const tab of tabs)
      tab.on('filechooser', (chooser) => {
        const buffer = Buffer.from(data(this.pick(FILES)));
        chooser.setFiles({ name: 'file', mimeType: 'text/plain', buffer }).catch(() => {});
      });
  }

  random() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  pick = (choices) => choices[Math.floor(this.random() * choices.length)];

  /** Does one thing, and gives its kind. */
  async act() {
    const kind = RARE[Math.floor(this.random() * 100)] ?? 'tap';
    this.trail.push(`${kind} ${(await this[kind]()) ?? ''}`);
    if (!this.page.url().startsWith(`${this.url}#`) && this.page.url() !== this.url)
      await this.page.goto(this.url);
    return kind;
  }

  async tap() {
    const { step, stone, control } = await look(this.page, survey);
    const onBoard = step.length > 0 ? step : stone;
    const spot = this.pick(onBoard.length > 0 && this.random() < 0.88 ? onBoard : control);
    if (!spot) return this.key();
    if (spot.html.startsWith('<select')) {
      await this.page.evaluate(
        ([{ x, y }, share]) => {
          const select = document.elementFromPoint(x, y);
          select.selectedIndex = Math.floor(share * select.length);
          select.dispatchEvent(new Event('change', { bubbles: true }));
        },
        [spot, this.random()],
      );
    } else {
      await this.touch(spot);
      if (/^<(input|textarea)/.test(spot.html)) await this.append(this.pick(TEXTS));
    }
    return spot.html;
  }

  async append(text) {
    await this.page.keyboard.press('Control+End');
    await this.page.keyboard.insertText(text);
  }

  touch({ x, y }) {
    return this.page.viewportSize().width < 900
      ? this.page.touchscreen.tap(x, y)
      : this.page.mouse.click(x, y);
  }

  anywhere() {
    const { width, height } = this.page.viewportSize();
    return this.touch({ x: this.random() * width, y: this.random() * height });
  }

  async key() {
    const key = this.pick(KEYS);
    await this.page.keyboard.press(key);
    return key;
  }

  /** What localStorage refuses is kept only while the page stays open, as the page says. */
  async beforeLeaving() {
    if (this.failing.includes('local')) await this.fail('');
  }

  async reload() {
    await this.beforeLeaving();
    await this.page.reload();
  }

  async back() {
    await this.beforeLeaving();
    await this.page.goBack({ waitUntil: 'commit' });
  }

  async connection() {
    this.offline = !this.offline;
    await this.page.context().setOffline(this.offline);
    return this.offline ? 'off' : 'on';
  }

  async address() {
    const address = this.pick(ADDRESSES);
    await this.page.goto(`${this.url}#/${address}`);
    return address;
  }

  async otherTab() {
    const front = this.tabs.find((tab) => tab !== this.page);
    for (const tab of this.tabs)
      await tab.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, tab !== front);
    this.page = front;
    await front.bringToFront();
  }

  storage() {
    return this.fail(this.failing ? '' : this.pick(['local', 'indexed', 'local indexed']));
  }

  async fail(stores) {
    this.failing = stores;
    for (const tab of this.tabs)
      await tab.waitForFunction((text) => Object.assign(window, { name: text }) !== null, stores);
    for (const tab of stores ? [] : this.tabs)
      await tab.waitForFunction(() => window.retries.size === 0);
    return stores;
  }

  /** It goes by another screen, which ends any open chain or dialog. */
  async visit(address, shown) {
    for (const [hash, selector] of [
      ['you', 'main.you'],
      [address, shown],
    ]) {
      await this.page.goto(`${this.url}#/${hash}`);
      await this.page.locator(selector).waitFor();
    }
  }

  async press(...selectors) {
    for (const selector of selectors)
      await this.page.locator(selector).first().dispatchEvent('click');
  }

  step = (...points) => this.press(...points.map((point) => `.live[data-point="${point}"]`));

  /** The dialog is left open, for whatever comes next. */
  async comment() {
    const board = this.pick([...BOARDS, ...(this.lastGame ? [this.lastGame, this.lastGame] : [])]);
    await this.visit(`analyse${board}`, 'main.analysis');
    return `${board} ${await this.typeComment()}`;
  }

  async typeComment() {
    await this.press('button:has([d^="M4.5 5.5h15"])');
    await this.page.locator('dialog textarea[maxlength]').focus();
    const token = tokenOf(this.tokens++);
    await this.append(`\n\n${token}`);
    this.done.comments.push(token);
    return token;
  }

  /** Makes a collection, comments on its chapter, and stops at its list or in the chapter. */
  async chapter() {
    await this.visit('study', 'main.study-place');
    await this.press('.shelf-head button');
    await this.page.locator('dialog input').fill('Rabe');
    await this.press('dialog .primary', '.collection > .actions button', 'dialog .menu button');
    await this.page.locator('.chapter-line').waitFor();
    const token = await this.typeComment();
    await this.press('.chapter-line', ...this.pick([[], ['.chapters a']]));
    return token;
  }

  async winGame() {
    const token = tokenOf(this.tokens++);
    await this.visit('play/from/traditional/9_9_2W1B4_9_9.w', '.proposed');
    await this.press('.choices-line');
    await this.page.locator('form details').evaluate((names) => names.setAttribute('open', ''));
    for (const field of [0, 1])
      await this.page
        .locator('form details input')
        .nth(field)
        .fill(field ? 'Rabe' : token);
    await this.press('form .primary');
    await this.press('.people .ways button');
    await this.step('c3', 'd3');
    // Where threats are shown, a turn waits to be confirmed.
    await this.page.locator('.result, .prompt .primary').first().waitFor();
    if ((await this.page.locator('.result').count()) === 0) await this.press('.prompt .primary');
    const link = await this.page.locator('.result [href*="analyse/game"]').getAttribute('href');
    this.lastGame = link.slice('#/analyse'.length);
    this.done.names.push(token);
    return token;
  }

  async learn() {
    await this.visit('lessons/rows/1', '[data-phase="player"].exercise');
    await this.step('e3', 'e4');
    await this.page.locator('[data-phase="solved"]').waitFor();
    this.done.lessons.push('rows');
  }
}
