import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choicesLine, playAgainst } from '../support/choices.js';
import { aboutToWin, SEED, usePage } from '../support/player.js';
import { data } from '../support/program.js';

const site = usePage();
const openAt = (t, hash, options) => site.open(t, { url: site.server.url + hash, ...options });

const turnsOf = (player) => player.page.locator('.moves .turn').allTextContents();

async function start(t, choices, options) {
  const player = await openAt(t, '#/play', options);
  await playAgainst(player, ...choices);
  return player;
}

async function fromMenu(player, ...names) {
  for (const name of ['Menu', ...names]) await player.press(player.button(name));
}

function freeGame({ start = '', turns = [], ...rest }) {
  const game = {
    id: 'test',
    line: { rules: 'traditional', start, turns },
    chain: [],
    level: 0,
    player: 'white',
    start: 0,
    increment: 0,
    left: { white: 0, black: 0 },
    flipped: false,
  };
  return {
    storage: { 'fanorona.free': JSON.stringify({ version: 1, game: { ...game, ...rest.game } }) },
  };
}

test('two people play, with undo and redo inside a chain, and a reload keeps it', async (t) => {
  const player = await start(t, ['A friend here']);
  await player.step('d3', 'e3');
  await player.assertAccessible();
  await player.press(player.button('Withdraw ×1'));
  await player.sees('kobaka lava');
  await player.step('d4', 'd3');
  await player.page.reload();
  await player.press(player.button('Undo'));
  assert.deepEqual(await player.pointsThat('d4, black'), ['d4']);
  await player.press(player.button('Redo'));
  await player.press(player.button('End turn'));
  assert.deepEqual(await turnsOf(player), ['d3-e3W', 'd4-d3A']);
  await player.point('a5').click();
  await player.sees('the other side’s');

  const corner = () => player.page.locator('.point').first().getAttribute('data-point');
  await player.press(player.button('Flip the board'));
  assert.equal(await corner(), 'i1');
  await fromMenu(player);
  await player.page.getByLabel('Show coordinates').uncheck();
  assert.equal(await player.page.locator('.coordinates text').count(), 0);
  await player.assertAccessible();
  await player.press(player.button('Offer a draw'));
  await player.press(player.button('Agree'));
  await player.sees('Both sides agreed');
  await player.press(player.button('Take back'));
  await player.phase('player');
});

test('the computer replies and hints, and a defeat earns the vela, and then the next', async (t) => {
  const player = await start(t, ['Chick', 'Black']);
  await player.sees('Black must capture');
  await player.press(player.button('Hint'));
  await player.page.locator('.suggestion').waitFor();
  await fromMenu(player, 'Offer a draw');
  await player.sees('declines the draw');
  await fromMenu(player, 'Resign', 'Resign');
  await player.sees('You lose');
  await player.assertAccessible();
  await player.press(player.button('Play the vela'));
  await player.sees('Black eats one stone');
  await player.step('e4', 'e3');
  await player.page.locator('.moves .turn').nth(1).waitFor();
  assert.equal((await player.pointsThat('white stone')).length, 21);
  await player.press(player.button('Undo'));
  assert.deepEqual(await turnsOf(player), []);
  await fromMenu(player, 'Resign', 'Resign');
  await player.button('Play the next vela').waitFor();
});

test('dimy is played on five files', async (t) => {
  const player = await start(t, ['Tenrec', 'Dimy']);
  await player.step('c2', 'c3');
  await player.page.locator('.moves .turn').nth(1).waitFor();
  assert.equal(await player.page.locator('.point').count(), 25);
});

test('a draw says why, and a clock runs out', async (t) => {
  const turns = 'a1-a2 i5-i4 a2-a1 i4-i5 a1-a2 i5-i4 a2-a1'.split(' ');
  const repeating = await openAt(t, '#/play', freeGame({ start: '8B/9/9/9/W8 w 0', turns }));
  await repeating.step('i4', 'i5');
  await repeating.sees('stood three times');
  const game = { start: 60_000, left: { white: 9000, black: 300 } };
  await (await openAt(t, '#/play', freeGame({ turns: ['e2-e3A'], game }))).sees(
    'Black ran out of time',
  );
});

test('replaying earns one increment, either person may resign, and the history has one row', async (t) => {
  const player = await start(t, ['A friend here', '10+5']);
  await player.step('e2', 'e3');
  for (let i = 0; i < 2; i++) {
    await player.press(player.button('Undo'));
    await player.step('e2', 'e3');
  }
  assert.equal(await player.page.getByRole('timer').first().textContent(), '10:05');
  await fromMenu(player, 'Resign', 'White resigns');
  await player.sees('White resigned');
  await player.press(player.button('Take back'));
  await fromMenu(player, 'Resign', 'Black resigns');
  await player.sees('Black resigned');
  await player.page.goto(`${site.server.url}#/history`);
  await player.sees('White wins');
  assert.equal(await player.page.locator('.outcome').count(), 1);
});

test('a flag that falls while Resign is asked about decides the game', async (t) => {
  const game = { start: 60_000, left: { white: 9000, black: 60_000 } };
  const setUp = (context) => context.clock.install();
  const player = await openAt(t, '#/play', { ...freeGame({ turns: ['e2-e3A'], game }), setUp });
  await fromMenu(player, 'Resign');
  await player.button('White resigns').waitFor();
  await player.page.clock.runFor(60_000);
  await player.sees('Black ran out of time');
  await player.button('White resigns').waitFor({ state: 'detached' });
});

