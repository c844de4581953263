// Times the ranking and a player's page with many players stored, one of whom has a long career.
//
//   node tests/bench/ratings.js [PLAYERS] [GAMES]
import { sql } from '../support/hall.js';
import { bearer } from '../support/online.js';
import { makePlayer } from '../support/players.js';
import { scratchFolder, serve } from '../support/program.js';
import { fillRanking } from '../support/ratings.js';

const [players = 100_000, games = 10_000] = process.argv.slice(2).map(Number);
const REQUESTS = 100;

const db = `${scratchFolder()}/hall.db`;
const server = await serve(['--db', db]);

async function time(what, path, key) {
  const times = [];
  for (let i = 0; i < REQUESTS; i++) {
    const start = performance.now();
    const response = await fetch(new URL(`api/${path}`, server.url), { headers: bearer(key) });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * REQUESTS)].toFixed(1);
  console.log(`${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
}

try {
  // The two are players 1 and 2. That all their games were together is the worst case for the score.
  const [veteran, rival] = [await makePlayer(server), await makePlayer(server)];
  fillRanking(db, players);
  sql(
    db,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${games})
    INSERT INTO results (white, black, rules, result, reason, ended, rated)
    SELECT 1 + i % 2, 2 - i % 2, 'traditional', '1-0', 'resigned', ${Date.now()}, 1 FROM n;
    INSERT INTO rating_changes SELECT 1, rules, id, id, 1500, 1500, 0 FROM results;
    INSERT INTO ratings VALUES (1, 'traditional', 900, 60, 0.06, ${games}, ${Date.now()}, 1 << 60, 0)`,
  );
  console.log(`${players} rated players, and one of ${games} games`);
  await time('that player’s page', `players/${veteran.id}`);
  await time('the same, with the score against a rival', `players/${veteran.id}`, rival.key);
  await time('the ranking, with all of them active', `rankings?player=${veteran.id}`);
  sql(db, 'UPDATE ratings SET ranked_until = 0 WHERE player % 10 <> 1');
  await time('the ranking, with a tenth active', `rankings?player=${veteran.id}`);
} finally {
  await server.stop();
}
