// What the host hides is gone, and nothing else is.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hostedServer } from '../support/hall.js';
import { call, denied, granted, order, startClub, startGame } from '../support/online.js';
import { fanorona } from '../support/program.js';

const STAND_IN = /^#\d+$/;

/** How a name is shown when someone new brings it. */
const shownAs = async (server, name) => (await (await startGame(server, { name })).state()).white;

test('a subject that does not exist is an error, and a member is hidden alone', async (t) => {
  const server = await hostedServer(t);
  const game = await startGame(server);
  const waiting = await granted(call(server, 'games', { name: 'Koto', side: 'white' }));
  const club = await startClub(server, ['Fara', 'Rude']);
  const run = (...words) => fanorona(['host', ...words, '--db', server.db]);
  const missing = [`club/${club.id}/77`, `club/${club.id}/1.0`, `game/${game.id}/purple`];
  for (const subject of [...missing, `game/${waiting.id}/black`, `game/${club.id}`, 'entry/1/2'])
    for (const words of [
      ['hide', subject],
      ['show', subject],
      ['rename', subject, 'Noro'],
    ]) {
      const { status, stderr } = run(...words);
      assert.deepEqual([status, stderr], [1, `fanorona: there is no ${subject}\n`]);
    }

  assert.equal(run('hide', `club/${club.id}/1`).status, 0);
  const { name, members } = await club.state();
  assert.deepEqual([name, members[0].name], ['Thursdays', 'Fara']);
  assert.match(members[1].name, STAND_IN);
  run('hide', `club/${club.id}`);
  assert.match(run('show', `club/${club.id}/1`).stderr, /all of club\/\w+ is hidden/);
});

test('a name that was taken away waits when it comes again, and its namesake keeps it', async (t) => {
  for (const [hold, action] of [
    ['off', 'rename'],
    ['on', 'rename'],
    ['off', 'hide'],
    ['on', 'hide'],
  ]) {
    const server = await hostedServer(t);
    const [rude, namesake] = [await startGame(server), await startGame(server)];
    await granted(order(server, 'hold', hold));
    await granted(order(server, action, `game/${rude.id}/white`, 'Noro'));
    for (const name of ['Soa', 's.o.a']) assert.match(await shownAs(server, name), STAND_IN);
    assert.equal((await namesake.state()).white, 'Soa');
    await granted(order(server, 'approve', await shownAs(server, 'Soa')));
    assert.equal(await shownAs(server, 'Soa'), 'Soa');
    assert.notEqual((await rude.state()).white, 'Soa');
  }
});

test('a declined name is refused in any spelling, and an approved one in only its own', async (t) => {
  const server = await hostedServer(t);
  await startGame(server);
  await granted(order(server, 'hold', 'on'));
  const [bad, , renamed] = [
    await startGame(server, { name: 'Newbad' }),
    await startGame(server, { name: 'NEW BAD' }),
    await startGame(server, { name: 'Worse' }),
  ];
  await granted(order(server, 'rename', `game/${renamed.id}/white`, 'Noro'));
  const { waiting } = await granted(order(server, 'decline', (await bad.state()).white));
  assert.deepEqual(waiting, []);
  assert.match(await shownAs(server, 'Noro (.)(.)'), STAND_IN);
  await granted(order(server, 'hold', 'off'));
  for (const name of ['Newbad', 'newbad', 'Nëw-bad'])
    await denied(call(server, 'games', { name }), 422, 'invalid_name');
});

test('holding approves no name that is hidden, even one that was approved', async (t) => {
  const server = await hostedServer(t);
  const club = await startClub(server, ['Rude', 'Soa']);
  await granted(club.act({ action: 'pair' }));
  await startGame(server);
  await granted(order(server, 'hide', `club/${club.id}`));
  await granted(order(server, 'hold', 'on'));
  for (const name of ['Rude', 'Thursdays']) assert.match(await shownAs(server, name), STAND_IN);
  assert.equal(await shownAs(server, 'Soa'), 'Soa');

  const game = await startGame(server, { name: 'Sly' });
  await granted(order(server, 'approve', (await game.state()).white));
  await granted(order(server, 'hide', `game/${game.id}`));
  assert.match(await shownAs(server, 'Sly'), STAND_IN);
});

test('no rename gives two members one name', async (t) => {
  const server = await hostedServer(t);
  const club = await startClub(server, ['Hélène', 'Rabe']);
  const [[board]] = (await granted(club.act({ action: 'pair' }))).rounds;
  const seat = `game/${board.game}/${board.white === 1 ? 'white' : 'black'}`;
  for (const subject of [`club/${club.id}/1`, seat])
    await denied(order(server, 'rename', subject, 'HÉLÈNE'), 409, 'name_taken');
  await granted(order(server, 'rename', seat, 'RABE'));
  assert.equal((await club.state()).members[1].name, 'RABE');
});

test('a refused word withholds the names in use, until it is allowed or they are excused', async (t) => {
  const server = await hostedServer(t);
  const names = ['So Rude', 'Rude Worse', 'Rude Awakening', 'Gertrude'];
  const games = [];
  for (const name of names) games.push(await startGame(server, { name }));
  const shown = () => Promise.all(games.map(async (game) => (await game.state()).white));
  const areShown = async () => (await shown()).map((name, i) => name === names[i]);
  const { refused } = await granted(order(server, 'refuse', 'rude, worse'));
  assert.deepEqual(refused.map(({ name }) => name).reverse(), names.slice(0, 3));
  await granted(order(server, 'approve', (await shown())[2]));
  assert.deepEqual(await areShown(), [false, false, true, true]);
  await granted(order(server, 'allow', 'rude'));
  assert.deepEqual(await areShown(), [true, false, true, true]);
});

test('approving all passes over what the host has hidden, which only its number frees', async (t) => {
  const server = await hostedServer(t);
  await granted(order(server, 'hold', 'on'));
  const foul = await startGame(server, { name: 'Foul' });
  const club = await startClub(server, ['Vile']);
  await granted(order(server, 'hide', `game/${foul.id}/white`));
  await granted(order(server, 'hide', `club/${club.id}`));
  const { takenAway } = await granted(order(server, 'approve', 'all'));
  assert.equal((await foul.state()).black, 'Rabe');
  for (const name of ['Foul', 'Vile']) assert.match(await shownAs(server, name), STAND_IN);
  await granted(order(server, 'approve', String(takenAway[0].number)));
  assert.equal(await shownAs(server, 'Foul'), 'Foul');
  await denied(call(server, 'games', { name: (await foul.state()).white }), 422, 'invalid_name');
});

test('showing a name undoes hiding it, and declining one undoes a like approval', async (t) => {
  const server = await hostedServer(t);
  const first = await startGame(server, { name: 'Oops' });
  await granted(order(server, 'hide', `game/${first.id}/white`));
  const second = await startGame(server, { name: 'Oops' });
  await granted(order(server, 'show', `game/${first.id}/white`));
  assert.deepEqual([(await second.state()).white, await shownAs(server, 'Oops')], ['Oops', 'Oops']);

  await granted(order(server, 'hold', 'on'));
  await granted(order(server, 'approve', await shownAs(server, 'newbad')));
  await granted(order(server, 'decline', await shownAs(server, 'Newbad')));
  await denied(call(server, 'games', { name: 'newbad' }), 422, 'invalid_name');
});
