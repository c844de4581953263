// A client of the routes of seeks. A player is `{id, key}`.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, gameAt, granted } from './online.js';

export const BLITZ = { rules: 'traditional', clock: { seconds: 300, increment: 3 }, rated: true };

/** The whole answer, which may be a denial. `more` changes the terms. */
export const askForGame = (server, { key }, more, headers) =>
  call(server, 'seeks', { ...BLITZ, ...more }, key, headers);

export const seek = (...all) => granted(askForGame(...all));

export const poll = (server, { key }, { id }) => call(server, `seeks/${id}`, undefined, key);

export const actOnSeek = (server, { key }, { id }, action) =>
  call(server, `seeks/${id}/actions`, { action }, key);

/** Asks after a seek until it has a game or is denied, and gives that answer. */
export async function pollToEnd(server, player, sought) {
  for (let tries = 0; tries < 1000; tries++) {
    const answer = await poll(server, player, sought);
    if (answer.body.game !== null) return answer;
    await sleep(25);
  }
  assert.fail('the seek was never paired');
}

/** The game of two who seek in turn, with `white` and `black` for its players. */
export async function pair(server, first, second, more) {
  const waiting = await seek(server, first, more);
  const sought = await seek(server, second, more);
  const { game, side } = await granted(pollToEnd(server, second, sought));
  assert.equal((await granted(poll(server, first, waiting))).game, game);
  const [white, black] = side === 'white' ? [second, first] : [first, second];
  return { ...gameAt(server, game, { white: white.key, black: black.key }), white, black };
}
