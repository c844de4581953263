// Lasting players in games, clubs and the Hall of Fame: keys, rated games, challenges and claims.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hallServer, host, hostedServer, letPass, list, save, sql } from '../support/hall.js';
import {
  call,
  denied,
  gameAt,
  granted,
  listen,
  order,
  startClub,
  startGame,
} from '../support/online.js';
import { actAs, makePlayer } from '../support/players.js';
import { data, gamesOf } from '../support/program.js';

const OPENING = ['e2-e3A', 'f4-e5W'];
const THREE_WINS = data('runs/run-of-3.fgn');
const ONE_WIN = gamesOf(THREE_WINS)[0];
const seed = /Seed "(\w+)"/.exec(ONE_WIN)[1];

async function withPlayers(t, start = hallServer) {
  const server = await start(t);
  const [soa, rabe, koto] = await Promise.all(
    ['Soa', 'Rabe', 'Koto'].map((name) => makePlayer(server, name)),
  );
  const make = (player, body = {}) => call(server, 'games', body, player?.key);
  const join = (player, id, body = {}) => call(server, `games/${id}/join`, body, player?.key);
  return {
    ...{ server, soa, rabe, koto, make, join },
    own: ({ id, key }) => granted(call(server, `players/${id}/games`, undefined, key)),
    claim: (player, what) => actAs(server, player, 'claim', what),
    state: (id) => granted(call(server, `games/${id}`)),
    async between(white, black, terms) {
      const { id } = await granted(make(white, { side: 'white', ...terms }));
      await granted(join(black, id));
      return gameAt(server, id, { white: white.key, black: black.key });
    },
  };
}

const ids = (games) => games.map(({ id }) => id);

async function rematchOf(game, action = 'rematch') {
  await granted(game.act('white', action));
  return (await granted(game.act('black', action))).next;
}

test('a key takes one seat however often it asks, and opens no other', async (t) => {
  const { server, soa, rabe, koto, make, join, own } = await withPlayers(t);
  const made = await granted(make(soa, { side: 'white' }));
  const { id } = made;
  assert.deepEqual(made, { id, token: null, side: 'white' });
  assert.deepEqual(await granted(join(soa, id)), made);
  for (let times = 0; times < 2; times++)
    assert.deepEqual(await granted(join(rabe, id)), { id, token: null, side: 'black' });
  await denied(join(koto, id), 409, 'full');
  await denied(make({ key: 'f'.repeat(32) }), 403, 'wrong_token');

  const game = gameAt(server, id, { white: soa.key, black: rabe.key, other: koto.key });
  await denied(game.turn('other', 0, OPENING[0]), 403, 'wrong_token');
  const { white, players, rated, ratingChanges } = await game.play(...OPENING);
  assert.deepEqual(
    [white, players.white.id, players.black.name, rated, ratingChanges],
    ['Soa', soa.id, 'Rabe', false, null],
  );
  const seen = (await own(rabe)).games.map(({ id, side, played }) => [id, side, played]);
  assert.deepEqual(seen, [[id, 'black', 2]]);
  assert.deepEqual((await own(koto)).games, []);
});

test('two devices of one player share a seat, until one is shut out', async (t) => {
  const { server, soa, rabe, between } = await withPlayers(t);
  const { code } = await granted(actAs(server, soa, 'new-code'));
  const tablet = await granted(call(server, 'devices', { code }));
  const game = await between(soa, rabe);
  const onTablet = gameAt(server, game.id, { white: tablet.key });
  const streams = await Promise.all(
    [soa, tablet].map(({ key }) => listen(t, server, `games/${game.id}`, key)),
  );
  const both = await Promise.all([
    game.turn('white', 0, 'e2-e3A'),
    onTablet.turn('white', 0, 'f2-e3A'),
  ]);
  assert.deepEqual(both.map(({ status }) => status).sort(), [200, 409]);
  streams[0].close();
  await granted(game.act('black', 'offer-draw'));
  assert.ok((await streams[1].until(({ offers }) => offers.draw)).connected.white);

  const { devices } = await granted(call(server, `players/${soa.id}/devices`, undefined, soa.key));
  const device = Math.max(...ids(devices));
  await granted(actAs(server, soa, 'shut-out', { device }));
  await denied(onTablet.act('white', 'resign'), 403, 'shut_out');
  await granted(game.act('white', 'resign'));
});

