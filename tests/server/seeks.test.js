// Seeking a game: who is paired with whom, and what a resend, a silence or a failure does to a seek.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hallServer, holdLock, letPass, sql } from '../support/hall.js';
import { call, denied, gameAt, granted, listen, startGame } from '../support/online.js';
import { actAs, makePlayer } from '../support/players.js';
import { actOnSeek, askForGame, BLITZ, pair, poll, pollToEnd, seek } from '../support/seeks.js';

async function siteWith(t, names, options) {
  const server = await hallServer(t, options);
  const players = [];
  for (const name of names.split(' '))
    players.push(await makePlayer(server, name, { bot: name.startsWith('Bot') }));
  return [server, ...players];
}

const count = (server, table) => Number(sql(server.db, `SELECT count(*) FROM ${table}`));
const gameOf = async (...all) => (await granted(poll(...all))).game;
const rollCall = (server, player) => granted(call(server, 'seeks', undefined, player?.key));
const from = (address) => ({ 'X-Forwarded-For': address });

/** Changes a seek that waits, as a rating or a long wait would have. */
const amend = (server, { id }, change) =>
  sql(server.db, `UPDATE seeks SET ${change} WHERE id = '${id}'`);

async function finish(game) {
  await game.play('e2-e3A', 'f4-e5W');
  await granted(game.act('black', 'resign'));
}

test('two equal players are paired before the second is answered', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const first = await askForGame(server, soa);
  const nobody = { seeking: 0, playing: 0 };
  assert.equal(first.status, 201);
  assert.deepEqual(first.body, { id: first.body.id, game: null, side: null, here: nobody });
  const second = await askForGame(server, rabe);
  assert.equal(second.status, 201);
  const told = await granted(poll(server, soa, first.body));
  assert.equal(told.game, second.body.game);
  const state = await granted(call(server, `games/${told.game}`));
  assert.deepEqual([state.stage, state.rated], ['playing', true]);
  assert.equal(state.players[told.side].id, soa.id);
  assert.equal(state.players[second.body.side].id, rabe.id);
});

test('seeks on different terms wait apart, and bad terms are refused', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa Rabe');
  await seek(server, soa);
  const clocks = [null, { seconds: 300 }, { seconds: 301, increment: 3 }];
  for (const other of [{ rules: 'dimy' }, { rated: false }, ...clocks.map((clock) => ({ clock }))])
    assert.equal((await seek(server, rabe, other)).game, null);
  await denied(askForGame(server, rabe, { rules: 'house' }), 422, 'invalid_terms');
  await denied(askForGame(server, rabe, { clock: { seconds: 1 } }), 422, 'invalid_terms');
  await denied(askForGame(server, rabe, { bots: 'yes' }), 400, 'malformed');
  assert.equal(count(server, 'seeks'), 2);
  assert.ok((await seek(server, rabe)).game);
});

test("a seek is only its own player's", async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const sought = await seek(server, soa);
  await denied(askForGame(server, {}), 401, 'no_token');
  await denied(poll(server, {}, sought), 401, 'no_token');
  await denied(poll(server, rabe, sought), 403, 'wrong_token');
  await denied(actOnSeek(server, rabe, sought, 'cancel'), 403, 'wrong_token');
  await denied(actOnSeek(server, soa, sought, 'dance'), 400, 'malformed');
  await denied(poll(server, soa, { id: 'nothing' }), 404, 'not_found');
  assert.equal(await gameOf(server, soa, sought), null);
});

test('two who are alone meet again at once, with the colours changed', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const whites = [];
  for (let i = 0; i < 4; i++) {
    const game = await pair(server, soa, rabe, { rated: false });
    whites.push(game.white.name);
    await finish(game);
  }
  const [first, second] = whites;
  assert.notEqual(first, second);
  assert.deepEqual(whites, [first, second, first, second]);
});

test('two who have just played are kept apart while another waits', async (t) => {
  const [server, soa, rabe, koto] = await siteWith(t, 'Soa Rabe Koto');
  await granted((await pair(server, soa, rabe)).act('white', 'resign'));
  const far = await seek(server, koto);
  amend(server, far, 'rating = 2900');
  await seek(server, soa);
  assert.equal((await seek(server, rabe)).game, null);
  await granted(actOnSeek(server, koto, far, 'cancel'));
  await granted(pollToEnd(server, rabe, await seek(server, rabe)));
});

