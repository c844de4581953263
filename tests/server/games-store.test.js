import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { hallServer, holdLock, letPass, sql } from '../support/hall.js';
import {
  call,
  denied,
  gameAt,
  granted,
  legalTurns,
  listen,
  seeded,
  startGame,
} from '../support/online.js';
import { scratchFolder, serve } from '../support/program.js';

test('a hundred kills at random moments lose no acknowledged turn', async () => {
  const db = `${scratchFolder()}/hall.db`;
  const random = seeded(14);
  const tables = Array.from({ length: 3 }, () => ({ acknowledged: [] }));
  let count = 0;
  const progress = new EventEmitter();
  async function check(server, table) {
    if (!table.game) return undefined;
    const state = await gameAt(server, table.game.id).state();
    assert.deepEqual(state.turns.slice(0, table.acknowledged.length), table.acknowledged);
    return state;
  }
  async function playOn(server, table, found) {
    for (let state = found; ; count++) {
      if (state?.result !== '*') {
        Object.assign(table, { game: await startGame(server), acknowledged: [] });
        state = await table.game.state();
      }
      const turns = legalTurns(state);
      const game = gameAt(server, table.game.id, table.game.tokens);
      state = await granted(game.turn(state.toMove, state.played, turns[random(turns.length)]));
      table.acknowledged = state.turns;
      progress.emit('turn');
    }
  }
  for (let kills = 0; kills <= 100; kills++) {
    const server = await serve(['--db', db, '--per-address', '1000'], { quiet: true });
    try {
      // Node's very first fetch never settles if its server dies under it.
      if (kills === 0) await startGame(server);
      const states = await Promise.all(tables.map((table) => check(server, table)));
      const firstTurn = once(progress, 'turn');
      const playing = Promise.allSettled(
        tables.map((table, i) => playOn(server, table, states[i])),
      );
      await Promise.race([firstTurn, playing]);
      await sleep(random(20));
      await server.stop('SIGKILL');
      for (const { reason } of await playing) assert.ok(reason instanceof TypeError, reason);
    } finally {
      await server.stop('SIGKILL');
    }
  }
  assert.ok(count > 100, `only ${count} turns were played`);
  assert.equal(sql(db, 'PRAGMA integrity_check'), 'ok');
});

test('racing requests give a game one result', async (t) => {
  const server = await hallServer(t);
  const random = seeded(3);
  for (let round = 0; round < 20; round++) {
    const game = await startGame(server);
    const state = await game.play('e2-e3A');
    const requests = Array.from({ length: 8 }, () => {
      const side = ['white', 'black'][random(2)];
      const action = ['resign', 'offer-draw', 'accept-draw', 'abort', ''][random(5)];
      return action ? game.act(side, action) : game.turn(side, 1, legalTurns(state)[0]);
    });
    const answers = await Promise.all([...requests, game.act('black', 'resign')]);
    const endings = [...answers.map(({ body }) => body), await game.state()]
      .filter(({ stage }) => stage === 'ended')
      .map(({ result, reason, turns }) => `${result} ${reason} ${turns}`);
    assert.equal(new Set(endings).size, 1, endings.join());
  }
});

test('time while the server is down is not charged, and a flag falls unasked', async (t) => {
  const first = await hallServer(t);
  const { db } = first;
  const game = await startGame(first, { clock: { seconds: 15 } });
  const stoppedAt = performance.now();
  await game.play('e2-e3A', 'f4-e5W');
  await first.stop();
  const upMs = performance.now() - stoppedAt;
  await sleep(1500);
  const restartedAt = performance.now();
  const second = await hallServer(t, { db });
  const { clocks } = await gameAt(second, game.id).state();
  assert.ok(15_000 - clocks.white <= upMs + performance.now() - restartedAt);

  const third = await letPass(t, second, 13_000);
  const watcher = await listen(t, third, `games/${game.id}`);
  const ended = await watcher.until(({ stage }) => stage === 'ended');
  assert.deepEqual([ended.result, ended.reason, ended.clocks.white], ['0-1', 'time', 0]);
});

test('abandoned games expire, and are later deleted, as clubs are', async (t) => {
  const DAY_MS = 86_400_000;
  let server = await hallServer(t);
  const { db } = server;
  const playing = await startGame(server);
  const waiting = await granted(call(server, 'games', { name: 'Soa' }));
  const club = await granted(call(server, 'clubs', { name: 'Club' }));
  async function reasonsAfter(days) {
    server = await letPass(t, server, days * DAY_MS);
    const { games } = await granted(call(server, `games?ids=${waiting.id},${playing.id}`));
    return games.map(({ reason }) => reason);
  }
  assert.deepEqual(await reasonsAfter(8), ['expired', null]);
  assert.deepEqual(await reasonsAfter(23), ['expired', 'expired']);
  await denied(call(server, `clubs/${club.id}`), 404, 'not_found');
  assert.deepEqual(await reasonsAfter(31), []);
  for (const table of ['players', 'names', 'results'])
    assert.equal(sql(db, `SELECT count(*) FROM ${table}`), '0', table);
});

test('a turn that cannot be stored is refused, and tokens are stored only as hashes', async (t) => {
  const server = await hallServer(t);
  const game = await startGame(server);
  const release = await holdLock(t, server.db);
  await denied(game.turn('white', 0, 'e2-e3A'), 503, 'store_unavailable');
  assert.deepEqual((await game.state()).turns, []);
  await release();
  await game.play('e2-e3A');
  await server.stop();
  assert.ok(!readFileSync(server.db).includes(game.tokens.white));
});
