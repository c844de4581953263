// A site that has the proved master, and games against it.
import { setTimeout as sleep } from 'node:timers/promises';
import { hostedServer, sql } from './hall.js';
import { call, gameAt, granted, listen } from './online.js';

export const MASTER_ID = 'themaster9';
export const DIMY_PROOF = 'tests/data/proofs/dimy.proof';

export const offerOf = async (server) => (await granted(call(server, 'proved-master'))).offer;

export async function untilOffered(server) {
  while (!(await offerOf(server))) {
    if (server.log.includes('not offered')) throw new Error(server.log);
    await sleep(20);
  }
  return server;
}

export const serverWithProof = (t, proof, { args = [], ...options } = {}) =>
  hostedServer(t, { args: ['--proof', proof, ...args], ...options });

export const masterServer = async (t, options) =>
  untilOffered(await serverWithProof(t, DIMY_PROOF, options));

/** As a guest, unless there is a key. */
export const challengeMaster = (server, terms, key) =>
  call(server, 'games', { name: 'Soa', opponent: MASTER_ID, rules: 'dimy', ...terms }, key);

export async function masterGame(server, side, key) {
  const { id, token } = await granted(challengeMaster(server, { side }, key));
  return gameAt(server, id, { [side]: token ?? key });
}

/** Replaces a game's board with a position that would take many turns, or luck, to reach. */
export const plant = (server, { id }, position, turns = '') =>
  sql(
    server.db,
    `UPDATE games SET session = '[Variant "Fanoron-Dimy"] [FEN "${position}"] ${turns} *' WHERE id = '${id}'`,
  );

/** White wins, from a position in which each of Black's steps loses its last stone. */
export async function beatMaster(t, server, game) {
  plant(server, game, 'B3W/5/5/W2W1/5 w');
  await granted(game.turn('white', 0, 'e5-d5'));
  const { until } = await listen(t, server, `games/${game.id}`);
  const { turns } = await until(({ played }) => played === 2);
  const capture = { 'a5-a4': 'a2-a3A', 'a5-b4': 'd2-c3A', 'a5-b5': 'd5-c5A' }[turns[1]];
  return granted(game.turn('white', 2, capture));
}