test('the nearest rating is taken, and the range widens until anyone will do', async (t) => {
  const [server, ...players] = await siteWith(t, 'Far Near Top Soa');
  const seeks = [];
  for (const [i, rating] of [10, 1550, 2900].entries()) {
    seeks.push(await seek(server, players[i], { clock: { seconds: 60 + i } }));
    amend(server, seeks[i], `rating = ${rating}, seconds = 300, increment = 3`);
  }
  assert.equal((await seek(server, players[3])).game, await gameOf(server, players[1], seeks[1]));
  assert.equal(count(server, 'games'), 1);
  amend(server, seeks[0], 'since = since - 30000');
  const { game } = await granted(pollToEnd(server, players[0], seeks[0]));
  assert.equal(await gameOf(server, players[2], seeks[2]), game);
});

test('a resend, or a second device, gives the same seek and never a second game', async (t) => {
  const [server, soa, rabe, koto] = await siteWith(t, 'Soa Rabe Koto');
  const copies = await Promise.all([1, 2, 3].map(() => seek(server, soa)));
  assert.deepEqual(copies, [copies[0], copies[0], copies[0]]);
  assert.equal(copies[0].game, null);
  const { id, game } = await seek(server, rabe);
  const third = await seek(server, koto);
  // Soa has not heard of the game, so even other terms lead her to it.
  assert.equal((await seek(server, soa, { rated: false })).game, game);
  assert.equal((await seek(server, soa)).game, game);
  assert.equal((await seek(server, rabe)).id, id);
  assert.equal(await gameOf(server, koto, third), null);
  assert.equal(count(server, 'games'), 1);

  const { side } = await granted(poll(server, rabe, { id }));
  const keys = { white: soa.key, black: soa.key, [side]: rabe.key };
  await gameAt(server, game, keys).play('e2-e3A', 'f4-e5W');
  assert.equal((await seek(server, rabe)).game, await gameOf(server, koto, third));
  assert.equal(count(server, 'games'), 2);
});

test('a cancel either ends the seek or names the game that came first', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const withdrawn = await seek(server, soa);
  assert.equal((await granted(actOnSeek(server, soa, withdrawn, 'cancel'))).game, null);
  await denied(poll(server, soa, withdrawn), 404, 'not_found');
  const waiting = await seek(server, rabe);
  assert.equal(waiting.game, null);
  const { game } = await seek(server, soa);
  assert.equal((await granted(actOnSeek(server, rabe, waiting, 'cancel'))).game, game);
  assert.equal(await gameOf(server, rabe, waiting), game);
});

test('someone whom a player has blocked is not offered to them as waiting', async (t) => {
  const [server, soa, rabe, koto] = await siteWith(t, 'Soa Rabe Koto');
  await seek(server, rabe);
  await granted(actAs(server, soa, 'block', { player: rabe.id }));
  assert.deepEqual((await rollCall(server, soa)).waiting, []);
  assert.equal((await rollCall(server, koto)).waiting[0].people, 1);
});

test('a paused seek is neither counted nor paired, and keeps its place', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const paused = await seek(server, soa);
  await granted(actOnSeek(server, soa, paused, 'pause'));
  // This one was on its way as the page closed.
  await granted(poll(server, soa, paused));
  const { game, here } = await seek(server, rabe);
  assert.deepEqual([game, here.seeking], [null, 0]);
  await granted(pollToEnd(server, soa, paused));
});

test('a seek outlasts a restart, but is paired only once its page has asked again', async (t) => {
  const [before, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const sought = await seek(before, soa);
  const server = await letPass(t, before, 0);
  const second = await seek(server, rabe);
  assert.equal(second.game, null);
  const { game } = await granted(pollToEnd(server, soa, sought));
  assert.equal(await gameOf(await letPass(t, server, 0), rabe, second), game);
});

test('a seek that could not be stored pairs nobody', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const sought = await seek(server, soa);
  sql(
    server.db,
    `CREATE TRIGGER fault AFTER UPDATE ON seekers BEGIN SELECT RAISE(ABORT, 'fault'); END`,
  );
  await denied(askForGame(server, rabe), 503, 'store_unavailable');
  sql(server.db, 'DROP TRIGGER fault');
  const release = await holdLock(t, server.db);
  await denied(askForGame(server, rabe), 503, 'store_unavailable');
  assert.equal(await gameOf(server, soa, sought), null);
  await release();
  assert.equal((await seek(server, rabe)).game, await gameOf(server, soa, sought));
  assert.equal(count(server, 'games'), 1);
});

