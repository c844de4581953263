// Publishing a collection, and what its owner, a reader and the host can then do.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { host, hostedServer, SECRET, sql } from '../support/hall.js';
import { call, denied, granted, order } from '../support/online.js';
import { actAs, addDevice, downloadOf, makePlayer, syncAs } from '../support/players.js';
import { fanorona } from '../support/program.js';

const TRAPS = `[Collection "Soa's <b>traps</b>"]
[Chapter "Vakiloha"]

1. e2-e3A {The usual start. [%csl Ge3]} (1. d2-e3A) *

[Chapter "Kobaka"]

1. d3-e3W *
`;
const SHORTER = '[Collection "Fandrika"]\n\n1. f2-e3A *\n';
const MOST_BYTES = 512 << 10;

let addresses = 0;
/** So that only the test of that limit meets it. */
const fromAfar = () => ({ 'X-Forwarded-For': `2001:db8:${(++addresses).toString(16)}::1` });

const publish = (server, { key }, record, more) =>
  call(server, 'collections', { record, ...more }, key, fromAfar());
const act = (server, { key }, id, action, record) =>
  call(server, `collections/${id}/actions`, { action, record }, key, fromAfar());
const read = (server, id) => call(server, `collections/${id}`);
const padded = (bytes) => `1. e2-e3A *${'\n'.repeat(bytes - 11)}`;

async function withTraps(t, options) {
  const server = await hostedServer(t, options);
  const soa = await makePlayer(server);
  return { server, soa, ...(await granted(publish(server, soa, TRAPS, { request: 'traps' }))) };
}

test('anyone reads what was published, from any site, until it is withdrawn', async (t) => {
  const { server, soa, id, updated } = await withTraps(t);
  const { body, headers } = await read(server, id);
  const title = "Soa's <b>traps</b>";
  assert.deepEqual(body, { id, title, author: 'Soa', updated, record: TRAPS });
  assert.equal(headers.get('Access-Control-Allow-Origin'), '*');
  const own = await call(server, `players/${soa.id}/devices`, undefined, soa.key);
  assert.equal(own.headers.get('Access-Control-Allow-Origin'), null);

  assert.equal((await granted(act(server, soa, id, 'update', TRAPS))).updated, updated);
  const phone = await addDevice(server, soa);
  const changed = await granted(act(server, phone, id, 'update', SHORTER));
  assert.ok(changed.updated > updated);
  assert.deepEqual(await granted(read(server, id)), {
    ...changed,
    title: 'Fandrika',
    record: SHORTER,
  });

  await granted(act(server, soa, id, 'withdraw'));
  const gone = await read(server, id);
  assert.deepEqual([gone.status, gone.headers.get('Access-Control-Allow-Origin')], [404, '*']);
  await denied(act(server, soa, id, 'update', TRAPS), 404, 'not_found');
  const again = await granted(publish(server, soa, TRAPS, { request: 'traps' }));
  assert.notEqual(again.id, id, 'a withdrawn link stays dead');
});

test('a request that is sent again updates the same link, for that player alone', async (t) => {
  const { server, soa, id } = await withTraps(t);
  assert.equal((await granted(publish(server, soa, SHORTER, { request: 'traps' }))).id, id);
  const rabe = await makePlayer(server, 'Rabe');
  assert.notEqual((await granted(publish(server, rabe, TRAPS, { request: 'traps' }))).id, id);
  assert.equal((await granted(read(server, id))).record, SHORTER);
  const [one, other] = [await publish(server, soa, TRAPS), await publish(server, soa, TRAPS)];
  assert.notEqual(one.body.id, other.body.id);
  for (const request of ['', 'x'.repeat(65), 7])
    await denied(publish(server, soa, TRAPS, { request }), 400, 'malformed');
});

test('a faulty record is refused with its place, and the published one stays', async (t) => {
  const { server, soa, id } = await withTraps(t);
  const update = (record) => act(server, soa, id, 'update', record);
  const illegal = TRAPS.replace('d3-e3W', 'a1-a2');
  assert.match(await denied(update(illegal), 422, 'invalid_record'), /^game 2, line 8, turn 1: /);
  await denied(update(''), 422, 'invalid_record');
  await denied(update(undefined), 400, 'malformed');
  await denied(update('1. e2-e3A\0'), 400, 'malformed');
  await denied(act(server, soa, id, 'burn'), 400, 'malformed');
  assert.match(await denied(update(padded(MOST_BYTES + 1)), 413, 'too_large'), /512 KiB/);
  assert.match(await denied(update(SHORTER.repeat(129)), 413, 'too_large'), /at most 128 games/);
  assert.equal((await granted(read(server, id))).record, TRAPS);
  await granted(update(padded(MOST_BYTES)));
  await granted(update(SHORTER.repeat(128)));

  const long = await granted(update(`[Collection "\u202e${'é'.repeat(300)}"]\n1. e2-e3A *`));
  assert.match(long.title, /^\?+é{198}$/);
});

