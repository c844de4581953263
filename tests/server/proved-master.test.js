// The site's own bot. No test depends on which of its proved turns it picks.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeClass, signIn } from '../support/classes.js';
import { ask, holdLock, host, hostedServer, letPass, sql } from '../support/hall.js';
import {
  call,
  denied,
  gameAt,
  granted,
  legalTurns,
  listen,
  order,
  seeded,
  startGame,
} from '../support/online.js';
import { actAs, makePlayer } from '../support/players.js';
import { fanorona, scratchFolder } from '../support/program.js';
import {
  beatMaster,
  challengeMaster,
  DIMY_PROOF,
  MASTER_ID,
  masterGame,
  masterServer,
  offerOf,
  plant,
  serverWithProof,
} from '../support/proved-master.js';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

async function untilLogged(server, pattern) {
  while (!pattern.test(server.log)) await sleep(20);
}

/** Plays a side at random, and gives the last state. */
async function playOut(t, server, game, side, random) {
  const { until } = await listen(t, server, `games/${game.id}`);
  for (let played = 0; ; ) {
    const state = await until(
      (now) => now.stage === 'ended' || (now.toMove === side && now.played >= played),
    );
    if (state.stage === 'ended') return state;
    const turns = legalTurns(state);
    ({ played } = await granted(game.turn(side, state.played, turns[random(turns.length)])));
  }
}

test('the proved master is not offered without a proof, and a missing file stops the start', async (t) => {
  const server = await hostedServer(t);
  assert.equal(await offerOf(server), null);
  await denied(challengeMaster(server), 404, 'not_found');
  const faults = [
    [['--proof', 'no.proof'], 1, /cannot read the proof no\.proof: No such file/],
    [['--proof', DIMY_PROOF, '--dir', 'no-tables'], 1, /no-tables/],
    [['--dir', 'tests'], 2, /--dir is for the tables of --proof/],
  ];
  for (const [args, status, message] of faults) {
    const run = fanorona(['serve', '--port', '0', ...args]);
    assert.equal(run.status, status);
    assert.match(run.stderr, message);
  }
});

test('the proved master is not offered from a proof that is damaged or of something else', async (t) => {
  const [damaged, ending] = ['damaged', 'ending'].map((name) => `${scratchFolder()}/${name}`);
  const bytes = readFileSync(DIMY_PROOF);
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(damaged, bytes);
  const position = 'B4/5/5/5/3W1 w';
  const solved = fanorona(['solve', '--rules', 'dimy', '--position', position, '--proof', ending]);
  assert.equal(solved.status, 0, solved.stderr);
  for (const [proof, reason] of [
    [damaged, /damaged/],
    [ending, /ending does not prove that the usual start is a draw/],
  ]) {
    const server = await serverWithProof(t, proof);
    await untilLogged(server, /The proved master: not offered.*\n/);
    assert.match(server.log, reason);
    assert.equal(await offerOf(server), null);
    await denied(challengeMaster(server), 404, 'not_found');
    assert.equal((await (await startGame(server)).play('e2-e3A')).played, 1);
  }
});

