// A tour of every screen and state of the page, for checks that must hold on all of them. It names no
// words, so it works in any language. Each stop starts where the one before it ended.
import { resignedBy, reviewedGames, storageOf, TOO_FAR } from './kept-games.js';
import { aboutToWin, gameBefore, SEED, stored, WINS, whiteTurns } from './player.js';
import { data } from './program.js';

/** Unlike a tap, this needs no pause to be told from a double tap. */
const press =
  (...selectors) =>
  async ({ page }) => {
    for (const selector of selectors) await page.locator(selector).first().dispatchEvent('click');
  };
const touch = (...points) => press(...points.map((point) => `[data-point="${point}"]`));
const visit = (address) => (player) =>
  player.page.evaluate((hash) => location.assign(hash), `#/${address}`);
const dismiss = ({ page }) => page.keyboard.press('Escape');
const openMenu = press('.prompt .icon-button:last-child');
const pick = (nth) => press(`dialog .menu > :nth-child(${nth})`);
const waitFor = (selector) => (player) => player.page.locator(selector).first().waitFor();

const reloadWith =
  (storage) =>
  async ({ page }) => {
    await page.evaluate((slots) => {
      for (const [key, value] of slots)
        if (value) localStorage.setItem(key, value);
        else localStorage.removeItem(key);
    }, Object.entries(storage));
    await page.reload();
  };

const choosing = stored({ wins: WINS[0], game: gameBefore(WINS[1], 3) });

async function win(player) {
  const steps = whiteTurns(WINS[1]).at(-1);
  await touch(steps[0].from, ...steps.map(({ to }) => to))(player);
}

const typeName = ({ page }) => page.locator('.save input').fill('Andrianampoinimerina');
const typeComment = ({ page }) =>
  page.locator('dialog textarea').fill('Mahafinaritra tokoa. '.repeat(9));
const openCollection = ({ page }) =>
  page.locator('dialog .file input').setInputFiles('tests/data/formats/collection-1.fgn');
const importHistory = ({ page }) =>
  page.locator('.file input').setInputFiles('tests/data/formats/export-1.json');

/** Someone else acts, in the game or club that is on screen. */
const otherSends =
  (part, body) =>
  ({ page }) =>
    page.evaluate(
      ([path, sent]) => {
        const [, screen, id] = location.hash.split('/');
        return fetch(`api/${screen === 'club' ? 'clubs' : 'games'}/${id}/${path}`, {
          method: 'POST',
          headers: { Authorization: `Bearer ${sent.token}` },
          body: JSON.stringify(sent),
        }).then(() => {});
      },
      [part, { token: 'a'.repeat(32), ...body }],
    );

/** Asks the server as a program would, with a player's key if one is given. */
async function ask(page, path, body, key) {
  const answer = await fetch(new URL(`api/${path}`, page.url()), {
    method: body ? 'POST' : 'GET',
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    body: JSON.stringify(body),
  });
  return answer.json();
}

/** Each side plays once, so that the game counts, and then `loser` resigns. */
async function playBriefly(page, id, [white, black], loser) {
  await ask(page, `games/${id}/turns`, { number: 0, turn: 'e2-e3A' }, white.key);
  await ask(page, `games/${id}/turns`, { number: 1, turn: 'f4-e5W' }, black.key);
  await ask(page, `games/${id}/actions`, { action: 'resign' }, loser.key);
}

/** Two others play until their ratings are settled, and one's page is opened. */
async function meetRivals({ page }) {
  const rivals = [];
  for (const name of ['Andrianampoinimerina', 'Rainilaiarivony Rasoa'])
    rivals.push(await ask(page, 'players', { name }));
  for (let i = 0; i < 16; i++) {
    const [white, black] = rivals.reverse();
    const { id } = await ask(page, 'games', { side: 'white', rated: true }, white.key);
    await ask(page, `games/${id}/join`, {}, black.key);
    await playBriefly(page, id, rivals, black);
  }
  await visit(`player/${rivals[0].id}`)({ page });
}

const submit = press('.setup [type=submit]');
const accept = press('.proposed .button');
const nameClub = ({ page }) =>
  page.locator('.setup input').first().fill('Fikambanana Antananarivo');

