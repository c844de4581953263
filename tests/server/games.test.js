import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ask, hallServer } from '../support/hall.js';
import { call, denied, gameAt, granted, listen, startGame } from '../support/online.js';

const OPENING = ['e2-e3A', 'f4-e5W'];

test('a game is made, joined, played and watched', async (t) => {
  const server = await hallServer(t);
  const clock = { seconds: 60, increment: 2 };
  const made = await call(server, 'games', { name: ' Soa ', rules: 'house', side: 'black', clock });
  const { id, token, side } = made.body;
  assert.deepEqual([made.status, side], [201, 'black']);
  assert.match(token, /^[\da-f]{32,}$/);
  const watcher = await listen(t, server, `games/${id}`);
  assert.equal(watcher.response.headers.get('Content-Type'), 'text/event-stream');
  const first = await watcher.until();
  assert.deepEqual(
    [first.white, first.black, first.turns, first.result, first.reason, first.clocks],
    [null, 'Soa', [], '*', null, { white: 60_000, black: 60_000 }],
  );

  const joined = await granted(call(server, `games/${id}/join`, { name: '<b>Rabe' }));
  await denied(call(server, `games/${id}/join`, { name: 'Late' }), 409, 'full');
  const game = gameAt(server, id, { white: joined.token, black: token });
  await denied(game.turn('black', 0, 'e2-e3A'), 409, 'conflict');
  await denied(game.turn('white', 1, 'e2-e3A'), 409, 'conflict');
  assert.match(await denied(game.turn('white', 0, 'a1-a2'), 422, 'illegal_turn'), /a1|a2/);
  const played = await game.play(...OPENING);
  assert.deepEqual((await granted(game.turn('white', 0, 'e2-e3'))).turns, OPENING);
  await denied(game.turn('white', 0, 'f2-e3A'), 409, 'conflict');
  const seen = await watcher.until(({ turns }) => turns.length === 2);
  assert.deepEqual([seen.white, seen.position], ['<b>Rabe', played.position]);
  assert.equal(seen.clocks.white <= 62_000 && seen.clocks.white > 55_000, true);

  const black = await listen(t, server, `games/${id}`, token);
  await watcher.until(({ connected }) => connected.black && !connected.white);
  black.close();
  await watcher.until(({ connected }) => !connected.black);
  await granted(game.act('white', 'resign'));
  const ended = await watcher.until(({ result }) => result !== '*');
  assert.deepEqual([ended.result, ended.reason], ['0-1', 'resigned']);
  await denied(game.turn('white', 2, 'd2-e2'), 409, 'conflict');
  await denied(game.act('black', 'resign'), 409, 'conflict');
  await server.stop();
  assert.ok(!server.log.includes(token));
});

test('nobody but its holder can act for a seat', async (t) => {
  const server = await hallServer(t);
  const [game, other] = [await startGame(server), await startGame(server)];
  await game.play('e2-e3A');
  await granted(game.act('white', 'offer-draw'));
  await granted(game.act('white', 'ask-take-back'));
  const before = await game.state();
  const bodies = [
    ['turns', { number: 1, turn: 'f4-e5W' }],
    ...before.actions.black.map((action) => ['actions', { action }]),
  ];
  for (const [part, body] of bodies) {
    const path = `games/${game.id}/${part}`;
    await denied(call(server, path, body), 401, 'no_token');
    await denied(call(server, path, { ...body, token: game.tokens.black }), 401, 'no_token');
    for (const token of [other.tokens.black, game.id, game.tokens.black.slice(1)])
      await denied(call(server, path, body, token), 403, 'wrong_token');
  }
  await denied(game.turn('white', 1, 'f4-e5W', { side: 'black' }), 409, 'conflict');
  for (const action of ['accept-draw', 'accept-take-back', 'claim'])
    await denied(game.act('white', action), 409, 'conflict');
  assert.deepEqual(await game.state(), before);
  for (const token of Object.values(game.tokens))
    assert.ok(!JSON.stringify(before).includes(token));
});

test('draws and take-backs need both, and a stray copy cannot replay an undone turn', async (t) => {
  const game = await startGame(await hallServer(t));
  await game.play(...OPENING);
  await denied(game.act('white', 'abort'), 409, 'conflict');
  await granted(game.act('white', 'ask-take-back'));
  assert.deepEqual((await granted(game.act('black', 'decline-take-back'))).turns, OPENING);
  await granted(game.act('white', 'ask-take-back'));
  assert.deepEqual((await granted(game.act('black', 'accept-take-back'))).turns, []);
  await denied(game.turn('white', 0, 'e2-e3A', { takeBacks: 0 }), 409, 'conflict');

  await granted(game.act('white', 'offer-draw'));
  assert.equal((await granted(game.act('black', 'decline-draw'))).offers.draw, null);
  await denied(game.act('black', 'accept-draw'), 409, 'conflict');
  await granted(game.act('black', 'offer-draw'));
  const { result, reason, actions } = await granted(game.act('white', 'accept-draw'));
  assert.deepEqual([result, reason, actions.white], ['1/2-1/2', 'agreed', ['rematch']]);
});

