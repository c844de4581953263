import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { assertDescribed } from './openapi.js';
import { fanorona, scratchFolder, serve } from './program.js';

let saves = 0;

/** Each save comes from a new documentation address, so that only tests of the limit meet it. */
const nextAddress = () => `2001:db8:${(++saves).toString(16)}::1`;

export async function ask(server, path, options) {
  const response = await fetch(new URL(path, server.url), options);
  const body = await response.json();
  assertDescribed(options?.method ?? 'GET', response, body);
  return { status: response.status, headers: response.headers, body };
}

export const post = (server, body, from = nextAddress()) =>
  ask(server, 'api/hall', {
    method: 'POST',
    body,
    headers: { 'X-Forwarded-For': from },
    duplex: 'half',
  });

export const save = (server, record, name = 'Rabe', from = undefined) =>
  post(server, JSON.stringify({ name, record }), from);

export const list = async (server, query = '') => (await ask(server, `api/hall?${query}`)).body;

/** A server on its own database, which must stop cleanly when the test ends. */
export async function hallServer(
  t,
  { db = `${scratchFolder()}/hall.db`, args = ['--trust-proxy'], ...options } = {},
) {
  const server = await serve(['--db', db, ...args], options);
  t.after(async () => assert.equal(await server.stop(), 0, server.log.slice(-3000)));
  return Object.assign(server, { db });
}

export const SECRET = 'a secret for tests';

export const hostedServer = (t, options) =>
  hallServer(t, { env: { FANORONA_HOST_SECRET: SECRET }, ...options });

/** Runs one of the host's commands, which must succeed. */
export function host(server, ...words) {
  const { status, stdout, stderr } = fanorona(['host', ...words, '--db', server.db]);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** A copy of a stored format's sample, in a folder of its own. */
export function sampleDatabase(name) {
  const db = `${scratchFolder()}/hall.db`;
  copyFileSync(`tests/data/formats/${name}`, db);
  return db;
}

/** Restarts a server with its live clock moved on, as if it had run for so long. */
export async function letPass(t, server, ms) {
  await server.stop();
  sql(server.db, `UPDATE live_clock SET now = now + ${ms}`);
  return hostedServer(t, { db: server.db });
}

export function sql(db, statements) {
  const { status, stdout, stderr } = spawnSync(
    'sqlite3',
    ['-cmd', '.timeout 5000', db, statements],
    { encoding: 'utf8' },
  );
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

/** Adds entries directly, spread over the last 30 days, for tests and benchmarks of the list. */
export function fill(db, count) {
  sql(
    db,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
    INSERT INTO names (spelling, folded) SELECT 'Player ' || i, 'player ' || i FROM n;
    INSERT INTO players (name) SELECT number FROM names WHERE spelling LIKE 'Player %';
    INSERT INTO entries (seed, player, streak, grown)
    SELECT 'filler' || id, id, 1 + id * 7919 % 40, ${Date.now()} - id * 2592000000 / ${count}
    FROM needless_players`,
  );
}

/** Holds a database's write lock from another process. Gives the function that lets go. */
export async function holdLock(t, db) {
  const shell = spawn('sqlite3', [db]);
  const closed = once(shell, 'close');
  t.after(() => shell.kill());
  shell.stdin.write(".timeout 5000\nBEGIN IMMEDIATE; SELECT 'held';\n");
  await once(shell.stdout, 'data');
  return () => {
    shell.stdin.end();
    return closed;
  };
}