test('a second window does not speed the clock up', async (t) => {
  const game = { start: 600_000, left: { white: 600_000, black: 600_000 } };
  const began = Date.now();
  const player = await openAt(t, '#/play', freeGame({ turns: ['e2-e3A'], game }));
  await (await player.secondTab()).sees('9:57');
  const [, left] = (await player.bodies('game')).test.record.match(/Clocks "\d+ \d+ \d+ (\d+)"/);
  assert.ok(600_000 - left <= Date.now() - began);
});

test('a damaged game is set aside, and a failed worker is told of', async (t) => {
  const damaged = await openAt(t, '#/play', freeGame({ turns: ['a1-a5'] }));
  await damaged.sees('has been set aside');
  await choicesLine(damaged).waitFor();
  const setUp = (context) =>
    context.route('**/master-*.js', (route) => route.fulfill({ body: '{' }));
  await (await start(t, ['Tenrec', 'Black'], { setUp })).sees('worker failed');
});

test('finished games go into the history, which is exported, pruned and imported whole', async (t) => {
  const { storage, win } = aboutToWin(1);
  const player = await site.open(t, { storage });
  await win(player);
  const streak = [await player.slot('wins'), await player.slot('game')];
  await player.page.goto(`${site.server.url}#/play`);
  await playAgainst(player, 'Tenrec');
  await fromMenu(player, 'Resign', 'Resign');
  await player.sees('You lose');
  await player.page.goto(`${site.server.url}#/history`);
  await player.page.reload();
  await player.sees('Tenrec, level 2', player.page.locator('.entries'));
  assert.deepEqual(await player.page.locator('.outcome').allTextContents(), ['Lost', 'Won']);
  await player.assertAccessible();
  const exported = await player.downloadFrom(player.button('Export all'));
  assert.ok(exported.includes(SEED));

  const bring = (text) =>
    player.page
      .getByLabel('Import')
      .setInputFiles({ name: 'games.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await player.press(player.button('Delete: Tenrec, level 2'));
  await player.link(/Tenrec/).waitFor({ state: 'detached' });
  await player.page.goto(`${site.server.url}#/play`);
  await choicesLine(player).waitFor();
  await player.page.goto(`${site.server.url}#/history`);
  await bring(exported.slice(0, -200));
  await player.sees('this export is cut short');
  await bring('[]');
  await player.sees('Nothing was imported: this is not an export');
  await bring(exported.replace(/("kind":"game".*)1\. e2-e3A/, '$11. e2-e4'));
  await player.sees(/Brought in: 1 game\..* 1 left out, such as entry \d.*e4 is not next to e2/);
  await bring(exported);
  await player.sees('Nothing in it was new here');
  const bodiesIn = (text) => JSON.parse(text).documents.map(({ id, edits }) => [id, edits[0].body]);
  const again = await player.downloadFrom(player.button('Export all'));
  assert.deepEqual(bodiesIn(again), bodiesIn(exported));

  await player.press(player.link(/Tenrec, level 2/));
  await fromMenu(player, 'Share');
  assert.match(await player.downloadFrom(player.button('Save record')), /Result "0-1"/);
  await player.page.goBack();
  await player.press(player.link(/Streak game 2/));
  await player.press(player.link('Analyse'));
  await player.sees('White wins');
  await fromMenu(player, 'Share');
  assert.ok(!(await player.downloadFrom(player.button('Save record'))).includes(SEED));
  assert.deepEqual([await player.slot('wins'), await player.slot('game')], streak);
});

test('what the first version stored and exported opens whole', async (t) => {
  const player = await openAt(t, '#/play', { storage: JSON.parse(data('formats/study-1.json')) });
  await player.button('End turn').waitFor();
  await player.page.goto(`${site.server.url}#/analyse`);
  await player.button('Main line').waitFor();
  await player.page.goto(`${site.server.url}#/history`);
  await player.page.getByLabel('Import').setInputFiles('tests/data/formats/export-1.json');
  await player.sees('Brought in: 3 games');
  assert.equal(await player.page.locator('.notice').count(), 0);
});

test('the previous board and the noted games of the first version still count', async (t) => {
  const player = await openAt(t, '#/play', { storage: JSON.parse(data('formats/noted-1.json')) });
  await player.sees('Black resigned');
  await player.press(player.section('Study'));
  await player.press(player.link(/^d2-e3A/));
  await player.page.locator('.analysis .moves .turn').waitFor();
  assert.deepEqual(await turnsOf(player), ['d2-e3A']);
  // The game was noted, and then deleted from the history. Showing it must not bring it back.
  await player.page.goto(`${site.server.url}#/history`);
  await player.sees('Finish a game, and it will be here');
  assert.equal(await player.page.locator('.notice').count(), 0);
});

test('the second versions of free play and the Hall open whole', async (t) => {
  const player = await openAt(t, '#/play', { storage: JSON.parse(data('formats/browser-2.json')) });
  await player.press(player.button('Redo'));
  assert.deepEqual(await turnsOf(player), ['e2-e3A', 'f4-e5W']);
  await player.page.goto(`${site.server.url}#/hall/device`);
  await player.sees('with other wins');
  await player.page.goto(`${site.server.url}#/guide`);
  await player.page.getByLabel('Language').selectOption('fr');
  await player.page.goto(`${site.server.url}#/hall/device`);
  await player.sees('cette série y figure déjà');
});
