// The four tabs, and the Play place.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choicesLine, choose, giveNames, playAgainst } from '../support/choices.js';
import { storageOf } from '../support/kept-games.js';
import { aboutToWin, INTRODUCED, usePage } from '../support/player.js';
import { data } from '../support/program.js';
import { staticHost } from '../support/static-host.js';

const site = usePage();
const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' };
const openAt = (t, hash, options) =>
  site.open(t, { url: site.server.url + hash, ...PHONE, ...options });
const toPlay = (player) => player.press(player.section('Play'));
const underWay = (player) => player.page.locator('.games-under-way b').allTextContents();

test('any game starts within three taps, from any place', async (t) => {
  const named = JSON.stringify({ ...JSON.parse(INTRODUCED), name: 'Soa' });
  const player = await openAt(t, '', { storage: { 'fanorona.profile': named } });
  const { page, link, button } = player;
  const ways = [
    ['', '.free .point', button(/^Fossa/)],
    ['learn', '.free .point', button('A friend here')],
    ['study', '.distant .point', link('By link'), button('Start')],
    ['you', '.qr-code', link('Invite a friend'), button('Get the link')],
    ['hall', '.game .point', link('Daily run')],
    ['lessons/approach', '.game .point', link(/^Streak 0/)],
    ['edit', '.free .point', button('Practice'), button('Start')],
  ];
  for (const [from, sign, ...afterTheTab] of ways) {
    await page.goto(`${site.server.url}#/${from}`);
    const taps = [player.section('Play'), ...afterTheTab];
    assert.ok(taps.length <= 3);
    for (const tap of taps) await player.press(tap);
    await page.locator(sign).first().waitFor();
  }
});

test('one line holds the choices, which are remembered, and shared with the forms', async (t) => {
  const player = await openAt(t, '#/play/new');
  const says = (text) => player.sees(text, choicesLine(player));
  await says('Traditional · White · No clock');
  await player.assertAccessible();
  await choose(player, ['Black eats', 'Black', '3+2'], player.assertAccessible.bind(player));
  await player.sees('a win marks nobody');
  await player.press(choicesLine(player));
  await player.page.getByLabel('Dimy').check();
  await player.press(player.button('Cancel'));
  await player.page.reload();
  await says('Vela, Black eats · Black · 3+2');
  await playAgainst(player, 'Gecko');
  await player.sees('Black eats one stone');
  await player.sees('3:00');
  await player.page.goBack();

  for (const [address, line] of [
    ['online/new', /^Traditional · Black · 3\+2$/],
    ['link/new', /^Traditional · Black$/],
    ['club', /^Traditional · 3\+2$/],
    ['play/new/1/telo', /^Telo · Black · 3\+2$/],
    ['play/from/dimy/start/', /^White · 3\+2$/],
    ['home', /^Vela, Black eats · Black · 3\+2$/],
  ]) {
    await player.page.goto(`${site.server.url}#/${address}`);
    await says(line);
  }
});

test('a game that is only looked at leaves nothing behind, and one that is begun stays', async (t) => {
  const player = await openAt(t, '#/play/new');
  await choose(player, ['Black'], () => giveNames(player, 'Soa', 'Rabe'));
  for (const opponent of ['Chick', 'A friend here', 'Chick', 'A friend here']) {
    await playAgainst(player, opponent);
    await player.phase('player');
    await toPlay(player);
  }
  await choicesLine(player).waitFor();
  assert.deepEqual(await underWay(player), []);
  assert.equal(Object.keys(await player.bodies('game')).length, 2);

  for (const turn of ['e2-e3A', 'f2-e3A']) {
    await playAgainst(player, 'A friend here');
    await player.playText(turn);
    await toPlay(player);
  }
  await choicesLine(player).waitFor();
  assert.deepEqual(await underWay(player), ['Soa – Rabe', 'Soa – Rabe']);
});

