// Lasting players for the online benchmark: many that are stored, and a stream of them who come to
// sync or to seek.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from '../../support/hall.js';

export const VISITS_A_SECOND = 50;
const DOCUMENTS_EACH = 5;
const DOCUMENT_BYTES = 700;
const POLL_MS = 2000;
const MOST_POLLS = 5;
/** Those of Play now. */
const CLOCKS = [
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
];

/** Each has a device, a settled rating, two rated results and some documents. */
function fillWithPlayers(db, count) {
  sql(
    db,
    `BEGIN;
    CREATE TEMP TABLE n AS SELECT value AS i, value + (SELECT max(id) FROM players) AS player
    FROM generate_series(1, ${count});
    INSERT INTO names (spelling, folded) SELECT 'Member ' || i, 'member ' || i FROM n;
    INSERT INTO players (id, name) SELECT player, number FROM n JOIN names ON spelling = 'Member ' || i;
    INSERT INTO accounts (player, id)
    SELECT player, replace(replace(printf('%010d', i), '0', 'a'), '1', 'b') FROM n;
    INSERT INTO devices (player, key) SELECT player, lower(hex(randomblob(16))) FROM n;
    INSERT INTO ratings
    SELECT player, 'traditional', 1100 + i * 7919 % 401 + i * 104729 % 409, 70, 0.06, 2,
      ${Date.now()}, ${Date.now() + 86_400_000}, 0 FROM n;
    INSERT INTO results (white, black, rules, result, reason, ended, rated)
    SELECT player, player - i + 1 + i % ${count}, 'traditional', '0-1', 'resigned', ${Date.now()}, 1 FROM n;
    INSERT INTO rating_changes
    SELECT iif(value = 1, white, black), rules, value, id, 1500, 1500, 0
    FROM results, generate_series(1, 2) WHERE rated;
    INSERT INTO documents
    SELECT player, 'game/' || value, value, ${DOCUMENT_BYTES}, hex(randomblob(${DOCUMENT_BYTES / 2}))
    FROM n CROSS JOIN generate_series(1, ${DOCUMENTS_EACH});
    INSERT INTO sync_timelines SELECT player, 1, ${DOCUMENTS_EACH} FROM n;
    INSERT INTO sync_usage SELECT player, ${DOCUMENTS_EACH * DOCUMENT_BYTES} FROM n;
    COMMIT`,
  );
}

/**
 * Stores `count` players, and gives the keys of some, by id. Only the server can hash a key, so each
 * is made for a new player and then handed to a stored one, far from the last.
 */
export async function storePlayers(db, ask, count, visitors) {
  const keys = [];
  while (keys.length < visitors) keys.push((await ask('players', { name: 'Soa' })).key);
  fillWithPlayers(db, count);
  const ids = sql(
    db,
    `UPDATE devices SET player = (SELECT max(player) FROM accounts) - id * 7919 % ${count}
    WHERE id <= ${visitors};
    SELECT accounts.id FROM devices JOIN accounts USING (player)
    WHERE devices.id <= ${visitors} ORDER BY devices.id`,
  );
  return new Map(ids.split('\n').map((id, i) => [id, keys[i]]));
}

/**
 * Each player comes once. Half sync a finished game. The others seek, and each game that they get
 * has two turns and a resignation, so that it is rated. Gives the times of the answers.
 */
export async function keepVisiting(ask, keys, turns, firstAt) {
  const outcome = { syncTimes: [], seekTimes: [], rated: 0 };
  async function timed(times, ...request) {
    const started = performance.now();
    const answer = await ask(...request);
    times.push(performance.now() - started);
    return answer;
  }

  async function sync(id, key) {
    const documents = ['game/new', 'day/new'].map((name) => ({
      name,
      text: id.repeat(DOCUMENT_BYTES / id.length),
    }));
    const { stored } = await timed(outcome.syncTimes, `players/${id}/sync`, { documents }, key);
    if (stored.length !== documents.length) throw new Error('a document was not stored');
  }

  async function playOut(game) {
    const { players } = await ask(`games/${game}`);
    const seats = [keys.get(players.white.id), keys.get(players.black.id)];
    for (const [number, key] of seats.entries())
      await ask(`games/${game}/turns`, { number, turn: turns[number] }, key);
    const { ratingChanges } = await ask(`games/${game}/actions`, { action: 'resign' }, seats[0]);
    if (ratingChanges) outcome.rated++;
  }

  async function seek(key, clock) {
    const terms = { rules: 'traditional', clock, rated: true };
    let found = await timed(outcome.seekTimes, 'seeks', terms, key);
    for (let polls = 0; !found.game && polls <= MOST_POLLS; polls++) {
      await sleep(POLL_MS);
      found =
        polls < MOST_POLLS
          ? await timed(outcome.seekTimes, `seeks/${found.id}`, undefined, key)
          : await ask(`seeks/${found.id}/actions`, { action: 'cancel' }, key);
    }
    if (found.side === 'white') await playOut(found.game);
  }

  await Promise.all(
    [...keys].map(async ([id, key], i) => {
      await sleep(firstAt + (i * 1000) / VISITS_A_SECOND - performance.now());
      await (i % 2 ? sync(id, key) : seek(key, CLOCKS[i % CLOCKS.length]));
    }),
  );
  return outcome;
}
