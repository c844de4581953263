// A client of the routes of lasting players.
import { call, granted } from './online.js';

/** Gives `{id, name, key}`. `more` goes in the body, as `{ bot: true }` does. */
export const makePlayer = (server, name = 'Soa', more = {}) =>
  granted(call(server, 'players', { name, ...more }));

/** One of a player's own actions. */
export const actAs = (server, { id, key }, action, more) =>
  call(server, `players/${id}/actions`, { action, ...more }, key);

/** One sync of a device's. Each document is `{name, text, base}`. */
export const syncAs = (server, { id, key }, cursor = null, documents = [], headers = {}) =>
  call(server, `players/${id}/sync`, { cursor, documents }, key, headers);

/** Pulls every page after a cursor. Gives the last cursor, and each document by its name. */
export async function pullAll(server, player, from = null) {
  const documents = new Map();
  for (let cursor = from; ; ) {
    const page = await granted(syncAs(server, player, cursor));
    for (const document of page.documents) documents.set(document.name, document);
    cursor = page.cursor;
    if (!page.more) return { cursor, documents };
  }
}

/** Another device of the player's, joined by a short code. It has the shape that a player has. */
export async function addDevice(server, player, more = {}) {
  const { code } = await granted(actAs(server, player, 'new-code'));
  return granted(call(server, 'devices', { code, ...more }));
}

export const devicesOf = (server, { id, key }) =>
  call(server, `players/${id}/devices`, undefined, key);

/** Downloads every page of what is held. Gives each list whole, and the size of each page. */
export async function downloadOf(server, { id, key }) {
  const [held, sizes] = [{}, []];
  for (let query = ''; query !== undefined; ) {
    const page = await granted(call(server, `players/${id}/data${query}`, undefined, key));
    for (const [name, rows] of Object.entries(page.held))
      held[name] = [...(held[name] ?? []), ...rows];
    sizes.push(JSON.stringify(page).length);
    query = page.next ? `?after=${page.next}` : undefined;
  }
  return { held, sizes };
}
