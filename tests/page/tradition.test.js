import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choicesLine,
  choose as chooseOnTheLine,
  giveNames,
  playAgainst,
} from '../support/choices.js';
import { usePage } from '../support/player.js';
import { data } from '../support/program.js';

const SOLVED = '313b4d1b';

const site = usePage();
const openAt = (t, hash, options) => site.open(t, { url: site.server.url + hash, ...options });
const choose = (player, name) => player.page.getByLabel(name, { exact: true }).check();
const textOf = async (locator) => (await locator.textContent()).replaceAll('\u00a0', ' ');
const scoreOn = (player) => textOf(player.card().locator('.running-score'));

async function resign(player, side) {
  for (const name of ['Menu', 'Resign', `${side} resigns`]) await player.press(player.button(name));
}

async function openPuzzleChoices(player) {
  await player.section('Learn').click();
  await player.press(player.page.getByText('Themes and rules'));
}

test('a match has names and a score, to which velas add nothing', async (t) => {
  const player = await openAt(t, '#/play/new');
  await player.press(choicesLine(player));
  await giveNames(player, 'x'.repeat(25), '');
  await player.press(player.button('Done'));
  await player.sees(/White · .*24/);
  await giveNames(player, ' <b>Soa ', 'Rabe');
  await choose(player, 'Other');
  await player.page.getByLabel('Minutes each').fill('7');
  await player.assertAccessible();
  await player.press(player.button('Done'));
  await playAgainst(player, 'A friend here');
  await player.sees('7:00');
  await resign(player, 'Black');
  await player.sees('<b>Soa wins');

  await player.press(player.button('Play the vela'));
  await resign(player, 'Black');
  assert.equal(await scoreOn(player), '<b>Soa 1 – 0 Rabe');
  await player.press(player.button('Play the next vela'));
  await player.page.reload();
  await player.sees('Vela 2');
  await resign(player, 'White');
  await player.sees('The debt is paid, at vela 2');
  assert.equal(await scoreOn(player), '<b>Soa 1 – 0 Rabe');
  await player.assertAccessible();

  await player.press(player.button('Rematch'));
  await player.sees('Traditional');
  await resign(player, 'Black');
  assert.equal(await scoreOn(player), 'Rabe 1 – 1 <b>Soa');
  await player.page.goto(`${site.server.url}#/history`);
  await player.sees('Rabe – <b>Soa');
});

test('a vela can be chosen, and the game that was last chosen comes first', async (t) => {
  const player = await openAt(t, '#/play/new');
  await playAgainst(player, 'Tenrec', 'White eats');
  await player.sees('White eats one stone');
  await player.page.goto('about:blank');
  await player.page.goto(site.server.url);
  await player.sees('Vela, White eats');

  await player.section('Play').click();
  await player.press(player.link(/^Streak/));
  await player.step('e2', 'e3');
  await player.page.goto('about:blank');
  await player.page.goto(site.server.url);
  await player.page.locator('.game .point').first().waitFor();
});

test('a match, a drill and a choice of puzzles open as they were stored', async (t) => {
  const storage = JSON.parse(data('formats/tradition-1.json'));
  const player = await openAt(t, '', { storage });
  await player.sees('Vela 3');
  assert.equal(await textOf(player.page.locator('.running-score')), 'Soa 1½ – ½ Rabe');
  await player.page.goto(`${site.server.url}#/explore/drill/traditional`);
  await player.sees(/^1 of \d+ known/);
  await openPuzzleChoices(player);
  assert.ok(await player.page.getByLabel('House').isChecked());
});

