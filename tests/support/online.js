// A client of the online routes.
import assert from 'node:assert/strict';
import { ask, SECRET } from './hall.js';
import { assertDescribed } from './openapi.js';
import { startGameWasm } from './source.js';

const gameWasm = await startGameWasm();

export const bearer = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/** With a body it is a POST. */
export const call = (server, path, body, token, headers) =>
  ask(server, `api/${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    body: JSON.stringify(body),
    headers: { ...bearer(token), ...headers },
  });

/** One of the host's actions, by its route. */
export const order = (server, action, subject, name) =>
  call(server, 'host', { action, subject, name }, SECRET);

export async function granted(answer) {
  const { status, body } = await answer;
  assert.ok(status < 300, JSON.stringify(body));
  return body;
}

export async function denied(answer, status, code) {
  const given = await answer;
  assert.deepEqual([given.status, given.body.error?.code], [status, code]);
  return given.body.error.message;
}

export const legalTurns = ({ rules, position }) =>
  gameWasm.survey(rules, position).turns.map(({ text }) => text);

/** `tokens` holds those of the two sides. */
export const gameAt = (server, id, tokens) => ({
  id,
  tokens,
  state: () => granted(call(server, `games/${id}`)),
  turn: (side, number, turn, more) =>
    call(server, `games/${id}/turns`, { number, turn, ...more }, tokens[side]),
  act: (side, action, more) =>
    call(server, `games/${id}/actions`, { action, ...more }, tokens[side]),
  /** Each of these is played by the side to move. */
  async play(...turns) {
    let state = await this.state();
    for (const turn of turns) state = await granted(this.turn(state.toMove, state.played, turn));
    return state;
  },
});

/** A game that Soa, as White, has made and Rabe has joined. */
export async function startGame(server, terms) {
  const made = await granted(call(server, 'games', { name: 'Soa', side: 'white', ...terms }));
  const joined = await granted(call(server, `games/${made.id}/join`, { name: 'Rabe' }));
  return gameAt(server, made.id, { white: made.token, black: joined.token });
}

/** `token` is the organiser's, and `tokens` are the members'. */
export async function startClub(server, names, terms) {
  const { id, token } = await granted(call(server, 'clubs', { name: 'Thursdays', ...terms }));
  const path = `clubs/${id}`;
  const tokens = [];
  const join = async (name) =>
    tokens.push((await granted(call(server, `${path}/join`, { name }))).token);
  for (const name of names) await join(name);
  return {
    id,
    path,
    token,
    tokens,
    join,
    act: (body, by = token) => call(server, `${path}/actions`, body, by),
    state: () => granted(call(server, path)),
    gameOf: ({ game, white, black }) =>
      gameAt(server, game, { white: tokens[white], black: tokens[black] }),
    file: async (name) => (await fetch(new URL(`api/${path}/${name}`, server.url))).text(),
  };
}

/** Opens a stream. `until` gives its first unread state that passes a test. */
export async function listen(t, server, path, token) {
  const left = new AbortController();
  t.after(() => left.abort());
  const response = await fetch(new URL(`api/${path}/events`, server.url), {
    headers: bearer(token),
    signal: left.signal,
  });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';
  async function until(passes = () => true) {
    for (;;) {
      const event = /^data: (.*)\n\n/m.exec(unread);
      if (event) {
        unread = unread.slice(event.index + event[0].length);
        const state = JSON.parse(event[1]);
        assertDescribed('GET', response, state);
        if (passes(state)) return state;
      } else {
        const { value, done } = await reader.read();
        assert.ok(!done, 'the stream ended');
        unread += value;
      }
    }
  }
  return { response, until, close: () => left.abort() };
}

/** A seeded generator of whole numbers below a limit. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
