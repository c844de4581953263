import assert from 'node:assert/strict';
import { copyFileSync, rmSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { hallServer, holdLock, sql } from '../support/hall.js';
import { call, denied, granted } from '../support/online.js';
import { actAs, makePlayer, pullAll, syncAs } from '../support/players.js';
import { fanorona } from '../support/program.js';

const KIB = 1024;
const MIB = 1024 * KIB;

/** A device that keeps its cursor, and the revision of each document. */
function deviceOf(player, headers) {
  const revisions = new Map();
  const device = {
    cursor: null,
    async sync(server, texts = {}) {
      const documents = Object.entries(texts).map(([name, text]) => ({
        name,
        text,
        base: revisions.get(name) ?? 0,
      }));
      const answer = await granted(syncAs(server, player, device.cursor, documents, headers));
      if (answer.reset) revisions.clear();
      for (const { name, revision } of [...answer.stored, ...answer.documents])
        revisions.set(name, revision);
      device.cursor = answer.cursor;
      return answer;
    },
  };
  return device;
}

async function twoDevices(t, ...args) {
  const server = await hallServer(t, { args });
  const player = await makePlayer(server);
  return { server, player, phone: deviceOf(player), laptop: deviceOf(player) };
}

const names = (documents) => documents.map(({ name }) => name);
const textsOf = (documents) => Object.fromEntries(documents.map(({ name, text }) => [name, text]));
const held = async (server, player) =>
  textsOf([...(await pullAll(server, player)).documents.values()]);
const many = (count, text, from = 0) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`game/${from + i}`, text]));

test('only changes travel, as they were written, and never back to their sender', async (t) => {
  const { server, phone, laptop } = await twoDevices(t);
  const texts = { 'game/1': '{"note":"a \\"b\\"\n\u0001 ñ 🦎"}', "profile/'": '' };
  const sent = await phone.sync(server, texts);
  assert.deepEqual([names(sent.stored), sent.documents], [Object.keys(texts), []]);
  assert.deepEqual(textsOf((await laptop.sync(server)).documents), texts);
  await laptop.sync(server, { 'game/1': 'longer' });
  const changed = [{ name: 'game/1', revision: 3, text: 'longer' }];
  assert.deepEqual((await phone.sync(server)).documents, changed);
  for (const device of [phone, laptop]) assert.deepEqual((await device.sync(server)).documents, []);
  assert.deepEqual(await held(server, await makePlayer(server, 'Rabe')), {});
});

test('a text never replaces one that its sender has not seen', async (t) => {
  const { server, player, phone, laptop } = await twoDevices(t);
  await phone.sync(server, { a: 'phone' });
  const clash = await laptop.sync(server, { a: 'other', b: 'new' });
  assert.deepEqual(names(clash.stored), ['b']);
  assert.deepEqual(clash.documents, [{ name: 'a', revision: 1, text: 'phone' }]);
  await laptop.sync(server, { a: 'merged' });
  const uncovered = await granted(syncAs(server, player, null, [{ name: 'a', base: 3, text: '' }]));
  assert.deepEqual(uncovered.stored, []);
  assert.deepEqual(await held(server, player), { a: 'merged', b: 'new' });

  const { cursor } = laptop;
  const rivals = Array.from({ length: 20 }, (_, i) => [{ name: 'a', base: 3, text: `rival ${i}` }]);
  const answers = await Promise.all(rivals.map((one) => syncAs(server, player, cursor, one)));
  assert.equal(answers.filter(({ body }) => body.stored.length).length, 1);
});

test('a sync with nothing new writes nothing, and one with nothing to send needs no writer', async (t) => {
  const { server, player, phone, laptop } = await twoDevices(t);
  const { stored } = await phone.sync(server, { a: 'one' });
  const logBytes = () => statSync(`${server.db}-wal`).size;
  const before = logBytes();
  const again = await granted(syncAs(server, player, null, [{ name: 'a', text: 'one' }]));
  assert.deepEqual([again.stored, again.documents], [stored, []]);
  await phone.sync(server);
  assert.equal(logBytes(), before);

  const letGo = await holdLock(t, server.db);
  assert.deepEqual(names((await laptop.sync(server)).documents), ['a']);
  await letGo();
});