test('a rated game is between players, has no take-back, and counts once both have played', async (t) => {
  const { server, soa, rabe, make, join, between, state } = await withPlayers(t);
  await denied(make(undefined, { name: 'Fara', rated: true }), 401, 'no_token');
  await denied(make(soa, { rated: true, rules: 'house' }), 422, 'invalid_terms');
  const waiting = await granted(make(soa, { rated: true }));
  await denied(join(undefined, waiting.id, { name: 'Fara' }), 401, 'no_token');

  const brief = await between(soa, rabe, { rated: true });
  await brief.play(OPENING[0]);
  assert.equal((await granted(brief.act('black', 'resign'))).ratingChanges, null);

  const game = await between(soa, rabe, { rated: true });
  assert.ok(!(await game.play(...OPENING)).actions.white.includes('ask-take-back'));
  await denied(game.act('white', 'ask-take-back'), 409, 'conflict');
  const { white, black } = (await granted(game.act('black', 'resign'))).ratingChanges;
  assert.deepEqual([white.before, white.after, black.after], [1500, 1662, 1338]);
  assert.equal(sql(server.db, 'SELECT count(*) FROM results WHERE rated'), '1');

  const rematch = await state(await rematchOf(game));
  assert.deepEqual([rematch.rated, rematch.players.white.id], [true, rabe.id]);
  assert.equal((await state(await rematchOf(brief, 'vela'))).rated, false);
});

test('no game begins as a rated one once the host has unrated a player of it', async (t) => {
  const { server, soa, rabe, koto, make, join, between, state } = await withPlayers(t);
  const ended = await between(soa, rabe, { rated: true });
  await granted(ended.act('white', 'resign'));
  const made = await granted(make(soa, { rated: true }));
  const joined = await granted(make(koto, { rated: true }));
  host(server, 'unrate', `player/${soa.id}`);
  await granted(join(rabe, made.id));
  await granted(join(soa, joined.id));
  for (const id of [await rematchOf(ended), made.id, joined.id])
    assert.equal((await state(id)).rated, false);
});

test('a guest may send a token where none is needed', async (t) => {
  const { server, make, join, state } = await withPlayers(t);
  const stray = { key: (await startGame(server)).tokens.white };
  const { id, token } = await granted(make(stray, { name: 'Fara', side: 'white' }));
  await granted(join({ key: token }, id, { name: 'Noro' }));
  const { white, black, players } = await state(id);
  assert.deepEqual([white, black, players], ['Fara', 'Noro', { white: null, black: null }]);
  const club = await granted(call(server, 'clubs', { name: 'Fridays' }, stray.key));
  for (const [path, body] of [
    [`clubs/${club.id}/join`, { name: 'Fara' }],
    ['hall', { name: 'Fara', record: ONE_WIN }],
    ['runs/rename', { name: 'Noro', seed }],
    ['runs/withdraw', { seed }],
    [`games/${id}`],
    ['games'],
  ])
    await granted(call(server, path, body, stray.key));
});

test('walking away from a game with no clock loses it only if it is rated', async (t) => {
  const { server, soa, rabe, between } = await withPlayers(t);
  const games = [await between(soa, rabe, { rated: true }), await between(soa, rabe)];
  for (const game of games) await game.play(...OPENING);
  games.push(await between(soa, rabe, { rated: true }));
  const later = await letPass(t, server, 31 * 86_400_000);
  const ends = [];
  for (const { id } of games) {
    const stream = await listen(t, later, `games/${id}`);
    const { result, reason, ratingChanges } = await stream.until(({ stage }) => stage === 'ended');
    ends.push([result, reason, ratingChanges?.black.after]);
  }
  assert.deepEqual(ends, [
    ['0-1', 'left', 1662],
    ['*', 'expired', undefined],
    ['*', 'expired', undefined],
  ]);
});

