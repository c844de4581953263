// A client of the routes of lasting players.
import { call, granted } from './online.js';

/** Gives `{id, name, key}`. `more` goes in the body, as `{ bot: true }` does. */
export const makePlayer = (server, name = 'Soa', more = {}) =>
  granted(call(server, 'players', { name, ...more }));

/** One of a player's own actions. */
export const actAs = (server, { id, key }, action, more) =>
  call(server, `players/${id}/actions`, { action, ...more }, key);
