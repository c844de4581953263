import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { hallServer, sql } from '../support/hall.js';
import { call, gameAt, granted, legalTurns, seeded } from '../support/online.js';
import { makePlayer, pullAll, syncAs } from '../support/players.js';
import { serve } from '../support/program.js';

const TERMS = { rules: 'traditional', clock: { seconds: 600, increment: 5 }, rated: true };
const SIDES = ['white', 'black'];

const CHALLENGERS = {
  meet: (server, [first, second]) =>
    granted(call(server, 'games', { ...TERMS, opponent: second.id }, first.key)),
  ending: 'resign',
};

/** They draw, as ratings that drift apart would keep their seeks waiting. */
const SEEKERS = {
  async meet(server, players) {
    for (const { key } of players) await granted(call(server, 'seeks', TERMS, key));
  },
  offer: 'offer-draw',
  ending: 'accept-draw',
};

/** Two players who play one rated game after another. Each step goes on from what is stored. */
function rivals(players, { meet, offer, ending }, random) {
  const acknowledged = new Map();
  let unanswered;
  const keyOf = (card) => players.find(({ id }) => id === card.id).key;

  async function step(server) {
    // As a page would, it sends again what got no answer.
    if (unanswered) {
      const { status, body } = await call(
        server,
        unanswered.path,
        { action: ending },
        unanswered.key,
      );
      assert.ok([200, 409].includes(status), JSON.stringify(body));
      if (status === 200) acknowledged.set(body.id, body);
      unanswered = undefined;
      return;
    }
    const [first, second] = players;
    const { games } = await granted(
      call(server, `players/${first.id}/games`, undefined, first.key),
    );
    const game = games.find(({ stage }) => stage !== 'ended');
    if (!game) return meet(server, players);
    if (game.stage === 'waiting')
      return granted(call(server, `games/${game.id}/join`, {}, second.key));
    const keys = Object.fromEntries(SIDES.map((side) => [side, keyOf(game.players[side])]));
    for (let state = game; state.played < 2; )
      state = await granted(
        gameAt(server, game.id, keys).turn(state.toMove, state.played, legalTurns(state)[0]),
      );
    const path = `games/${game.id}/actions`;
    if (offer) await call(server, path, { action: offer }, keys.white);
    unanswered = { path, key: offer || random(2) ? keys.black : keys.white };
  }

  async function check(server) {
    for (const [id, { result, ratingChanges }] of acknowledged) {
      const stored = await gameAt(server, id).state();
      assert.deepEqual([stored.result, stored.ratingChanges], [result, ratingChanges]);
      assert.ok(ratingChanges.white && ratingChanges.black);
    }
  }
  return { step, check, acknowledged };
}

/** A device that stores three documents at a time: two new ones, and a count that it replaces. */
function syncer(player, random) {
  const acknowledged = new Map();
  let cursor = null;
  let sent = 0;
  let base = 0;

  async function step(server) {
    sent++;
    const documents = [
      { name: `game/${sent}`, text: String(sent).repeat(random(3000)) },
      { name: `review/${sent}`, text: String(sent) },
      { name: 'latest', text: String(sent), base },
    ];
    const answer = await granted(syncAs(server, player, cursor, documents));
    assert.equal(answer.reset, false, 'a kill was taken for a restored backup');
    cursor = answer.cursor;
    for (const { name, revision } of [...answer.stored, ...answer.documents])
      if (name === 'latest') base = revision;
    for (const { name, text } of documents)
      if (answer.stored.some((one) => one.name === name)) acknowledged.set(name, text);
  }

  async function check(server) {
    const { documents } = await pullAll(server, player);
    for (const [name, text] of acknowledged)
      if (name === 'latest') assert.ok(Number(documents.get(name).text) >= Number(text));
      else assert.equal(documents.get(name)?.text, text, name);
    for (let i = 1; i <= sent; i++)
      assert.equal(documents.has(`game/${i}`), documents.has(`review/${i}`), `half of sync ${i}`);
  }
  return { step, check, acknowledged };
}

/** Each query finds what must not be there. */
const FAULTS = {
  'a game that ended with no result, or goes on with one': `SELECT number FROM games
    WHERE (stage = 2) <> EXISTS (SELECT 1 FROM results WHERE game = number)`,
  'a result that did not move both ratings once': `SELECT id FROM results
    WHERE NOT rated OR (SELECT count(*) FROM rating_changes WHERE result = id) <> 2`,
  'a rating that counts other games than were played': `SELECT player FROM ratings
    WHERE games <> (SELECT count(*) FROM results WHERE player IN (white, black))`,
  'a change that does not start where the last one ended': `SELECT player FROM rating_changes AS later
    JOIN rating_changes AS earlier USING (player, rules)
    WHERE later.games = earlier.games + 1 AND later.old <> earlier.new`,
  'a rating that is not its last change': `SELECT player FROM ratings
    JOIN rating_changes USING (player, rules, games) WHERE new <> round(rating)`,
  'room that is counted wrongly': `SELECT 1 FROM sync_total
    WHERE used <> (SELECT sum(bytes) FROM documents)`,
  'a row that refers to nothing': 'PRAGMA foreign_key_check',
};

test('100 kills lose no acknowledged document or result, and rate no game twice', async (t) => {
  const random = seeded(25);
  const first = await hallServer(t);
  const players = [];
  for (const name of ['Soa', 'Rabe', 'Fara', 'Noro']) players.push(await makePlayer(first, name));
  await first.stop();
  const clients = [
    rivals(players.slice(0, 2), CHALLENGERS, random),
    rivals(players.slice(2), SEEKERS, random),
    syncer(players[0], random),
    syncer(players[3], random),
  ];

  const progress = new EventEmitter();
  async function keepGoing(server, client) {
    for (;;) {
      await client.step(server);
      progress.emit('step');
    }
  }
  for (let kills = 0; kills < 100; kills++) {
    const server = await serve(['--db', first.db], { quiet: true });
    try {
      const stepped = once(progress, 'step');
      const going = Promise.allSettled(clients.map((client) => keepGoing(server, client)));
      await Promise.race([stepped, going]);
      await sleep(random(60));
      await server.stop('SIGKILL');
      for (const { reason } of await going)
        if (!/^(fetch failed|terminated)$/.test(reason.message)) throw reason;
    } finally {
      await server.stop('SIGKILL');
    }
  }

  const server = await hallServer(t, { db: first.db });
  const counts = clients.map(({ acknowledged }) => acknowledged.size);
  t.diagnostic(`acknowledged results and documents: ${counts.join(', ')}`);
  assert.ok(Math.min(...counts) > 0);
  for (const client of clients) await client.check(server);
  for (const [fault, query] of Object.entries(FAULTS))
    assert.equal(sql(server.db, query), '', fault);
  assert.equal(sql(server.db, 'PRAGMA integrity_check'), 'ok');
});

test('a long log is copied into the file before the writer would have to stop for it', async (t) => {
  const server = await hallServer(t);
  const player = await makePlayer(server);
  // The copy begins at 8,000 pages of 2 KiB. The writer alone would wait for 32,000.
  const [count, text] = [20, 'x'.repeat(1e6)];
  for (let i = 0, cursor = null; i < count; i++)
    ({ cursor } = await granted(syncAs(server, player, cursor, [{ name: `${i}`, text }])));
  for (let tries = 0; statSync(server.db).size < 15e6; tries++) {
    assert.ok(tries < 600, 'the log was not copied');
    await sleep(50);
  }
  const whole = 'PRAGMA integrity_check; SELECT sum(length(text)) FROM documents';
  assert.equal(sql(server.db, whole), `ok\n${count * text.length}`);
});