test('a challenge is for one player, who may decline it', async (t) => {
  const { server, soa, rabe, koto, make, join, own, state } = await withPlayers(t);
  const challenge = (from, to, terms) => granted(make(from, { opponent: to.id, ...terms }));
  const decline = ({ key }, id) => call(server, `games/${id}/actions`, { action: 'decline' }, key);
  await denied(make(soa, { opponent: soa.id }), 422, 'invalid_terms');
  await denied(make(soa, { opponent: 'nobody' }), 404, 'not_found');
  await denied(make(undefined, { name: 'Fara', opponent: soa.id }), 401, 'no_token');

  const first = await challenge(soa, rabe);
  assert.deepEqual(await challenge(soa, rabe), first);
  const { id } = await challenge(soa, rabe, { rules: 'dimy' });
  assert.equal((await state(first.id)).reason, 'aborted');
  assert.deepEqual(ids((await own(rabe)).challenges), [id]);
  assert.equal((await state(id)).invited.id, rabe.id);
  await denied(join(koto, id), 403, 'not_invited');
  await denied(join(undefined, id, { name: 'Rabe' }), 401, 'no_token');
  await denied(decline(koto, id), 403, 'not_invited');
  for (let times = 0; times < 2; times++)
    assert.equal((await granted(decline(rabe, id))).reason, 'declined');
  assert.deepEqual((await own(rabe)).challenges, []);

  const crossed = [await challenge(soa, rabe), await challenge(rabe, soa)];
  const met = await state(crossed[0].id);
  assert.deepEqual([crossed[1].id, met.stage, met.invited], [met.id, 'playing', null]);
  await denied(decline(rabe, met.id), 409, 'conflict');
});

test('a block stops challenges, joins, meetings and rematches, both ways', async (t) => {
  const { server, soa, rabe, make, join, own, between } = await withPlayers(t);
  const game = await between(soa, rabe);
  await granted(game.act('white', 'resign'));
  await granted(game.act('black', 'rematch'));
  const sent = await granted(make(rabe, { opponent: soa.id }));
  await granted(actAs(server, soa, 'block', { player: rabe.id }));

  assert.deepEqual((await own(soa)).challenges, []);
  await denied(join(soa, sent.id), 403, 'not_invited');
  await denied(make(rabe, { opponent: soa.id }), 403, 'not_invited');
  await denied(game.act('white', 'rematch'), 409, 'conflict');
  const listed = await granted(make(soa, { listed: true }));
  await denied(join(rabe, listed.id), 403, 'not_invited');
  assert.notEqual((await granted(make(rabe, { listed: true }))).id, listed.id);
});

test('equal challenges in the lobby meet, but a guest’s only if it asks to', async (t) => {
  const { server, soa, rabe, koto, make, state } = await withPlayers(t);
  const clock = { seconds: 180, increment: 2 };
  const post = (player, body) => granted(make(player, { listed: true, clock, ...body }));
  const { id } = await post(soa, { side: 'white' });
  const apart = [
    [soa, {}],
    [rabe, { side: 'white' }],
    [rabe, { rated: true }],
    [rabe, { rules: 'dimy' }],
    [rabe, { clock: { seconds: 180, increment: 3 } }],
    [rabe, { listed: false }],
    [rabe, { meet: false }],
    [undefined, { name: 'Fara' }],
  ];
  for (const [player, body] of apart) {
    const seat = await post(player, body);
    assert.notEqual(seat.id, id, JSON.stringify(body));
    const token = seat.token ?? player.key;
    await granted(call(server, `games/${seat.id}/actions`, { action: 'abort' }, token));
  }

  // One who is watching comes before one who has posted since.
  await (await listen(t, server, `games/${id}`, soa.key)).until(({ connected }) => connected.white);
  const later = await post(rabe, { side: 'white' });
  const guest = await post(undefined, { name: 'Fara', meet: true });
  assert.deepEqual([guest.id, guest.side, (await state(id)).black], [id, 'black', 'Fara']);
  await granted(call(server, `games/${id}/seat`, undefined, guest.token));
  assert.deepEqual(await post(undefined, { name: 'Fara', meet: true, token: guest.token }), guest);
  assert.equal((await post(koto)).id, later.id);
});