// Checking the proof is slow, so these share a site, and each leaves its games to the next.
test('the proved master', async (site) => {
  let server = await masterServer(site, { args: ['--per-address', '2000'] });
  const at = ({ id, tokens }) => gameAt(server, id, tokens);
  const untilState = async (t, { id }, passes) =>
    (await listen(t, server, `games/${id}`)).until(passes);
  const untilPlayed = (t, game, count) => untilState(t, game, ({ played }) => played === count);
  const [opening] = legalTurns({ rules: 'dimy', position: '' });

  const offer = { id: MASTER_ID, name: 'Sokatra', rules: 'dimy', won: 0, drawn: 0, lost: 0 };
  async function assertGained(gains = {}) {
    for (const [outcome, count] of Object.entries(gains)) offer[outcome] += count;
    assert.deepEqual(await offerOf(server), offer);
  }
  await assertGained();

  await site.test('plays many guests at once, with either colour', async (t) => {
    const sides = Array.from({ length: 12 }, (_, i) => (i % 2 ? 'black' : 'white'));
    const ends = await Promise.all(
      sides.map(async (side, i) =>
        playOut(t, server, await masterGame(server, side), side, seeded(i)),
      ),
    );
    const won = ends.filter(({ result }, i) => result === (i % 2 ? '1-0' : '0-1')).length;
    const drawn = ends.filter(({ result }) => result === '1/2-1/2').length;
    assert.equal(won + drawn, sides.length);
    assert.deepEqual(ends[0].players, {
      white: null,
      black: { id: MASTER_ID, name: 'Sokatra', bot: true, rating: null, provisional: false },
    });
    assert.deepEqual(ends[0].connected, { white: false, black: true });
    assert.doesNotMatch(server.log, /not proved/);
    await assertGained({ won, drawn });
  });

  await site.test('keeps its score when its games are deleted', async () => {
    // A called-off game has the last row of results, whose id the next result will take.
    await granted((await masterGame(server, 'white')).act('white', 'abort'));
    await assertGained();
    sql(server.db, 'UPDATE games SET due = 0');
    while (sql(server.db, 'SELECT count(*) FROM games') !== '0') await sleep(50);
    await granted((await masterGame(server, 'white')).act('white', 'resign'));
    await assertGained({ won: 1 });
  });

  await site.test('has its own terms, and agrees to a rematch at once', async (t) => {
    const soa = await makePlayer(server);
    for (const terms of [
      { rules: 'traditional' },
      { clock: { seconds: 60 } },
      { rated: true },
      { listed: true },
    ])
      await denied(challengeMaster(server, terms, soa.key), 422, 'invalid_terms');
    const game = await masterGame(server, 'white', soa.key);
    await game.play(opening);
    assert.deepEqual((await untilPlayed(t, game, 2)).actions.white, ['resign', 'offer-draw']);
    await denied(game.act('white', 'ask-take-back'), 409, 'conflict');
    await granted(game.act('white', 'resign'));

    const { next } = await granted(game.act('white', 'rematch'));
    const rematch = await untilPlayed(t, { id: next }, 1);
    assert.deepEqual([rematch.white, rematch.black, rematch.score.white], ['Sokatra', 'Soa', 1]);
    const page = await granted(call(server, `players/${MASTER_ID}`, undefined, soa.key));
    assert.deepEqual([page.bot, page.you.lost, page.recent.length], [true, 1, 1]);

    await granted(actAs(server, soa, 'delete'));
    assert.equal((await at({ id: next }).state()).reason, 'aborted');
    await assertGained({ won: 1 });
  });

  await site.test('agrees to a draw after 20 quiet turns, unless it has a win', async (t) => {
    for (const [position, turn, result] of [
      ['B4/5/5/5/3W1 b 18', 'a5-b5', '*'],
      ['B4/5/5/5/3W1 b 19', 'a5-b5', '1/2-1/2'],
      ['W3B/5/5/B2B1/5 b 19', 'e5-d5', '*'],
    ]) {
      const game = await masterGame(server, 'white');
      plant(server, game, position, `1... ${turn}`);
      await granted(game.act('white', 'offer-draw'));
      const answered = await untilState(t, game, ({ offers }) => !offers.draw);
      assert.equal(answered.result, result, position);
    }
    await assertGained({ drawn: 1 });
  });

  await site.test('counts a loss outside its proof, even if the host hides it', async (t) => {
    const game = await masterGame(server, 'white');
    await beatMaster(t, server, game);
    await untilLogged(server, new RegExp(`its turn in game ${game.id} is not proved`));
    host(server, 'hide', `game/${game.id}`);
    await assertGained({ lost: 1 });
  });

  await site.test('plays a pupil under an alias, and counts what a command ends', async (t) => {
    const taught = await makeClass(server, ['Rakotobe']);
    const game = await masterGame(server, 'white', (await signIn(server, taught.cards[0])).key);
    await game.play(opening);
    assert.match((await untilPlayed(t, game, 2)).white, /^Pupil/);
    host(server, 'delete', `class/${taught.id}`);
    while ((await game.state()).stage !== 'ended') await sleep(50);
    await assertGained({ won: 1 });
  });

  await site.test('plays once the database can be written again', async (t) => {
    const game = await masterGame(server, 'black');
    const release = await holdLock(t, server.db);
    while ((await ask(server, 'healthz')).status !== 503) await sleep(50);
    await assertGained();
    await release();
    await untilPlayed(t, game, 1);
    while ((await ask(server, 'healthz')).status !== 200) await sleep(50);
  });

  await site.test('lends nobody its name or its seat', async () => {
    for (const name of ['Sokatra', 'so-KÂTRA']) {
      await denied(call(server, 'players', { name, bot: true }), 422, 'invalid_name');
      await denied(call(server, 'games', { name }), 422, 'invalid_name');
    }
    const { id } = await masterGame(server, 'white');
    for (const [key, ...refusal] of [
      [undefined, 401, 'no_token'],
      [MASTER_ID, 403, 'wrong_token'],
    ]) {
      await denied(call(server, `games/${id}/actions`, { action: 'resign' }, key), ...refusal);
      await denied(actAs(server, { id: MASTER_ID, key }, 'delete'), ...refusal);
    }
  });

  await site.test('can be renamed, and while hidden it only finishes its games', async (t) => {
    const game = await masterGame(server, 'white');
    await granted(order(server, 'hide', `player/${MASTER_ID}`));
    assert.equal(await offerOf(server), null);
    await denied(challengeMaster(server), 403, 'not_invited');
    await game.play(opening);
    await untilPlayed(t, game, 2);
    offer.name = 'Angonoka';
    host(server, 'rename', `player/${MASTER_ID}`, offer.name);
    await assertGained();

    const hidden = await masterGame(server, 'black');
    await granted(order(server, 'hide', `game/${hidden.id}`));
    host(server, 'show', `game/${hidden.id}`);
    await untilPlayed(t, hidden, 1);
  });

  await site.test('has 1,000 games at most, and gives up unbegun ones first', async (t) => {
    const start = () => masterGame(server, 'white');
    const [stale, paused, unbegun] = await Promise.all([start(), start(), start()]);
    for (const game of [stale, paused]) {
      await game.play(opening);
      await untilPlayed(t, game, 2);
    }
    const open = Number(sql(server.db, 'SELECT count(*) FROM games WHERE stage < 2'));
    for (let room = 1000 - open; room > 0; room -= 50)
      await Promise.all(Array.from({ length: Math.min(room, 50) }, start));
    await denied(challengeMaster(server), 409, 'full');
    for (const [{ id }, idleMs] of [
      [stale, DAY_MS],
      [paused, 23 * HOUR_MS],
      [unbegun, HOUR_MS / 4],
    ])
      sql(server.db, `UPDATE games SET since = since - ${idleMs} WHERE id = '${id}'`);
    for (const game of [unbegun, stale]) {
      await start();
      assert.equal((await game.state()).reason, 'aborted');
    }
    await denied(challengeMaster(server), 409, 'full');
    sql(server.db, 'DELETE FROM games WHERE stage < 2');
  });

  await site.test('loses nothing by the absence of its proof, and resumes with it', async (t) => {
    const [forgotten, resumed, other, ended] = await Promise.all(
      Array.from({ length: 4 }, () => masterGame(server, 'white')),
    );
    await granted(ended.act('white', 'resign'));
    server = await letPass(site, server, 0);
    assert.equal(await offerOf(server), null);
    await denied(challengeMaster(server), 403, 'not_invited');
    await denied(at(ended).act('white', 'rematch'), 409, 'conflict');
    await at(forgotten).play(opening);

    server = await letPass(site, server, 20 * DAY_MS);
    await at(other).play(opening);
    const waiting = await at(resumed).play(opening);
    assert.deepEqual([waiting.connected.black, waiting.claimIn], [false, null]);
    await denied(at(forgotten).act('white', 'claim'), 409, 'conflict');

    // Two games become those of another proof's rules.
    await server.stop();
    sql(
      server.db,
      `UPDATE live_clock SET now = now + ${11 * DAY_MS};
      UPDATE results SET rules = 'traditional' WHERE game = (SELECT number FROM games WHERE id = '${ended.id}');
      UPDATE games SET rules = 'traditional', session = '1. e2-e3A *' WHERE id = '${other.id}'`,
    );
    server = await masterServer(site, { db: server.db });
    // It takes the longest wait first, so it has by then passed over the other game.
    assert.equal((await untilPlayed(t, resumed, 2)).connected.black, true);
    const { turns, connected } = await at(other).state();
    assert.deepEqual([turns, connected.black], [['e2-e3A'], false]);
    const { result, reason } = await at(forgotten).state();
    assert.deepEqual([result, reason], ['*', 'expired']);
    await assertGained();
  });
});