export const LOSS = `[Variant "House"][Seed "${SEED}"][Streak "0"]
  1. e2-e3A d4-e5W-e4A 2. d2-e3A-d4A f3-f4W-e5W 0-1`;

const MATCH = JSON.parse(data('formats/tradition-1.json'))['fanorona.free'].replace(
  'Soa',
  'Andrianampoinimerina',
);

const FIRST_WIN = storageOf('game', { won: resignedBy('black', 6) });

/** One of these dates is the page's today, in any time zone. */
const DAILY_RUNS = storageOf(
  'daily',
  Object.fromEntries(
    [-1, 0, 1].map((days) => [
      new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10),
      { streak: 5, ended: true },
    ]),
  ),
);

const FAMILY = Object.fromEntries(
  ['Andrianampoinimerina', 'Soa', 'Rainilaiarivony Rasoa'].map((name, i) => [
    `other${i}:fanorona.player`,
    JSON.stringify({ version: 1, name }),
  ]),
);

const BEFORE_CHAIN = 'house/5BB2_1W7_3W1W3_9_2B6.w';
const REVIEWED = `review/${BEFORE_CHAIN}/f3-f4A-e3W.c1-d2A-c3A-b3W/white`;

/** Stops at the usual start, and at `BEFORE_CHAIN`, to which `acts` lead. */
const choiceIn = (name, ...acts) => [
  `a choice in ${name}`,
  '.button.approach',
  ...acts,
  touch('d3', 'e3'),
];
const chainIn = (name, ...acts) => [
  `a chain in ${name}`,
  '.in-chain',
  ...acts,
  waitFor('.live[data-point=f3]'),
  touch('f3', 'f4'),
];

/** Whom each person on the tour has met by Play now, with the seek that paired them. */
const strangers = new WeakMap();
const accountOf = async (player) => (await player.slot('player')).account;

/** A new player, with a long name, searches on the terms of the one who is waiting. */
async function strangerSeeks(player) {
  const { page } = player;
  const stranger = await ask(page, 'players', { name: 'Rainilaiarivony Rasoa' });
  const [{ rules, clock, rated }] = (await ask(page, 'seeks')).waiting;
  const seek = await ask(page, 'seeks', { rules, clock, rated }, stranger.key);
  strangers.set(player, { ...stranger, seek });
}

async function strangerLoses(player) {
  const stranger = strangers.get(player);
  const { game, side } = stranger.seek;
  const pair = [stranger, await accountOf(player)];
  await playBriefly(player.page, game, side === 'white' ? pair : pair.reverse(), stranger);
}

/** The stranger posts a challenge, seeks at a rare clock, and challenges the player by name. */
async function strangerAsksAround(player) {
  const { page } = player;
  const { key } = strangers.get(player);
  const terms = { rules: 'traditional', clock: { seconds: 900, increment: 10 }, rated: true };
  await ask(page, 'games', { ...terms, listed: true }, key);
  await ask(page, 'seeks', terms, key);
  const { id } = await ask(
    page,
    'games',
    { ...terms, opponent: (await accountOf(player)).id },
    key,
  );
  await visit(`online/${id}`)(player);
}

const visitStranger = (player) => visit(`player/${strangers.get(player).id}`)(player);

async function nameIfAsked({ page }) {
  await page.locator('.wait, .play-now dialog').waitFor();
  if (await page.locator('.wait').count()) return;
  await page.locator('dialog input').fill('Andriamasinavalona');
  await press('dialog .primary')({ page });
}

const PLAY_NOW = [
  [
    'the wait for an opponent',
    '.meanwhile',
    dismiss,
    visit('play/new'),
    press('.clocks button'),
    nameIfAsked,
  ],
  ['an animal meanwhile', '.search-bar ~ .free .point', press('.meanwhile button')],
  ['a rated game', '.distant .rated-mark', strangerSeeks],
  ['its new ratings', '.result:has(.rating-changes) .go-back', strangerLoses],
  ['an opponent’s page', '.head-to-head', visitStranger],
  ['a challenge sent', '.invitation > .quiet', press('.player-meeting .primary')],
  ['a challenge received', '.invitation .menu', strangerAsksAround],
  ['a busy lobby', '.waiting-terms', visit('online'), waitFor('.places a.alive')],
  ['a record with a rating', '.own-rating b', visit('you')],
];