test('a bot is marked everywhere, and met only by those who ask', async (t) => {
  const { server, soa, rabe, make, join, state } = await withPlayers(t);
  const bot = await makePlayer(server, 'Robo', { bot: true });
  await denied(make(bot, { opponent: soa.id }), 403, 'not_invited');
  const forPeople = await granted(make(soa, { listed: true, side: 'white' }));
  await denied(join(bot, forPeople.id), 403, 'not_invited');
  const bots = await granted(make(bot, { listed: true, side: 'white' }));
  assert.notEqual((await granted(make(bot, { listed: true, side: 'black' }))).id, forPeople.id);
  assert.equal((await state(bots.id)).players.white.bot, true);
  assert.equal((await granted(make(rabe, { listed: true }))).id, forPeople.id);
  assert.equal(
    (await granted(make(rabe, { listed: true, bots: true, side: 'black' }))).id,
    bots.id,
  );

  const ofPeople = await startClub(server, ['Fara']);
  await denied(call(server, `${ofPeople.path}/join`, {}, bot.key), 403, 'not_invited');
  const club = await startClub(server, ['Fara'], { bots: true });
  await granted(call(server, `${club.path}/join`, {}, bot.key));
  const marks = (await club.state()).members.map(({ player }) => player?.bot);
  assert.deepEqual(marks, [undefined, true]);
  const [{ game }] = (await granted(club.act({ action: 'pair' }))).rounds[0];
  await granted(call(server, `games/${game}/actions`, { action: 'resign' }, bot.key));
  for (const file of ['record', 'standings'])
    assert.deepEqual((await club.file(file)).match(/"(Fara|Robo).*?"/g).sort(), [
      '"Fara"',
      '"Robo (bot)"',
    ]);
  await granted(call(server, 'hall', { record: ONE_WIN }, bot.key));
  assert.equal((await list(server)).entries[0].bot, true);
});

test('a claim takes a game with its rematches, voids the token, and rates nothing', async (t) => {
  const { server, soa, rabe, koto, claim, own } = await withPlayers(t);
  const first = await startGame(server, { name: 'Visitor' });
  await first.play(...OPENING);
  await granted(first.act('black', 'resign'));
  const next = await rematchOf(first);
  const { white, black } = first.tokens;
  const { revision } = await first.state();

  await denied(claim(soa, { game: first.id, token: 'f'.repeat(32) }), 409, 'conflict');
  await denied(claim(soa, { game: 'none', token: white }), 404, 'not_found');
  await denied(claim(soa, { game: first.id, seed, token: white }), 400, 'malformed');
  for (let times = 0; times < 2; times++)
    await granted(claim(soa, { game: first.id, token: white }));
  await denied(claim(koto, { game: first.id, token: white }), 409, 'conflict');
  await denied(claim(soa, { game: next, token: black }), 409, 'conflict');
  await denied(gameAt(server, next, { white }).act('white', 'resign'), 403, 'wrong_token');
  const sides = (await own(soa)).games.map(({ id, side }) => [id, side]);
  assert.deepEqual(sides, [
    [next, 'black'],
    [first.id, 'white'],
  ]);
  assert.ok((await first.state()).revision > revision);
  assert.equal(sql(server.db, "SELECT count(*) FROM names WHERE spelling = 'Visitor'"), '0');

  await granted(claim(rabe, { game: next, token: black }));
  const second = gameAt(server, next, { white: rabe.key, black: soa.key });
  await second.play(...OPENING);
  const { rated, ratingChanges } = await granted(second.act('white', 'resign'));
  assert.deepEqual([rated, ratingChanges], [false, null]);
  assert.equal(sql(server.db, 'SELECT count(*), total(rated) FROM results'), '2|0.0');
});

test('a claim takes a member with their games, and leaves the organiser a token', async (t) => {
  const { server, soa, rabe, koto, claim, own } = await withPlayers(t);
  const club = await startClub(server, ['Visitor', 'Koto']);
  const join = (body, key) => call(server, `${club.path}/join`, body, key);
  await granted(join({ name: 'Chief', token: club.token }));
  for (let times = 0; times < 2; times++)
    assert.deepEqual(await granted(join({}, rabe.key)), { id: club.id, token: null, member: 3 });
  await denied(join({}, koto.key), 409, 'name_taken');
  const [boards] = (await granted(club.act({ action: 'pair' }))).rounds;
  assert.ok(boards.every(({ game }) => game));
  const { game } = boards.find(({ white, black }) => white === 0 || black === 0);

  const [token] = club.tokens;
  await denied(claim(koto, { club: club.id, token }), 409, 'name_taken');
  await denied(claim(rabe, { club: club.id, token }), 409, 'conflict');
  await granted(claim(soa, { game, token }));
  await granted(claim(soa, { club: club.id, token }));
  await denied(club.act({ action: 'leave' }, token), 403, 'wrong_token');
  await denied(club.act({ action: 'pair' }, soa.key), 403, 'wrong_token');
  const { games, clubs } = await own(soa);
  assert.deepEqual([ids(games), clubs], [[game], [{ id: club.id, name: 'Thursdays', member: 0 }]]);

  await granted(claim(await makePlayer(server, 'Noro'), { club: club.id, token: club.token }));
  const part = await granted(call(server, `${club.path}/seat`, undefined, club.token));
  assert.deepEqual([part.organises, part.member], [true, null]);
  const { name, members } = await granted(club.act({ action: 'leave' }, soa.key));
  assert.deepEqual(
    [name, members.map(({ name }) => name), members[0].present, members[0].hasDevice],
    ['Thursdays', ['Soa', 'Koto', 'Noro', 'Rabe'], false, true],
  );
});