test('the streak, what waits, and all eight faces are in reach at once', async (t) => {
  const links = [
    { id: 'sent', side: 'white', link: 'traditional/start/e2-e3A' },
    { id: 'due', side: 'black', link: 'traditional/start/e2-e3A' },
  ];
  const storage = {
    ...JSON.parse(data('formats/progress-1.json')),
    ...aboutToWin(2).storage,
    'fanorona.links': JSON.stringify({ version: 1, games: links }),
  };
  const player = await openAt(t, '#/play/new', { storage });
  await player.link(/^Streak 2 Best 2 Resume/).waitFor();
  await player.button('Gecko, level 3 · Beaten').waitFor();
  await player.button('Lemur, level 4 · Next').waitFor();
  const notes = await player.page.locator('.games-under-way .note').allTextContents();
  assert.deepEqual(
    notes.map((note) => note.split(' · ')[0]),
    ['Your turn', 'Resume', 'Their turn'],
  );
  const ladder = await player.page.locator('.ladder').boundingBox();
  const tabs = await player.page.getByRole('banner').boundingBox();
  assert.ok(ladder.y + ladder.height <= tabs.y);
  await player.assertAccessible();
});

test('a static host offers only the ways to play people that work there', async (t) => {
  const host = await staticHost(t);
  const player = await site.open(t, { url: `${host.url}#/play/new` });
  await choicesLine(player).waitFor();
  const ways = await player.page.locator('.people :is(a, button)').allTextContents();
  assert.deepEqual(ways, ['A friend here', 'By link']);
});

test('when Play cannot be fetched, the streak is still one tap away', async (t) => {
  const player = await openAt(t, '');
  await player.phase('player');
  await player.page.context().setOffline(true);
  await toPlay(player);
  await player.sees('not on the device yet');
  await player.press(player.link('The streak game'));
  await player.phase('player');
});

test('a streak player opens on the board after a tap on a face, unless the rules were chosen', async (t) => {
  const player = await openAt(t, '#/play/new', { storage: aboutToWin(2).storage });
  async function comeBackAfter(...options) {
    await playAgainst(player, 'Chick', ...options);
    await player.phase('player');
    await player.page.goto('about:blank');
    await player.page.goto(site.server.url);
    await player.phase('player');
    return new URL(player.page.url()).hash;
  }
  assert.equal(await comeBackAfter(), '');
  await toPlay(player);
  assert.match(await comeBackAfter('Dimy'), /^#\/play\/game\//);
});

test('a game that another tab only looks at gives way there too, and is then safe', async (t) => {
  const player = await openAt(t, '#/play/new/1/telo');
  await player.press(player.button('Start'));
  await player.phase('player');
  const other = await player.secondTab();
  await toPlay(other);
  await playAgainst(other, 'Chick', 'Dimy');
  await player.sees('Dimy');
  await player.page.bringToFront();
  await player.playText('c2-c3A');
  await player.phase('player');
  await toPlay(other);
  await other.link(/^Chick, level 1 Resume/).waitFor();
  await playAgainst(other, 'Chick');
  await other.phase('player');
  assert.notEqual(other.page.url(), player.page.url());
  assert.deepEqual(other.errors, []);
});

test('Play and You name the same animal as next', async (t) => {
  const player = await openAt(t, '#/play/new', { storage: storageOf('level', { 3: true }) });
  await player.button('Lemur, level 4 · Next').waitFor();
  await player.press(player.section('You'));
  await player.link(/^Play the Lemur/).waitFor();
});

test('with storage blocked, the choices hold for the visit and a game starts on them', async (t) => {
  const block = () => {
    for (const name of ['localStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get: () => window.blocked.storage });
  };
  const setUp = (context) => context.addInitScript(block);
  const player = await openAt(t, '#/play/new', { setUp });
  await playAgainst(player, 'A friend here', 'Dimy');
  await player.playText('c2-c3A');
  await toPlay(player);
  await player.sees('Dimy · White', choicesLine(player));
  assert.deepEqual(await underWay(player), ['Two players']);
});