/** Makes a player on another device, and opens the address of the QR code that it would show. */
async function scanCode({ page }) {
  const maker = { name: 'Ranavalomanjaka', device: 'Chromebook · Samsung' };
  const { id, key } = await ask(page, 'players', maker);
  await ask(page, `players/${id}/actions`, { action: 'new-recovery' }, key);
  const { code } = await ask(page, `players/${id}/actions`, { action: 'new-code' }, key);
  await visit(`you/join/${code.replaceAll(' ', '')}`)({ page });
}

async function scanCard({ page }) {
  const { key } = await ask(page, 'players', { name: 'Madame Vola' });
  const { id } = await ask(page, 'classes', { name: 'CM2 Ambohimanarina' }, key);
  const act = (body) => ask(page, `classes/${id}/actions`, body, key);
  for (const work of [
    { kind: 'path', steps: ['compulsory', 'chains', 'stopping'] },
    { kind: 'puzzles', theme: 'stopEarly', count: 10 },
    { kind: 'animal', level: 6 },
  ])
    await act({ action: 'set-work', work });
  const { cards } = await act({ action: 'add', names: ['Andrianampoinimerina Hélène'] });
  await visit(`you/card/${cards[0].code.replace(' ', '')}`)({ page });
}

/** They come last, as the player is a pupil from then on. */
const PUPIL = [
  ['a pupil’s card', '.card-form', scanCard],
  ['the set work', '.pupil-class .set-work', press('.card-form .primary')],
  ['leaving a device', 'dialog', press('.pupil-head .button')],
  ['a pupil’s player', '.who-i-am', dismiss, visit('you/player')],
];

const typeIn =
  (selector, text) =>
  ({ page }) =>
    page.locator(selector).fill(text);

/** Sets work for the class that is on screen, and hands in a report for its first pupil. */
async function reportWork({ page }) {
  const { key } = await page.evaluate(
    () =>
      JSON.parse(
        localStorage[`${localStorage['fanorona-playing']}:fanorona.player`] ??
          localStorage['fanorona.player'],
      ).account,
  );
  const path = `classes/${page.url().split('/').at(-2)}`;
  const task = { kind: 'path', steps: ['points', 'approach'] };
  const { work, pupils } = await ask(
    page,
    `${path}/actions`,
    { action: 'set-work', work: task },
    key,
  );
  const report = { work: { [work[0].id]: { done: 1, of: 2 } }, mistakes: { room: 3 } };
  await ask(page, `${path}/reports`, { report, pupil: pupils[0].id }, key);
}

const TEACHER = [
  [
    'a class’s list',
    '.list-step textarea',
    press('.class-door a', '.empty .primary'),
    typeIn('dialog input', 'CM2 Ambohimanarina'),
    press('dialog .primary'),
  ],
  [
    'its columns',
    '.list-step .choices',
    typeIn('textarea', 'Liste\nRANDRIANAMPOINIMERINA,Nomenjanahary\nRabe,Soa\nRabe,Soa'),
    press('.list-step .primary'),
  ],
  ['its names', '.list-lines .doubt', press('.list-step .primary')],
  ['a pupil’s card', 'dialog .pupil-card', press('.list-step .primary', '.class-pupils button')],
  [
    'the class’s grid',
    '.class-mistake',
    dismiss,
    reportWork,
    press('.teaching .tabs a'),
    reloadWith({}),
  ],
  [
    'setting work',
    '.animal-choices',
    press('.class-actions .primary', '.work-kinds label:nth-child(3) input'),
  ],
  ['starting a tournament', '.roll', dismiss, press('.class-actions :nth-child(2)')],
  ['a class’s printables', '.teaching .action-row', dismiss, press('.teaching .tabs a:last-child')],
];