test('changes and conflicts come a page at a time, and none is missed', async (t) => {
  const { server, player, phone, laptop } = await twoDevices(t);
  const texts = many(100, 'x'.repeat(4 * KIB));
  await phone.sync(server, texts);
  const first = await laptop.sync(server, many(100, 'clash'));
  assert.ok(first.more && first.documents.length > 20 && first.documents.length <= 32);
  await phone.sync(server, { 'game/0': 'changed meanwhile' });
  const { documents } = await pullAll(server, player, first.cursor);
  assert.equal(documents.size, 100 - first.documents.length + 1);
  assert.deepEqual(textsOf([...first.documents, ...documents.values()]), {
    ...texts,
    'game/0': 'changed meanwhile',
  });
});

test('the largest document fits, and a larger one does not stop the rest', async (t) => {
  const { server, player, phone } = await twoDevices(t);
  const fitting = { quotes: '"'.repeat(MIB), ['n'.repeat(512)]: 'a' };
  const over = { accents: `${'é'.repeat(MIB / 2)}!`, ['n'.repeat(513)]: 'a' };
  const { refused } = await phone.sync(server, { ...over, ...fitting });
  const expected = Object.keys(over).map((name) => ({ name, code: 'too_large' }));
  assert.deepEqual(refused, expected);
  assert.deepEqual(await held(server, player), fitting);
});

test('a bad request is refused whole, with its cause and place', async (t) => {
  const { server, player } = await twoDevices(t);
  const good = { name: 'a', text: 'b' };
  const refusal = (body, status = 400, code = 'malformed') =>
    denied(call(server, `players/${player.id}/sync`, body, player.key), status, code);
  for (const [bad, message] of [
    [7, /^document 2: .*"name"/],
    [{ name: '', text: '' }, /^document 2: "name" is empty/],
    [{ name: 'b' }, /^document 2: .*"text"/],
    [{ name: 'b', text: 'a\0b' }, /^document 2: "text" holds a NUL/],
    [{ name: 'b', text: '', base: -1 }, /^document 2: "base" must be a whole number/],
    [good, /^documents 1 and 2 have the same name/],
    [Array(900).fill([]), /more than 800 JSON values/],
  ])
    assert.match(await refusal({ documents: [good, bad] }), message);
  assert.match(await refusal({}), /"documents"/);
  assert.match(await refusal({ cursor: 3, documents: [good] }), /"cursor"/);
  assert.match(await refusal({ documents: Array(101).fill(good) }, 413, 'too_large'), /100/);
  assert.deepEqual(await held(server, player), {});
});

test('at the quota a document cannot grow, but can change or shrink', async (t) => {
  const { server, player, phone } = await twoDevices(t, '--sync-quota', '4');
  const overhead = 64 + 2 * 'a'.length;
  const fills = 'x'.repeat(4 * KIB - overhead);
  const full = await phone.sync(server, { a: fills, b: '' });
  assert.deepEqual([full.used, full.quota], [4 * KIB, 4 * KIB]);
  assert.deepEqual(full.refused, [{ name: 'b', code: 'quota' }]);
  assert.deepEqual(names((await phone.sync(server, { a: `${fills}x` })).refused), ['a']);
  assert.deepEqual(await held(server, player), { a: fills });
  await server.stop();

  const lowered = await hallServer(t, { db: server.db, args: ['--sync-quota', '1'] });
  for (const text of [fills.toUpperCase(), fills.slice(1)])
    assert.deepEqual(names((await phone.sync(lowered, { a: text })).stored), ['a']);
  const freed = await phone.sync(lowered, { a: '', b: '' });
  assert.deepEqual([names(freed.stored), freed.used], [['a', 'b'], 2 * overhead]);
});

test("all players together stay within the site's space, and a deleted one frees theirs", async (t) => {
  const { server, player, phone } = await twoDevices(t, '--sync-space', '1');
  const other = deviceOf(await makePlayer(server, 'Rabe'));
  const large = { a: 'x'.repeat(600 * KIB) };
  await phone.sync(server, large);
  assert.deepEqual((await other.sync(server, large)).refused, [{ name: 'a', code: 'site_full' }]);
  await granted(actAs(server, player, 'delete'));
  const { used, stored } = await other.sync(server, large);
  assert.deepEqual(names(stored), ['a']);
  const totals = 'SELECT used FROM sync_total; SELECT sum(bytes) FROM documents';
  assert.equal(sql(server.db, totals), `${used}\n${used}`);
});