test('a bot is met only by those who ask, whether people or bots', async (t) => {
  const [server, soa, one, two] = await siteWith(t, 'Soa Bot1 Bot2');
  const waiting = await seek(server, one);
  assert.equal((await seek(server, two, { bots: true })).game, null);
  const own = await seek(server, soa);
  assert.deepEqual([own.game, own.here.seeking], [null, 0]);
  assert.deepEqual((await rollCall(server, soa)).waiting, [{ ...BLITZ, people: 0, bots: 2 }]);
  const asked = await seek(server, soa, { bots: true });
  assert.deepEqual([asked.id, asked.game], [own.id, await gameOf(server, one, waiting)]);
  assert.ok(
    (await seek(server, await makePlayer(server, 'Bot3', { bot: true }), { bots: true })).game,
  );
});

test('a block keeps two apart, whichever of them made it, until it is lifted', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const block = (by, action, { id }) => actAs(server, by, action, { player: id });
  await granted(block(soa, 'block', rabe));
  await granted(block(soa, 'block', rabe));
  await denied(block(soa, 'block', soa), 409, 'conflict');
  await denied(block(soa, 'block', { id: 'nobody' }), 404, 'not_found');
  await seek(server, soa);
  await granted(block(rabe, 'unblock', soa));
  assert.equal((await seek(server, rabe)).game, null);
  const sought = await seek(server, soa);
  assert.equal(sought.game, null);
  await granted(block(soa, 'unblock', rabe));
  await granted(pollToEnd(server, soa, sought));
});

test('the counts are of other people who are really here, each once', async (t) => {
  const [server, soa, rabe, koto, bot] = await siteWith(t, 'Soa Rabe Koto Bot');
  await startGame(server);
  await finish(await pair(server, rabe, koto));
  assert.deepEqual(await rollCall(server), { here: { seeking: 0, playing: 0 }, waiting: [] });
  for (const rules of ['dimy', 'traditional']) {
    const game = await pair(server, soa, bot, { rules, bots: true });
    await listen(t, server, `games/${game.id}`, soa.key);
    await listen(t, server, `games/${game.id}`, bot.key);
  }
  await seek(server, rabe);
  const waiting = [{ ...BLITZ, people: 1, bots: 0 }];
  assert.deepEqual(await rollCall(server), { here: { seeking: 1, playing: 1 }, waiting });
  assert.deepEqual(await rollCall(server, soa), { here: { seeking: 1, playing: 0 }, waiting });
  assert.deepEqual(await rollCall(server, rabe), { here: { seeking: 0, playing: 1 }, waiting: [] });
});

test('a seek takes an equal challenge from the lobby once its maker is watching', async (t) => {
  const [server, soa] = await siteWith(t, 'Soa');
  const terms = { ...BLITZ, rated: false };
  const made = await granted(call(server, 'games', { ...terms, name: 'Guest', listed: true }));
  const sought = await seek(server, soa, terms);
  assert.equal(sought.game, null);
  await listen(t, server, `games/${made.id}`, made.token);
  const { game, side } = await granted(pollToEnd(server, soa, sought));
  assert.deepEqual([game, side === made.side], [made.id, false]);
  assert.ok((await gameAt(server, game).state()).firstTurnIn <= 120_000);
});

test('someone who must wait is not given to a seeker by way of the lobby', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa Rabe');
  for (let abandoned = 0; abandoned < 3; abandoned++) {
    const opponent = await makePlayer(server);
    const { id } = await pair(server, rabe, opponent);
    await granted(call(server, `games/${id}`, undefined, opponent.key));
    await granted(call(server, `games/${id}/actions`, { action: 'abort' }, rabe.key));
  }
  const { id } = await granted(call(server, 'games', { ...BLITZ, listed: true }, rabe.key));
  await listen(t, server, `games/${id}`, rabe.key);
  const sought = await seek(server, soa);
  assert.equal(sought.game, null);
  sql(server.db, 'DELETE FROM desertions');
  assert.equal((await granted(pollToEnd(server, soa, sought))).game, id);
});