test('any position can be played on, against a level or a friend', async (t) => {
  const player = await openAt(t, '#/analyse/dimy/start/c2-c3A');
  await player.press(player.button('Menu'));
  await player.press(player.page.getByRole('link', { name: 'Play from here' }));
  await player.sees('Dimy · Black to move');
  await player.assertAccessible();
  await chooseOnTheLine(player, ['White']);
  await player.press(player.button('Start'));
  await player.page.locator('.moves .black .turn').waitFor();

  for (const [address, rules] of [
    ['edit', 'Dimy'],
    ['review/house/start/e2-e3A', 'House'],
  ]) {
    await player.page.goto(`${site.server.url}#/${address}`);
    await player.press(player.link('Play from here'));
    await player.sees(`${rules} · Black to move`);
  }
  await playAgainst(player, 'By link');
  await player.phase('player');
  assert.match(player.page.url(), /#\/link\/\w+\/house\/BBBB1BBBB_/);

  await player.page.goto(`${site.server.url}#/play/from/traditional/9_9_W8_9_9.b`);
  await player.sees('already over');
  await player.page.goto(`${site.server.url}#/play/from/chess`);
  await player.sees('That link does not hold a game');
});

test('puzzles can be chosen by rules, and played on', async (t) => {
  const progress = { version: 1, lessons: [], tried: [SOLVED], missed: [] };
  const player = await openAt(t, '#/puzzles', {
    storage: { 'fanorona.progress': JSON.stringify(progress) },
  });
  for (const rules of ['House', 'Traditional', 'House']) {
    await openPuzzleChoices(player);
    await choose(player, rules);
    await player.press(player.link(/At your rating/));
    await player.sees(`${rules} · Rating`);
  }
  await player.page.goto(`${site.server.url}#/puzzles/rated/${SOLVED}`);
  await player.press(player.link('Play from here'));
  await player.sees('White to move');
});

test('an ending is played against the tables, and a slip is answered', async (t) => {
  const player = await openAt(t, '#/lessons/three-two');
  await player.playText('b5-a5');
  await player.phase('wrong');
  await player.press(player.button('Try again'));
  for (const turn of ['b5-c5', 'c5-d4A', 'd4-d3A']) await player.playText(turn);
  await player.phase('solved');
  await player.page.goto(`${site.server.url}#/lessons/vela-giving`);
  await player.step('a2', 'a3');
  await player.sees('Just so: it is refused');
  await player.point('c2').click();
  await player.point('d2').click();
  await player.phase('solved');
});

test('the guide leads to the traditional game and its words', async (t) => {
  const player = await openAt(t, '#/guide');
  await player.press(player.link('The traditional game'));
  for (const word of ['vakiloha', 'kobaka lava', 'The vela', 'Montgomery']) await player.sees(word);
  await player.assertAccessible();
});

test('the analysis board shows a record’s remarks, and keeps those that are written', async (t) => {
  const player = await openAt(t, '#/study', { viewport: { width: 1200, height: 800 } });
  await player.press(player.button('Open a record'));
  await player.page
    .locator('textarea')
    .fill('1. e2-e3A?! {Too <i>bold</i>} (1. f2-e3A! {Sound} d5-d4A) f4-e5W *');
  await player.press(player.button('Open'));
  await player.press(player.button('e2-e3A?!'));
  await player.sees('Too <i>bold</i>', player.page.locator('.moves'));
  await player.press(player.button('(f2-e3A! d5-d4A)'));
  await player.assertAccessible();
  await player.page.setViewportSize({ width: 360, height: 640 });
  await player.sees('Sound', player.page.locator('.comment'));

  await player.press(player.button('Next turn'));
  await player.press(player.button('Comment'));
  await choose(player, '??');
  await player.page.locator('textarea').fill('  Tsy {tsara}\nmihitsy ');
  await player.assertAccessible();
  await player.page.reload();
  await player.sees('Tsy {tsara} mihitsy', player.page.locator('.comment'));
  for (const name of ['Menu', 'Share']) await player.press(player.button(name));
  assert.match(
    (await player.downloadFrom(player.button('Save record'))).replace(/\s+/g, ' '),
    /e2-e3A\?! \{ Too <i>bold<\/i> \} \( 1\. f2-e3A! \{ Sound \} 1\.\.\. d5-d4A\?\? \{ Tsy \(tsara\) mihitsy \} \)/,
  );
});