const DEVICES = [
  ['joining by a code', '.join-form', dismiss, scanCode],
  ['whose games they are', '.whose', press('.join-form .primary')],
  [
    'devices',
    '.device-list .button',
    press('.whose .merge'),
    waitFor('dialog > .primary'),
    dismiss,
  ],
  ['shutting one out', 'dialog .fault', press('.device-list .button')],
  ['adding a device', '.short-code', dismiss, press('.device-list ~ .action-row button')],
  [
    'a recovery code',
    'dialog .code-groups.long',
    dismiss,
    press('.recovery button', 'dialog .primary'),
  ],
  ['deleting a player', 'dialog .check', dismiss, press('.held .action-row:last-child button')],
  ['agreeing to sync', '.sync-panel dialog', dismiss, press('.sync-panel button')],
  ['sync', '.sync-status.synced', press('dialog .primary')],
];

/** A stop's name, what shows that it has been reached, and the acts that lead there. */
export const SCREENS = [
  ['the introduction', '.introduction'],
  [
    'its choice',
    '.button.approach',
    visit('intro/3'),
    waitFor('.live[data-point=g3]'),
    touch('g3', 'h3'),
  ],
  ['a task that is missed', '.introduction.wrong', press('.button.approach')],
  ['an empty record', '.figures', visit('you')],
  ['an empty history', '.history .first-game', visit('history')],
  ['the offer of a warm-up', '.nest .face', visit('warmup')],
  ['the warm-up', '.free .live', press('.warm-up-door .primary')],
  ['the end of the warm-up', '.result .last-word', openMenu, pick(2), press('dialog .danger')],
  ['the streak game', '.fair-warning', visit('intro'), press('.intro-head .quiet')],
  ['a notice', '.notice', reloadWith({ ...choosing, 'fanorona.hall': 'damaged' })],
  ['a choice', '.button.approach', press('.notice .icon-button'), touch('f4', 'g4')],
  ['giving up a streak', 'dialog .save', press('.scoreboard > .button')],
  [
    'a chain',
    '.in-chain',
    reloadWith(stored({ game: gameBefore(WINS[0], 2) })),
    waitFor('.live'),
    touch('d2', 'e3'),
  ],
  ['a result', '.result .save', reloadWith(aboutToWin(1).storage), win],
  ['a saved run', '.result .links', typeName, press('.save .button')],
  ['a loss', '.offer a', reloadWith(stored({ game: LOSS }))],
  ['practice', '.free .point', visit('practise/2')],
  ['choosing a practice', '.sparring', visit('practise/new')],
  ['the guide', '.guide', visit('guide')],
  ['the shared Hall', '.hall .pages', visit('hall/all')],
  ['the daily runs', '.hall .days', visit('hall/daily')],
  ['the device’s Hall', '.entry .icon-button', visit('hall/device')],
  ['changing a run', '.own-run', press('.entry a.icon-button')],
  ['removing it', 'dialog', press('.own-run .button:last-of-type')],
  [
    'a run being watched',
    '.viewer .board',
    dismiss,
    visit('hall/device'),
    press('.entry a', '.viewer .icon-button:last-child'),
  ],
  ['a run that is missing', '.empty', visit('watch/none')],
  ['the daily run', '.game .point', visit('daily')],
  ['a daily run that has ended', '.daily .starts', reloadWith(DAILY_RUNS)],
  ['Play', '.ladder', visit('play/new')],
  ['its choices', '.choosing .menu input', press('.choices-line', 'dialog summary')],
  ['a proposed game', '.proposed', dismiss, visit('play/new/2/traditional')],
  ['free play', '.free .point', accept],
  choiceIn('free play'),
  ['threats', '.asking .primary', dismiss, press('.prompt [aria-pressed]'), touch('e2', 'e3')],
  ['the menu of free play', 'dialog .menu', dismiss, openMenu],
  ['resigning', 'dialog .danger', pick(2)],
  ['its result', '.free .result', press('dialog .danger')],
  ['a first win', '.beaten-animal', reloadWith(FIRST_WIN), visit('play/game/won')],
  [
    'a board that was earned',
    '.look.chosen .face',
    press('.beaten-animal input'),
    visit('you/settings'),
  ],
  ['the ladder after a win', '.ladder', press('.look input'), visit('play/new')],
  chainIn('free play', visit(`play/from/${BEFORE_CHAIN}`), accept),
  choiceIn(
    'analysis',
    visit('analyse/traditional/start'),
    waitFor('.analysis .live[data-point=d3]'),
  ),
  chainIn('analysis', visit(`analyse/${BEFORE_CHAIN}`)),
  ['analysis', '.best-lines button', visit('analyse/house/start/e2-e3A')],
  ['the menu of analysis', 'dialog .menu', openMenu],
  ['sharing', 'dialog [role=status]:not(:empty)', pick(1), pick(1)],
  [
    'the code for a web page',
    'dialog dialog textarea',
    press('dialog .menu:last-of-type > :last-child'),
  ],
  [
    'saving a picture',
    '.picture-choices img',
    press('dialog dialog .primary', 'dialog .menu:last-of-type > :nth-child(4)'),
  ],
  [
    'a saved GIF',
    '.picture-choices img[src][alt*=GIF]',
    press('.picture-choices .button:nth-child(3)'),
  ],
  [
    'a comment',
    'dialog textarea',
    press('dialog dialog .primary'),
    dismiss,
    press('.prompt .icon-button:nth-child(6)'),
  ],
  ['its place', '.comment', typeComment, press('dialog .primary')],
  ['the editor', '.editor .point', dismiss, visit('edit')],
  ['Study', '.kept-boards li', visit('study')],
  ['things to print', '.print-shelf', press('.folded-print-shelf summary')],
  ['a board to print', '.print-form .ink-board', press('.print-shelf > :nth-child(1) button')],
  ['puzzles to print', '.print-form select', dismiss, press('.print-shelf > :nth-child(3) button')],
  ['certificates', '.print-form textarea', dismiss, press('.print-shelf > :nth-child(4) button')],
  ['a new board', 'dialog .choices', dismiss, press('.desk-tools > :nth-child(1)')],
  ['opening a record', 'dialog textarea', dismiss, press('.desk-tools > :nth-child(2)')],
  ['deleting a board', '.deleted', dismiss, press('.kept-boards .icon-button')],
  ['a collection', '.chapters li', press('.desk-tools > :nth-child(2)'), openCollection],
  ['a chapter’s choices', 'dialog .chapter-place', press('.chapters li:nth-child(2) button')],
  ['adding a chapter', 'dialog .file', dismiss, press('.collection > .actions button')],
  ['publishing', 'dialog .primary', dismiss, press('.collection-tools > :nth-child(2) button')],
  ['a chapter', '.chapter .shapes', dismiss, press('.chapters a')],
  ['a chapter’s exercise', '.noted .point', openMenu, pick(1)],
  [
    'drawing on a chapter',
    '.drawing .pen',
    press(
      '.heading a',
      '.chapters button',
      'dialog .menu a',
      '.of-chapter .icon-button:nth-child(5)',
    ),
  ],
  ['adding to a collection', 'dialog form', dismiss, openMenu, pick(2)],
  ['the settings', '.preferences', dismiss, visit('you/settings')],
  ['the history', '.history .entry', visit('history'), importHistory, waitFor('.news:not(:empty)')],
  ['the record', '.tallies', visit('you')],
  ['removing a game', '.history .entry', visit('history'), press('.history .entry .icon-button')],
  ['a review', '[data-phase=reviewed] .detour', dismiss, visit(REVIEWED)],
  ['trying again', '.exercise .point', visit(`${REVIEWED}/retry`)],
  chainIn('an exercise'),
  ['Learn', '.learn .region', visit('learn')],
  ['one’s own mistakes', '.weakness', reloadWith(reviewedGames(Array(5).fill(TOO_FAR)))],
  ['one of them', '.exercise .point', visit('learn/mistakes')],
  ['a lesson', '.exercise .point', visit('lessons/approach')],
  ['an opening', '.exercise .suggestion', visit('lessons/third-win')],
  ['a lesson of Telo', '.exercise .destination', visit('lessons/telo-placing')],
  ['the traditional game', '.glossary', visit('tradition')],
  ['the explorer', '.explored table', visit('explore')],
  choiceIn('the explorer'),
  [
    'a chain in the explorer',
    '.in-chain',
    visit('explore/house/start/e2-e3A'),
    waitFor('.explorer.house'),
    touch('d4', 'e5'),
  ],
  choiceIn('an exercise', visit('explore/drill/traditional/white'), waitFor('.exercise')),
  ['a drill', '.exercise .point', visit('explore/drill/traditional/black')],
  ['playing from a position', '.proposed', visit('play/from/house/start/e2-e3A')],
  [
    'a match',
    '.panel .running-score',
    reloadWith({ 'fanorona.free': MATCH }),
    waitFor('.proposed'),
    visit('play'),
  ],
  ['its result', '.result .running-score', openMenu, pick(2), press('dialog .danger')],
  [
    'the puzzles’ themes',
    '.puzzle-shelf .choices',
    visit('puzzles'),
    press('.puzzle-shelf summary'),
  ],
  ['a puzzle', '.exercise .point', visit('puzzles/trap/313b4d1b')],
  ['its answer', '.suggestion', press('.prompt .quiet')],
  ['inviting a friend', '.setup .check', visit('online/new/open')],
  [
    'another clock',
    '.choosing .menu',
    press('.choices-line', '.choices:last-of-type label:last-child input'),
  ],
  [
    'an invitation',
    '.qr-code',
    press('dialog .primary'),
    waitFor('.choices-line >> text=30+0'),
    submit,
  ],
  [
    'an online game',
    '.distant .point',
    otherSends('join', { name: 'Rainilaiarivony Rasoa' }),
    otherSends('actions', { action: 'offer-draw' }),
    waitFor('.prompt .primary'),
  ],
  ['its menu', 'dialog .menu', press('.prompt .button'), openMenu],
  ['its end', '.distant .result', dismiss, otherSends('actions', { action: 'resign' })],
  ['the lobby', '.lobby .empty a', visit('online')],
  ['a player’s page', '.rating-graph', meetRivals],
  ['the ranking', '.ranking .entry', visit('ranking')],
  ['starting a game by link', '.setup', visit('link/new')],
  choiceIn('a game by link', visit('link/1/traditional/start')),
  ['a game by link', '.prompt .primary', dismiss, touch('e2', 'e3')],
  chainIn('a game by link', visit(`link/2/${BEFORE_CHAIN}`)),
  ['games under way', '.games-under-way li + li', visit('play/new')],
  ['the projector', '.projector, .lead[role=status]', visit('projector')],
  ['a teacher’s link that fails', '.teacher-door .button', visit('you/teach/old')],
  ['starting a club', '.lobby .setup', visit('club')],
  [
    'a club',
    '.names li',
    nameClub,
    submit,
    waitFor('.club'),
    otherSends('join', { name: 'Rainilaiarivony Rasoa' }),
    otherSends('join', { name: 'Soa', token: 'b'.repeat(32) }),
  ],
  ['its round', '.club-tables .board', press('.next-round .primary')],
  ['its players', '.members', press('.club-standings button')],
  ['printing it', 'dialog .menu', dismiss, press('.club-standings .menu > :nth-child(4)')],
  ['a guest', '.who-i-am', dismiss, visit('you/player')],
  ['choosing a name', 'dialog input', press('.who-i-am .button')],
  ['adding a player', 'dialog input', dismiss, press('.household button')],
  ['several players', '.switcher li + li', dismiss, reloadWith(FAMILY)],
  ['removing one', 'dialog .danger', press('.household .action-row:last-child button')],
  ['their switcher', '.figures', dismiss, visit('you')],
  ...PLAY_NOW,
  ['inviting as a player', '.setup > .aside', visit('online/new')],
  ...DEVICES,
  ...TEACHER,
  ...PUPIL,
];

/** Takes a newcomer round, and calls `look` with each stop's name. */
export async function tour(player, look) {
  for (const [name, sign, ...acts] of SCREENS) {
    for (const act of acts) await act(player);
    await waitFor(sign)(player);
    await look(name);
  }
}