test('collections share a quota with documents, and are at most 100', async (t) => {
  const { server, soa, id } = await withTraps(t, { args: ['--trust-proxy', '--sync-quota', '64'] });
  const used = async () => (await granted(syncAs(server, soa))).used;
  const before = await used();
  assert.ok(before > TRAPS.length);
  const large = await granted(publish(server, soa, padded(40_000)));
  assert.match(await denied(publish(server, soa, padded(40_000)), 409, 'full'), /room/);
  await denied(act(server, soa, id, 'update', padded(40_000)), 409, 'full');
  assert.equal((await granted(read(server, id))).record, TRAPS);
  await granted(act(server, soa, large.id, 'withdraw'));
  assert.equal(await used(), before);

  for (let count = 1; count < 100; count++) await granted(publish(server, soa, SHORTER));
  assert.match(await denied(publish(server, soa, SHORTER), 409, 'full'), /100 collections/);
  await granted(publish(server, soa, SHORTER, { request: 'traps' }));
});

test('the host finds a collection, hides it and shows it again', async (t) => {
  const { server, soa, id } = await withTraps(t);
  const subject = `collection/${id}`;
  const found = async (text) => {
    const path = `host?find=${encodeURIComponent(text)}`;
    return (await granted(call(server, path, undefined, SECRET))).collections;
  };
  const row = { subject, name: "Soa's <b>traps</b>", hidden: false, author: 'Soa' };
  for (const text of ['', 'TRAPS', 'soa', `https://example.org/#/shared/${id}`])
    assert.deepEqual(await found(text), [row], text);
  assert.deepEqual(await found('Rabe'), []);

  host(server, 'hide', subject);
  assert.ok(host(server, 'list').includes(`${subject}\thidden\tSoa's <b>traps</b>\n`));
  await denied(read(server, id), 404, 'not_found');
  await denied(act(server, soa, id, 'update', SHORTER), 409, 'hidden');
  await denied(publish(server, soa, SHORTER, { request: 'traps' }), 409, 'hidden');
  await denied(act(server, await makePlayer(server, 'Rabe'), id, 'withdraw'), 404, 'not_found');
  await granted(order(server, 'show', subject));
  assert.equal((await granted(read(server, id))).record, TRAPS);

  await granted(order(server, 'hide', `player/${soa.id}`));
  assert.match((await granted(read(server, id))).author, /^#\d+$/);
  const renaming = fanorona(['host', 'rename', subject, 'Koto', '--db', server.db]);
  assert.match(renaming.stderr, /hidden, but not renamed/);
  await denied(order(server, 'hide', `${subject}/1`), 404, 'not_found');
});

test('withdrawing a hidden collection erases it, but does not undo the hiding', async (t) => {
  const { server, soa, id } = await withTraps(t);
  host(server, 'hide', `collection/${id}`);
  for (let times = 0; times < 2; times++) await granted(act(server, soa, id, 'withdraw'));
  assert.doesNotMatch(sql(server.db, '.dump'), /Vakiloha|b>traps|b traps/);
  assert.equal((await granted(syncAs(server, soa))).used, 0);
  await denied(publish(server, soa, TRAPS, { request: 'traps' }), 409, 'hidden');
  host(server, 'show', `collection/${id}`);
  assert.notEqual((await granted(publish(server, soa, TRAPS, { request: 'traps' }))).id, id);
  await denied(read(server, id), 404, 'not_found');
});

test('a refused word keeps a tag or a comment from being published', async (t) => {
  const { server, soa, id } = await withTraps(t);
  host(server, 'refuse', 'rude');
  for (const [old, rude, place] of [
    ['Kobaka', 'So RÜDE', /^game 2: .*'So RÜDE'/],
    ['(1. d2-e3A)', '(1. d2-e3A {r.u.d.e!})', /^game 1: .*'r\.u\.d\.e!'/],
  ]) {
    const update = act(server, soa, id, 'update', TRAPS.replace(old, rude));
    assert.match(await denied(update, 422, 'refused_word'), place);
  }
  await granted(publish(server, soa, TRAPS.replace('Kobaka', 'Gertrude')));
});

test('collections are downloaded with their player, and erased with them', async (t) => {
  const { server, soa, id } = await withTraps(t);
  const large = await granted(publish(server, soa, padded(300_000)));
  const last = await granted(publish(server, soa, SHORTER));
  host(server, 'hide', `collection/${last.id}`);
  const { collections } = (await downloadOf(server, soa)).held;
  assert.deepEqual(
    collections.map(({ id, hidden, record }) => [id, hidden, record]),
    [
      [id, false, TRAPS],
      [large.id, false, padded(300_000)],
      [last.id, true, SHORTER],
    ],
  );
  await granted(actAs(server, soa, 'delete'));
  await denied(read(server, id), 404, 'not_found');
  await server.stop();
  assert.equal(sql(server.db, 'SELECT count(*) FROM collection_records'), '0');
  assert.ok(!readFileSync(server.db).includes('The usual start'));
});