test('a rematch swaps colours, a vela follows a defeat, and the score runs on', async (t) => {
  const server = await hallServer(t);
  const first = await startGame(server);
  const { white: soa, black: rabe } = first.tokens;
  await granted(first.act('black', 'resign'));
  await granted(first.act('white', 'rematch'));
  assert.equal((await granted(first.act('black', 'vela'))).next, null);
  const vela = gameAt(server, (await granted(first.act('white', 'vela'))).next, first.tokens);
  const begun = await vela.state();
  assert.deepEqual(
    [begun.rules, begun.toMove, begun.black, begun.score],
    ['vela-black', 'black', 'Rabe', { white: 1, black: 0 }],
  );
  await denied(first.act('white', 'rematch'), 409, 'conflict');

  await granted(vela.act('black', 'resign'));
  await granted(vela.act('black', 'rematch'));
  const { next } = await granted(vela.act('white', 'rematch'));
  const third = await gameAt(server, next, { white: rabe, black: soa }).play('e2-e3A');
  assert.deepEqual(
    [third.rules, third.white, third.score],
    ['traditional', 'Rabe', { white: 0, black: 1 }],
  );
});

test('the lobby lists only listed games, and a join can be sent twice', async (t) => {
  const server = await hallServer(t);
  const hidden = await startGame(server);
  const open = await granted(call(server, 'games', { name: 'Koto', listed: true }));
  const listed = async (query = '') =>
    (await granted(call(server, `games${query}`))).games.map(({ id, stage }) => [id, stage]);
  assert.deepEqual(await listed(), [[open.id, 'waiting']]);
  const join = () => call(server, `games/${open.id}/join`, { name: 'Fara', token: 'a'.repeat(32) });
  assert.deepEqual(await granted(join()), await granted(join()));
  assert.deepEqual(await listed(), [[open.id, 'playing']]);
  const aborted = await granted(
    call(server, `games/${open.id}/actions`, { action: 'abort' }, open.token),
  );
  assert.deepEqual([aborted.result, aborted.reason], ['*', 'aborted']);
  assert.deepEqual(await listed(), []);
  assert.deepEqual(await listed(`?ids=nothing,${hidden.id}`), [[hidden.id, 'playing']]);
});

test('bad requests name their cause', async (t) => {
  const server = await hallServer(t);
  for (const [body, status, code, cause] of [
    [[], 400, 'malformed', /object/],
    [{}, 400, 'malformed', /"name"/],
    [{ name: '\u202e' }, 422, 'invalid_name', /name/],
    [{ name: 'A', rules: 'chess' }, 422, 'invalid_terms', /chess/],
    [{ name: 'A', side: 'red' }, 422, 'invalid_terms', /red/],
    [{ name: 'A', clock: { seconds: 14 } }, 422, 'invalid_terms', /15 to/],
    [{ name: 'A', clock: { seconds: '60' } }, 400, 'malformed', /"seconds"/],
    [{ name: 'A', listed: 1 }, 400, 'malformed', /"listed"/],
    [{ name: 'A', token: 'short' }, 400, 'malformed', /token/],
    [{ name: 'A'.repeat(9000) }, 413, 'too_large', /8 KiB/],
  ])
    assert.match(await denied(call(server, 'games', body), status, code), cause);
  for (const path of ['games/nothing', 'games/2222222222/events', 'clubs/2222222222'])
    await denied(call(server, path), 404, 'not_found');
  const game = await startGame(server);
  assert.match(await denied(game.act('white', 'dance'), 400, 'malformed'), /dance/);
  const { status, headers } = await ask(server, `api/games/${game.id}/turns`);
  assert.deepEqual([status, headers.get('Allow')], [405, 'POST']);
});

test('an address has its share of games, streams and clubs, and others keep theirs', async (t) => {
  const server = await hallServer(t, { args: ['--trust-proxy', '--per-address', '2'] });
  const elsewhere = { 'X-Forwarded-For': '192.0.2.1' };
  const [game] = [await startGame(server), await startGame(server)];
  await granted(call(server, 'clubs', { name: 'Club' }));
  for (const path of ['games', 'clubs']) {
    await denied(call(server, path, { name: 'More' }), 429, 'address_limit');
    await granted(call(server, path, { name: 'More' }, undefined, elsewhere));
  }
  for (const status of [200, 200, 429])
    assert.equal((await listen(t, server, `games/${game.id}`)).response.status, status);
  await granted(game.act('white', 'abort'));
  await granted(call(server, 'games', { name: 'More' }));
});

test('an offer that crosses the reply is refused, and one that a reply cancels says so', async (t) => {
  const game = await startGame(await hallServer(t));
  await game.play('e2-e3A');
  for (const action of ['ask-take-back', 'offer-draw'])
    await granted(game.act('white', action, { number: 1, takeBacks: 0 }));
  const replied = await game.play('f4-e5W');
  assert.deepEqual(
    [replied.offers.takeBack, replied.offers.draw, replied.cancelled],
    [null, null, { draw: 'white', takeBack: 'white' }],
  );
  for (const action of ['ask-take-back', 'offer-draw'])
    await denied(game.act('white', action, { number: 1 }), 409, 'conflict');

  const asked = await granted(game.act('black', 'ask-take-back', { number: 2 }));
  assert.deepEqual(asked.cancelled, replied.cancelled);
  await denied(game.act('white', 'accept-take-back', { number: 1 }), 409, 'conflict');
  assert.deepEqual((await granted(game.act('white', 'accept-take-back', { number: 2 }))).turns, [
    'e2-e3A',
  ]);
  assert.deepEqual((await game.state()).cancelled, { draw: null, takeBack: null });
  await denied(game.act('white', 'ask-take-back', { number: 1, takeBacks: 0 }), 409, 'conflict');
  await granted(game.act('white', 'resign', { number: 0 }));
});