test('a game with a player whom the host has unrated says that it is not rated', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const earlier = await pair(server, soa, rabe);
  await finish(earlier);
  const posted = await granted(call(server, 'games', BLITZ, soa.key));
  sql(server.db, `UPDATE accounts SET unrated = 1 WHERE id = '${soa.id}'`);
  await granted(earlier.act('white', 'rematch'));
  const { next } = await granted(earlier.act('black', 'rematch'));
  await granted(call(server, `games/${posted.id}/join`, {}, rabe.key));
  for (const id of [next, posted.id, (await pair(server, soa, rabe)).id])
    assert.equal((await gameAt(server, id).state()).rated, false);
});

test('a class of 40 behind one address all get games at once', async (t) => {
  const [server, ...pupils] = await siteWith(t, Array(40).fill('Pupil').join(' '));
  const seeks = await Promise.all(pupils.map((pupil) => seek(server, pupil)));
  const games = await Promise.all(pupils.map((pupil, i) => gameOf(server, pupil, seeks[i])));
  assert.ok(games.every(Boolean));
  assert.deepEqual([new Set(games).size, count(server, 'games')], [20, 20]);
});

test("a game counts against the later seek's address, and costs the other no place", async (t) => {
  const args = ['--trust-proxy', '--per-address', '1'];
  const [server, soa, rabe, koto] = await siteWith(t, 'Soa Rabe Koto', { args });
  const [home, school, cafe] = ['192.0.2.1', '192.0.2.2', '192.0.2.3'].map(from);
  await granted(call(server, 'games', { name: 'Guest' }, undefined, school));
  const first = await seek(server, soa, {}, home);
  await denied(askForGame(server, koto, { rules: 'dimy' }, home), 429, 'address_limit');
  await denied(askForGame(server, rabe, {}, school), 429, 'address_limit');

  // The same holds when it is the server that pairs them, after a wait.
  const pairLater = async (player, address) => {
    const later = await seek(server, player, { rules: 'dimy' }, address);
    amend(server, later, `rules = 'traditional'`);
    return pollToEnd(server, player, later);
  };
  await denied(pairLater(rabe, school), 404, 'not_found');
  assert.equal((await granted(pairLater(koto, cafe))).game, await gameOf(server, soa, first));
  await denied(call(server, 'games', { name: 'Guest' }, undefined, cafe), 429, 'address_limit');
  await granted(call(server, 'games', { name: 'Guest' }, undefined, home));
  await seek(server, rabe, {}, home);
});

test('a player may make 100 seeks a minute', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const clocks = Array.from({ length: 150 }, (_, i) => ({ clock: { seconds: 60 + i } }));
  const answers = await Promise.all(clocks.map((terms) => askForGame(server, soa, terms)));
  const refused = answers.filter(({ status }) => status !== 201);
  assert.ok(refused.length > 0 && refused.length <= 50, `${refused.length} were refused`);
  await denied(refused[0], 429, 'too_many_seeks');
  await seek(server, rabe);
});

test('someone who keeps calling games off waits, and their opponent does not', async (t) => {
  const [before, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const callOff = async (server) => {
    const game = await pair(server, rabe, soa);
    await granted(call(server, `games/${game.id}`, undefined, rabe.key));
    await granted(game.act(game.white === soa ? 'white' : 'black', 'abort'));
  };
  const minutesToWait = async (server) => {
    const answer = await askForGame(server, soa);
    await denied(answer, 429, 'must_wait');
    return Math.ceil(answer.headers.get('Retry-After') / 60);
  };
  for (let i = 0; i < 3; i++) await callOff(before);
  assert.equal(await minutesToWait(before), 2);
  let server = await letPass(t, before, 2 * 60_000);
  await callOff(server);
  assert.equal(await minutesToWait(server), 4);
  server = await letPass(t, server, 24 * 3600_000);
  await callOff(server);
  await pair(server, soa, rabe);
});

test('a paired game that one side never begins is held against that side alone', async (t) => {
  const [before, soa, rabe] = await siteWith(t, 'Soa Rabe');
  const game = await pair(before, soa, rabe);
  await game.play('e2-e3A');
  const server = await letPass(t, before, 2 * 60_000);
  assert.equal((await granted(call(server, `games/${game.id}`))).reason, 'expired');
  assert.equal(
    sql(server.db, 'SELECT id FROM desertions JOIN accounts USING (player)'),
    game.black.id,
  );
});