test('an address may add only so much in a day, which holds up nobody else', async (t) => {
  const { server, player } = await twoDevices(t, '--trust-proxy', '--per-address', '1');
  const send = (name, from) =>
    syncAs(server, player, null, [{ name, text: 'x'.repeat(900 * KIB) }], {
      'X-Forwarded-For': from,
    });
  for (const name of ['a', 'b']) await granted(send(name, '192.0.2.1'));
  assert.match(await denied(send('c', '192.0.2.1'), 429, 'address_limit'), /2 MiB/);
  assert.deepEqual(Object.keys(await held(server, player)), ['a', 'b']);
  assert.deepEqual(names((await granted(send('c', '192.0.2.2'))).stored), ['c']);
});

test('a player who stores too often waits a moment, and can still fetch', async (t) => {
  const { server, player } = await twoDevices(t);
  let answers = [];
  for (let sent = 0; sent < 5000 && answers.every(({ status }) => status === 200); sent += 100) {
    const batch = Object.keys(many(100, '', sent)).map((name) => [{ name, text: '' }]);
    answers = [
      ...answers,
      ...(await Promise.all(batch.map((one) => syncAs(server, player, null, one)))),
    ];
  }
  const taken = answers.filter(({ status }) => status === 200);
  const refused = answers.find(({ status }) => status !== 200);
  await denied(refused, 429, 'too_many_saves');
  assert.deepEqual([taken.length >= 600, refused.headers.get('Retry-After')], [true, '1']);
  assert.equal((await pullAll(server, player)).documents.size, taken.length);
});

test('a restored backup is noticed, even once it has given the same revisions again', async (t) => {
  const { server, player, phone, laptop } = await twoDevices(t);
  await phone.sync(server, { a: 'old' });
  await laptop.sync(server);
  const copy = `${server.db}.copy`;
  assert.equal(fanorona(['hall', 'backup', copy, '--db', server.db]).status, 0);
  await phone.sync(server, { a: 'after the backup' });
  await server.stop();
  for (const ending of ['-wal', '-shm', '-journal']) rmSync(server.db + ending, { force: true });
  copyFileSync(copy, server.db);

  const restored = await hallServer(t, { db: server.db });
  const unharmed = await laptop.sync(restored, { a: 'from the laptop', b: 'too' });
  assert.deepEqual([unharmed.reset, unharmed.stored[0]], [false, { name: 'a', revision: 2 }]);
  const { reset, cursor, stored, documents } = await phone.sync(restored, { a: 'blind' });
  assert.deepEqual([reset, cursor, stored, documents], [true, null, [], []]);
  assert.deepEqual(await held(restored, player), { a: 'from the laptop', b: 'too' });
});

test('a cursor outlasts restarts, but not being changed or given to another player', async (t) => {
  const { server, player, phone, laptop } = await twoDevices(t);
  await phone.sync(server, { a: 'one' });
  const other = await makePlayer(server, 'Rabe');
  await deviceOf(other).sync(server, { a: 'two' });
  await server.stop();
  const again = await hallServer(t, { db: server.db });
  await laptop.sync(again, { b: 'three' });
  const { cursor } = phone;
  assert.deepEqual(names((await phone.sync(again)).documents), ['b']);
  assert.ok((await granted(syncAs(again, other, cursor))).reset);
  for (const bad of ['', 'x', player.id, `${cursor}.`, `${cursor}0`, cursor.replace('.', '.9')])
    assert.ok((await granted(syncAs(again, player, bad))).reset, bad);
});

test("only a player's latest timelines are kept", async (t) => {
  const { server, player, phone } = await twoDevices(t);
  await phone.sync(server, many(50, ''));
  sql(server.db, 'INSERT INTO sync_timelines SELECT player, revision, revision FROM documents');
  await phone.sync(server, { a: '' });
  const kept = 'SELECT count(*), min(last_revision) FROM sync_timelines';
  assert.equal(sql(server.db, kept), '32|20');
  assert.ok((await granted(syncAs(server, player, `${player.id}.19.19.19`))).reset);
  assert.ok(!(await granted(syncAs(server, player, `${player.id}.20.20.20`))).reset);
});

test('a class of 40 behind one address makes its first sync together', async (t) => {
  const server = await hallServer(t);
  const text = JSON.stringify({ turns: Array(240).fill('e2-e3') });
  const firstSync = async (_, pupil) => {
    const player = await makePlayer(server, `Pupil ${pupil}`);
    const device = deviceOf(player);
    for (let batch = 0; batch < 2; batch++)
      assert.equal((await device.sync(server, many(100, text, 100 * batch))).stored.length, 100);
    assert.equal((await pullAll(server, player)).documents.size, 200);
  };
  await Promise.all(Array.from({ length: 40 }, firstSync));
});
