import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { test } from 'node:test';
import { choose } from '../support/choices.js';
import {
  fromMenu,
  giveName,
  linkSentBy,
  meetingPlace,
  seated,
  shortGame,
} from '../support/friends.js';
import { hallServer } from '../support/hall.js';
import { call, gameAt, granted, legalTurns } from '../support/online.js';
import { usePage } from '../support/player.js';
import { data, scratchFolder } from '../support/program.js';

const site = usePage();
const turnsOf = (player) => player.page.locator('.moves .turn').allTextContents();
const titled = (player, due) =>
  player.page.waitForFunction((wanted) => document.title.includes('Your turn') === wanted, due);

test('a timed game is played to its end, with a watcher, and is then in the history', async (t) => {
  const { open } = await meetingPlace(t, site);
  const soa = await open('#/home');
  await soa.press(soa.link(/Invite a friend/));
  await choose(soa, ['Dimy', '3+2', 'White']);
  await giveName(soa, '', 'Get the link');
  await soa.sees('Type a name first');
  await giveName(soa, 'Soa', 'Get the link');
  const link = await linkSentBy(soa, 'Send the link');
  await soa.assertAccessible();

  const rabe = await open(link);
  await rabe.sees('Soa invites you to play');
  await rabe.sees('Dimy · 3+2 · You play Black');
  await giveName(rabe, '<i>Rabe', 'Play');
  const watcher = await open(link);
  await watcher.sees('You are watching. It is Soa’s turn.');
  await titled(soa, true);
  await soa.page.locator('.black').getByRole('img', { name: 'Connected' }).waitFor();
  await soa.assertAccessible();
  await fromMenu(soa);
  assert.equal(
    await soa.page
      .locator('main')
      .getByText(/hint|threat|analy/i)
      .count(),
    0,
  );
  assert.equal(await soa.button(/hint|threat/i).count(), 0);
  await soa.page.keyboard.press('Escape');

  const turns = shortGame();
  for (const [index, { steps }] of turns.entries()) await [soa, rabe][index % 2].makeTurn(steps);
  await Promise.all([soa.sees('You win'), rabe.sees('You lose'), watcher.sees('White wins')]);
  await watcher.sees('Soa 1 – 0 <i>Rabe');
  assert.deepEqual(
    await turnsOf(watcher),
    turns.map(({ text }) => text),
  );
  assert.equal(await watcher.button('Rematch').count(), 0);
  await titled(soa, false);
  await rabe.assertAccessible();

  await soa.page.waitForFunction(() => Object.values(localStorage).join().includes('"done":true'));
  await soa.page.goto(link.replace(/online.*/, 'history'));
  await soa.press(soa.link(/<i>Rabe.*Won/));
  await soa.phase('reviewed');
});

test('a take-back, a draw declined, a resignation, the vela and a rematch', async (t) => {
  const { soa, rabe } = await seated(t, site);
  await soa.playText('e2-e3A');
  await rabe.phase('player');
  await soa.press(soa.button('Ask to take back'));
  await rabe.sees('Soa asks to take back a turn.');
  await rabe.press(rabe.button('Agree'));
  await soa.playText('e2-e3A');
  await rabe.playText('f4-e5W');
  await fromMenu(rabe, 'Offer a draw');
  await soa.sees('Rabe offers a draw.');
  await soa.press(soa.button('Decline'));
  await rabe.sees('Soa declined.');
  await fromMenu(rabe, 'Resign', 'Resign');
  await soa.sees('Black resigned.');

  await rabe.press(rabe.button('Play the vela'));
  await soa.sees('Rabe wants to play the vela.');
  await soa.press(soa.button('Agree'));
  await rabe.sees('Your turn. Black eats one stone');
  await soa.sees('Waiting for Rabe.');
  await fromMenu(soa, 'Offer a draw');
  await rabe.press(rabe.button('Agree'));
  await soa.sees('Soa 1 – 0 Rabe');
  await soa.press(soa.button('Rematch'));
  await rabe.press(rabe.button('Agree'));
  await rabe.sees('Your turn. White must capture');
  await fromMenu(soa, 'Call it off');
  await rabe.sees('The game was called off.');
  await rabe.sees('Rabe 0 – 1 Soa');
});

