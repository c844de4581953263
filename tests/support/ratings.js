// Rated games between lasting players, and ratings laid straight into a database.
import { sql } from './hall.js';
import { call, gameAt, granted, legalTurns } from './online.js';

export const pageOf = (server, { id }, viewer) =>
  granted(call(server, `players/${id}`, undefined, viewer?.key));

/** A game in which both have played. It is rated unless the terms say otherwise. */
export async function gameBetween(server, white, black, terms) {
  const challenge = { side: 'white', rated: true, opponent: black.id, ...terms };
  const { id } = await granted(call(server, 'games', challenge, white.key));
  await granted(call(server, `games/${id}/join`, {}, black.key));
  const game = gameAt(server, id, { white: white.key, black: black.key });
  await game.play(legalTurns(await game.play(legalTurns(await game.state())[0]))[0]);
  return game;
}

/** The winner has White. Gives the game's last state. */
export async function beats(server, winner, loser, terms) {
  const game = await gameBetween(server, winner, loser, terms);
  return granted(game.act('black', 'resign'));
}

/** They trade wins until their ratings are settled, and the first wins last. */
export async function settle(server, first, second) {
  for (let i = 0; i < 8; i++) {
    await beats(server, second, first);
    await beats(server, first, second);
  }
}

/** Adds players `r000000001` and so on, whose ratings are settled and fall from 2400 to 1000. */
export function fillRanking(db, count) {
  sql(
    db,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
    INSERT INTO names (spelling, folded) SELECT 'Ranked ' || i, 'ranked ' || i FROM n;
    INSERT INTO players (name) SELECT number FROM names WHERE spelling LIKE 'Ranked %';
    INSERT INTO accounts (player, id) SELECT id, printf('r%09d', substr(spelling, 8))
    FROM players JOIN names ON number = name WHERE spelling LIKE 'Ranked %';
    INSERT INTO ratings (player, rules, rating, deviation, volatility, games, played, ranked_until, barred)
    SELECT player, 'traditional', 2400 - 1400.0 * substr(id, 2) / ${count}, 60, 0.06, 30,
      ${Date.now()}, ${Date.now() + 86_400_000} + player * 7919 % 100003, 0
    FROM accounts WHERE id GLOB 'r00*'`,
  );
}
