// Someone at the page: opens it, and plays recorded games through clicks.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { launchBrowser } from './browser.js';
import {
  allowPauses,
  cutAnalysisShort,
  drainBattery,
  hurry,
  inPhase,
  mentions,
  middleOf,
} from './in-page.js';
import { makePlayer } from './players.js';
import { data, gamesOf, serve } from './program.js';
import { startGameWasm } from './source.js';

export const SEED = '5eed0000c0ffee02';
export const gameWasm = await startGameWasm();

export const WINS = gamesOf(data('runs/run-of-3.fgn'));
export const whiteTurns = (game) =>
  gameWasm.replay(game, 0).turns.filter(([step]) => step.side === 'white');

/** The beginning of a game, up to White's turn of this number. */
export function gameBefore(game, number) {
  return `${game.slice(0, game.search(new RegExp(`(?<=\\s)${number}\\. `))).replace(/\[Result .*\]/, '')}*`;
}

export function stored({ wins, game }) {
  const slot = (record) => record && JSON.stringify({ version: 1, record });
  return { 'fanorona.wins': slot(wins), 'fanorona.game': slot(game) };
}

function prepare({ seed, storage }) {
  // Chromium sometimes gives a file an empty storage if it asks this early. See one-file.js.
  if (location.protocol === 'file:') return;
  let fresh = true;
  try {
    fresh = !localStorage.getItem('prepared');
    for (const [key, value] of Object.entries({ ...storage, prepared: 'yes' }))
      if (fresh && value) localStorage.setItem(key, value);
  } catch {}
  // Only the first run gets the known seed.
  const random = crypto.getRandomValues.bind(crypto);
  let seeded = !fresh || storage['fanorona.game'];
  crypto.getRandomValues = (bytes) => {
    if (seeded || !(bytes instanceof Uint8Array)) return random(bytes);
    seeded = true;
    bytes.set(seed.match(/../g).map((pair) => Number.parseInt(pair, 16)));
    return bytes;
  };
}

/** Runs in the page. Of edits that were made apart, it gives the last. */
async function storedBodies(kind) {
  const owner = localStorage['fanorona-playing'] ?? 'first';
  const space = owner === 'first' ? '' : `${owner}:`;
  const local = Object.keys(localStorage)
    .filter((key) => key.match(`^${space}fanorona\\.(${owner}|device)/`))
    .map((key) => JSON.parse(localStorage[key]));
  const done = (request) =>
    new Promise((give) => request.addEventListener('success', () => give(request.result)));
  const name = `${space}fanorona-documents`;
  const exists = (await indexedDB.databases()).some((database) => database.name === name);
  const database = exists && (await done(indexedDB.open(name)));
  const large = database
    ? await done(database.transaction('documents').objectStore('documents').getAll())
    : [];
  if (database) database.close();
  const own = [...large, ...local].filter((document) => document.kind === kind);
  const bodies = new Map(own.map(({ id, edits }) => [id, edits.at(-1).body]));
  return Object.fromEntries([...bodies].filter(([, body]) => body !== null));
}

export const INTRODUCED = JSON.stringify({
  version: 1,
  best: 0,
  name: '',
  muted: true,
  introduced: true,
});

async function loadAndRunAxe(page, options) {
  const { AxeBuilder } = await import('@axe-core/playwright');
  // The other mode opens a window for each check, which only a page with frames needs.
  return new AxeBuilder({ page }).options(options).setLegacyMode().analyze();
}