test('a seed alone cannot rename, lengthen or withdraw a player’s entry', async (t) => {
  const { server, soa, rabe, claim } = await withPlayers(t);
  const entries = async () =>
    (await list(server)).entries.map(({ name, streak, player }) => [name, streak, player]);
  await granted(save(server, ONE_WIN, 'Visitor'));
  assert.deepEqual(await entries(), [['Visitor', 1, undefined]]);
  for (let times = 0; times < 2; times++) await granted(claim(soa, { seed }));

  await denied(claim(rabe, { seed }), 409, 'conflict');
  const bodies = {
    hall: { record: THREE_WINS },
    'runs/rename': { seed },
    'runs/withdraw': { seed },
  };
  for (const [path, body] of Object.entries(bodies)) {
    await denied(call(server, path, { ...body, name: 'Rude' }), 401, 'no_token');
    await denied(call(server, path, { ...body, name: 'Rude' }, rabe.key), 409, 'conflict');
  }
  await denied(call(server, 'runs/rename', { seed, name: 'Rude' }, soa.key), 409, 'conflict');
  assert.deepEqual(await entries(), [['Soa', 1, soa.id]]);

  await granted(call(server, 'runs/withdraw', { seed }, soa.key));
  await granted(save(server, ONE_WIN, 'Visitor'));
  await granted(call(server, 'hall', { record: THREE_WINS }, soa.key));
  assert.deepEqual(await entries(), [['Soa', 3, soa.id]]);

  // What the host has hidden stays hidden and loses its name, but its player does not.
  host(server, 'hide', `entry/${(await list(server)).entries[0].id}`);
  await granted(call(server, 'runs/withdraw', { seed }, soa.key));
  const again = await granted(call(server, 'hall', { record: THREE_WINS }, soa.key));
  assert.deepEqual([again.hidden, again.name], [true, '-']);
  assert.equal((await granted(call(server, `players/${soa.id}`))).name, 'Soa');
});

test('a claim undoes nothing that the host did', async (t) => {
  const { server, soa, claim } = await withPlayers(t, hostedServer);
  for (const [action, part, status, code] of [
    ['rename', '/white', 409, 'conflict'],
    ['hide', '/white', 409, 'conflict'],
    ['hide', '', 404, 'not_found'],
  ]) {
    const { id, tokens } = await startGame(server, { name: `Rude ${action}${part.length}` });
    await granted(order(server, action, `game/${id}${part}`, 'Noro'));
    await denied(claim(soa, { game: id, token: tokens.white }), status, code);
    if (part) await granted(call(server, `games/${id}/seat`, undefined, tokens.white));
  }
  const { id } = await granted(save(server, ONE_WIN, 'Rude'));
  await granted(order(server, 'rename', `entry/${id}`, 'Noro'));
  await denied(claim(soa, { seed }), 409, 'conflict');
  const { name, streak } = await granted(call(server, 'hall', { record: THREE_WINS }, soa.key));
  assert.deepEqual([name, streak], ['Noro', 3]);
});

test('a deleted player’s challenges and wish for a rematch go with them', async (t) => {
  const { server, soa, rabe, koto, make, join, own, between } = await withPlayers(t);
  const game = await between(soa, rabe);
  await granted(game.act('white', 'resign'));
  await granted(game.act('white', 'rematch'));
  await granted(make(soa, { opponent: koto.id }));
  const toSoa = await granted(make(rabe, { opponent: soa.id }));
  await granted(actAs(server, soa, 'delete'));
  await denied(game.act('black', 'rematch'), 409, 'conflict');
  assert.deepEqual((await own(koto)).challenges, []);
  assert.ok((await join(koto, toSoa.id)).status >= 400);
});
