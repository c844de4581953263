// Nobody loses to the server. In each game White has under four seconds left, and waits longer.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, hallServer, holdLock, host, letPass } from '../support/hall.js';
import {
  call,
  denied,
  gameAt,
  granted,
  legalTurns,
  listen,
  order,
  startClub,
  startGame,
} from '../support/online.js';
import { fanorona } from '../support/program.js';

const CLOCK = { seconds: 15 };
const OUTAGE_MS = 5000;

const plainGame = (server) => startGame(server, { clock: CLOCK });

async function inTimeTrouble(t, start = plainGame) {
  const first = await hallServer(t);
  const begun = await start(first);
  const [turn] = legalTurns(await begun.play('e2-e3A', 'f4-e5W'));
  const server = await letPass(t, first, 11_600);
  const game = gameAt(server, begun.id, begun.tokens);
  return { server, game, play: () => game.turn('white', 2, turn) };
}

async function untilHealth(server, status) {
  while ((await ask(server, 'healthz')).status !== status) await sleep(50);
}

const limitFiles = ({ pid }, bytes) =>
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

const FAILURES = {
  'a lock': (t, server) => holdLock(t, server.db),
  'a full disk'(_, server) {
    limitFiles(server, 0);
    return () => limitFiles(server, 'unlimited');
  },
};

describe('outages', { concurrency: true, timeout: 120_000 }, () => {
  for (const [name, begin] of Object.entries(FAILURES))
    test(`${name} stops the clocks and the writes, and nothing else`, async (t) => {
      const { server, game, play } = await inTimeTrouble(t);
      const watcher = await listen(t, server, `games/${game.id}`);
      const end = await begin(t, server);
      const turns = Array.from({ length: 12 }, () => denied(play(), 503, 'store_unavailable'));
      await untilHealth(server, 503);
      await watcher.until(({ running }) => !running);
      await Promise.all([...turns, sleep(OUTAGE_MS)]);
      assert.equal((await fetch(server.url)).status, 200);
      for (const path of ['hall', 'games']) await granted(call(server, path));
      const { stage, claimIn, turns: played } = await game.state();
      assert.deepEqual([stage, claimIn, played.length], ['playing', null, 2]);

      await end();
      await untilHealth(server, 200);
      assert.equal((await granted(play())).result, '*');
      await watcher.until(({ running }) => running);
    });

  test('reads are answered while writes still wait for a lock', async (t) => {
    const server = await hallServer(t);
    const game = await plainGame(server);
    const release = await holdLock(t, server.db);
    const answered = [];
    const note = (name, asked) => asked.then(() => answered.push(name));
    const turns = Array.from({ length: 12 }, () => note('turn', game.turn('white', 0, 'e2-e3A')));
    await Promise.all([note('page', fetch(server.url)), note('state', game.state()), ...turns]);
    assert.deepEqual(answered.slice(0, 2).sort(), ['page', 'state']);
    await release();
  });

  test('an idle server finds out that its disk is full', async (t) => {
    const server = await hallServer(t);
    limitFiles(server, 0);
    await untilHealth(server, 503);
    limitFiles(server, 'unlimited');
    await untilHealth(server, 200);
  });

  test('a frozen process charges nobody', async (t) => {
    const { server, play } = await inTimeTrouble(t);
    server.signal('SIGSTOP');
    await sleep(OUTAGE_MS);
    server.signal('SIGCONT');
    assert.equal((await granted(play())).result, '*');
  });

  test('a hidden game charges nobody, and its clock then runs out as usual', async (t) => {
    const { server, game } = await inTimeTrouble(t);
    await granted(order(server, 'hide', `game/${game.id}`));
    await sleep(OUTAGE_MS);
    await granted(order(server, 'show', `game/${game.id}`));
    const watcher = await listen(t, server, `games/${game.id}`);
    assert.equal((await watcher.until()).stage, 'playing');
    assert.equal((await watcher.until(({ stage }) => stage === 'ended')).reason, 'time');
  });

  test('a Black who never came loses nothing', async (t) => {
    const first = await hallServer(t);
    const begun = await plainGame(first);
    await begun.play('e2-e3A');
    const later = await letPass(t, first, 60_000);
    const { stage, running, clocks } = await gameAt(later, begun.id).state();
    assert.deepEqual([stage, running, clocks.black], ['playing', false, 15_000]);
    const { result, reason } = await gameAt(await letPass(t, later, 3_600_000), begun.id).state();
    assert.deepEqual([result, reason], ['*', 'expired']);
  });
});

test('a club that a command hides charges nobody, through a restart too', async (t) => {
  let club;
  const { server, game } = await inTimeTrouble(t, async (first) => {
    club = await startClub(first, ['Soa', 'Rabe'], { clock: CLOCK });
    return club.gameOf((await granted(club.act({ action: 'pair' }))).rounds[0][0]);
  });
  host(server, 'hide', `club/${club.id}`);
  const later = await letPass(t, server, 3_600_000);
  host(later, 'show', `club/${club.id}`);
  const watcher = await listen(t, later, `games/${game.id}`);
  const { stage, clocks } = await watcher.until(({ running }) => running);
  assert.ok(stage === 'playing' && clocks.white > 0 && clocks.white < 4000);
});

test('a second server on one database is refused, by whatever name', async (t) => {
  const server = await hallServer(t);
  symlinkSync(server.db, `${server.db}.link`);
  for (const db of [server.db, `${server.db}.link`]) {
    const { status, stderr } = fanorona(['serve', '--port', '0', '--db', db]);
    assert.equal(status, 1);
    assert.match(stderr, /another server is using it/);
  }
  host(server, 'hold', 'on');
  assert.match((await (await startGame(server)).play('e2-e3A')).white, /^#\d+$/);
});