export class Player {
  errors = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.errors.push(String(error)));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.errors.push(message.text());
    });
  }

  static async open(
    browser,
    url,
    { seed = SEED, storage, newcomer, hurried = true, idleWork, setUp, ...options } = {},
  ) {
    const context = await browser.newContext({
      viewport: { width: 900, height: 700 },
      serviceWorkers: 'block',
      ...options,
    });
    const profile = newcomer ? {} : { 'fanorona.profile': INTRODUCED };
    await context.addInitScript(prepare, { seed, storage: { ...profile, ...storage } });
    await context.addInitScript(allowPauses);
    if (!idleWork) await context.addInitScript(drainBattery);
    if (hurried)
      for (const script of [hurry, cutAnalysisShort]) await context.addInitScript(script);
    await setUp?.(context);
    const player = new Player(await context.newPage());
    await player.page.goto(url);
    return player;
  }

  async secondTab() {
    const player = new Player(await this.page.context().newPage());
    await player.page.goto(this.page.url());
    return player;
  }

  point = (name) => this.page.locator(`[data-point="${name}"]`);
  button = (name) => this.page.getByRole('button', { name, exact: typeof name === 'string' });
  link = (name) =>
    this.page
      .getByRole('link', { name, exact: typeof name === 'string' })
      .and(this.page.locator('main *'));
  section = (name) => this.page.getByRole('banner').getByRole('link', { name, exact: true });
  card = () => this.page.locator('.result');
  sees = (text, within = this.page) => within.getByText(text).first().waitFor();
  slot = (name) =>
    this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `fanorona.${name}`);
  /** The stored bodies of one kind of document, by id. */
  bodies = (kind) => this.page.evaluate(storedBodies, kind);
  pointsThat = (words) =>
    this.page
      .locator(`.point[aria-label*="${words}"]`)
      .evaluateAll((points) => points.map((point) => point.dataset.point).sort());

  /** A page that is being replaced gives no answer, and the caller falls back on a locator. */
  #ask = (probe, argument) => this.page.evaluate(probe, argument).catch(() => undefined);

  async phase(...phases) {
    const selector = phases.map((phase) => `[data-phase="${phase}"]`).join();
    if (!(await this.#ask(inPhase, selector))) await this.page.locator(selector).waitFor();
  }

  /** Presses a button where a tap has just landed, late enough not to count as a double tap. */
  async press(locator) {
    await this.#ask(() => window.skipPause());
    await locator.click();
  }

  /** Clicks a point of the board, for less work than its locator does. */
  async touch(name) {
    const middle = await this.#ask(middleOf, `[data-point="${name}"]`);
    await (middle ? this.page.mouse.click(middle.x, middle.y) : this.point(name).click());
  }

  async step(from, to) {
    await this.touch(from);
    await this.touch(to);
  }

  /** Looking by role is slow on a board, whose points are all buttons. */
  async #offers(name) {
    return (await this.#ask(mentions, name)) !== false && this.button(name).isVisible();
  }

  /** `touch` and `push` are how a point and a button are worked. */
  async makeTurn(steps, touch = (name) => this.touch(name), push = (button) => this.press(button)) {
    await this.phase('player');
    await touch(steps[0].from);
    for (const { to, capture } of steps) {
      await touch(to);
      if (await this.#offers('Cancel'))
        await push(this.button(capture === 'approach' ? /^Approach/ : /^Withdraw/));
    }
    if (await this.#offers('End turn')) await push(this.button('End turn'));
  }

  /** The same, and waits for the reply. */
  async playTurn(steps, touch, push) {
    await this.makeTurn(steps, touch, push);
    await this.phase('player', 'over');
  }

  /** Plays a turn that is given as text, such as b2-c2A-c3W. */
  async playText(turn) {
    const [from, ...rest] = turn.split('-');
    const capture = (step) => (step.endsWith('A') ? 'approach' : 'withdrawal');
    await this.makeTurn(
      rest.map((step) => ({ from, to: step.slice(0, 2), capture: capture(step) })),
    );
  }

  async playGame(game, { from = 1, touch, push } = {}) {
    for (const turn of whiteTurns(game).slice(from - 1)) await this.playTurn(turn, touch, push);
    await this.card().waitFor();
  }

  async saveAs(name) {
    await this.page.getByLabel('Your name').last().fill(name);
    await this.press(this.button('Save').last());
  }

  async downloadFrom(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    let text = '';
    for await (const part of await download.createReadStream()) text += part;
    return text;
  }

  async assertAccessible() {
    // Describing each node that passes would cost more than the checks do.
    const options = { resultTypes: ['violations'] };
    const again = (given) => window.axe?.run(given).then(({ violations }) => ({ violations }));
    const { violations } =
      (await this.page.evaluate(again, options)) ?? (await loadAndRunAxe(this.page, options));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`),
      [],
    );
  }
}

/** Gives a test file one browser and one server, and `open(t, options)` for a new profile. */
export function usePage() {
  const shared = {};
  before(async () => {
    shared.browser = await launchBrowser();
    shared.server = await serve();
  });
  after(async () => {
    await shared.browser.close();
    await shared.server.stop();
  });
  shared.open = async (t, { url = shared.server.url, ...options } = {}) => {
    const player = await Player.open(shared.browser, url, options);
    t.after(async () => {
      await player.page.context().close();
      assert.deepEqual(player.errors, []);
    });
    return player;
  };
  /** Opens it as a new player of this name, or as another device of a known `{id, name, key}`. */
  shared.openAs = async (t, who, { syncs, storage, ...options } = {}) => {
    const account =
      typeof who === 'string'
        ? await makePlayer({ url: options.url ?? shared.server.url }, who)
        : who;
    const own = { ...storedPlayer({ ...account, syncs }), ...storage };
    return Object.assign(await shared.open(t, { ...options, storage: own }), { account });
  };
  return shared;
}

/** What a browser stores of a named player. With no `id` and `key` from the server, it has no account. */
export const storedPlayer = ({ name, id, key, syncs }) => ({
  'fanorona.player': JSON.stringify({ version: 1, name, account: id && { id, key, syncs } }),
});

/** Options for a profile that is one turn from winning game `streak` of the run of three. */
export function aboutToWin(streak) {
  const from = whiteTurns(WINS[streak]).length;
  const storage = stored({
    wins: WINS.slice(0, streak).join('\n'),
    game: gameBefore(WINS[streak], from),
  });
  return { storage, win: (player) => player.playGame(WINS[streak], { from }) };
}