test('a game outlives a lost answer, a spell offline, a locked phone and a killed server', async (t) => {
  const { server, game, soa, rabe } = await seated(t, site, { clock: { seconds: 600 } });
  let copies = 0;
  await soa.page.route(
    '**/turns',
    async (route) => {
      copies++;
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await soa.playText('e2-e3A');
  await rabe.phase('player');

  await rabe.page.context().setOffline(true);
  await soa.sees('Waiting for Rabe, who is away.');
  await rabe.playText('f4-e5W');
  await rabe.sees('Your turn is kept, and will be sent.');
  await rabe.page.route('**/turns', (route) => route.abort());
  await rabe.page.context().setOffline(false);
  await rabe.page.reload();
  await rabe.phase('opponent');
  await rabe.page.unroute('**/turns');
  await soa.phase('player');
  assert.deepEqual([(await game.state()).turns, copies], [['e2-e3A', 'f4-e5W'], 1]);

  const setHidden = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await rabe.page.evaluate(setHidden, true);
  await soa.page.locator('.black').getByRole('img', { name: 'Away' }).waitFor();
  const [turn] = legalTurns(await game.state());
  await server.stop('SIGKILL');
  server.stop = async () => 0;
  await soa.sees('No connection to the server.');
  await soa.playText(turn);
  await hallServer(t, { db: server.db, args: ['--port', new URL(server.url).port] });
  await titled(rabe, true);
  await rabe.page.evaluate(setHidden, false);
  await soa.sees('Waiting for Rabe.');
  assert.deepEqual(await turnsOf(rabe), ['e2-e3A', 'f4-e5W', turn]);
});

test('the lobby shows a challenge, and Play says whose turn it is', async (t) => {
  const { server, open } = await meetingPlace(t, site);
  const player = await open('#/online');
  await player.link('Play the computer').waitFor();
  const { id, token } = await granted(
    call(server, 'games', { name: 'Koto', side: 'white', listed: true, clock: { seconds: 100 } }),
  );
  await player.page.reload();
  await player.press(player.link(/Koto Traditional · 100 s \+ 0 s/));
  await player.page.route('**/join', (route) => route.fetch().then(() => route.abort()));
  await giveName(player, 'Fara', 'Play');
  await player.sees('Waiting for Koto');
  await player.section('Play').click();
  await player.link(/Koto Their turn/).waitFor();
  await gameAt(server, id, { white: token }).play('e2-e3A');
  await player.link(/^Streak/).click();
  await player.page.reload();
  await titled(player, true);
  await player.section('Play Your turn').click();
  await player.link(/Koto Your turn/).waitFor();

  for (const [address, words] of [
    [`online/${id}/${'0'.repeat(32)}`, 'holds no place here'],
    [`online/${id.slice(1)}`, 'There is no such game here'],
    ['online/a%20b', 'There is no such game here'],
    ['club/nothing', 'There is no such club or tournament here'],
  ]) {
    await player.page.evaluate((hash) => location.assign(hash), `#/${address}`);
    await player.sees(words);
  }
  assert.equal(Object.values(await player.bodies('seat'))[0].side, 'black');
});

test('the first format of seats and of games by link opens whole', async (t) => {
  const db = `${scratchFolder()}/hall.db`;
  copyFileSync('tests/data/formats/hall-3.db', db);
  const { server, url, open } = await meetingPlace(t, site, { db });
  const storage = JSON.parse(data('formats/online-1.json'));
  const player = await open('#/home', { storage });
  await player.link(/Play by link Your turn · 1 turn played/).waitFor();
  await player.press(player.link(/^Club evening/));
  await player.link('Fikambanana').waitFor();
  const games = Object.values(await player.bodies('seat'));
  await player.page.goto(`${url}#/online/${games[0].id}`);
  await player.sees('Waiting for Rabe');
  assert.deepEqual((await gameAt(server, games[0].id).state()).turns, ['e2-e3A', 'f4-e5W']);
  assert.equal(await player.page.locator('.notice').count(), 0);
});
