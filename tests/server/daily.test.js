import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ask, hallServer, list, save, sql } from '../support/hall.js';
import { data, fanorona, makeRun, scratchFolder } from '../support/program.js';

const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

test('the list of starts is frozen', () => {
  const list = readFileSync('data/daily-starts.txt');
  assert.equal(
    createHash('sha256').update(list).digest('hex'),
    'dcf70322390986055de9d35bbf78498761f8c6a11866071fa9aa2956e75b7e08',
  );
  assert.equal(new Set(String(list).trim().split('\n')).size, 4096);
});

test('a daily run enters its own list, and cannot be watched until that closes', async (t) => {
  const server = await hallServer(t);
  const day = dayIn(0);
  await save(server, data('runs/run-of-3.fgn'));
  const { status, body: entry } = await save(server, makeRun('d1', 1, day), 'Soa');
  assert.deepEqual([status, entry.rank, entry.daily], [201, 1, day]);
  assert.deepEqual(await list(server, `daily=${day}`), {
    entries: [entry],
    total: 1,
    closes: `${dayIn(2)}T00:00:00Z`,
  });
  for (const query of ['', 'period=day'])
    assert.deepEqual(
      (await list(server, query)).entries.map(({ id }) => id),
      [1],
    );
  assert.equal((await list(server, `daily=${dayIn(-1)}`)).total, 0);
  assert.equal((await list(server, 'daily=today')).error.code, 'malformed');
  assert.match(
    fanorona(['hall', 'list', '--db', server.db, '--daily', day]).stdout,
    /^2\t1\t1\t.*Soa\n$/,
  );

  const secret = await ask(server, 'api/hall/2');
  assert.deepEqual([secret.status, secret.body.error.code], [403, 'still_open']);
  assert.deepEqual((await ask(server, 'api/hall/2?record=no')).body, entry);
  sql(server.db, `UPDATE entries SET daily = ${dayIn(-2).replaceAll('-', '')} WHERE id = 2`);
  const { record } = (await ask(server, 'api/hall/2')).body;
  assert.match(record, /\[FEN .*\[Daily /s);
  assert.doesNotMatch(record, /Seed/);
});

test('forged daily runs are refused: another start, another date, a closed date', async (t) => {
  const server = await hallServer(t);
  const usual = data('runs/run-of-3.fgn').replaceAll('[Streak', `[Daily "${dayIn(0)}"][Streak`);
  const old = makeRun('d2', 1, dayIn(-3));
  for (const [record, code, reason] of [
    [usual, 'invalid_run', /its start is not the one dealt/],
    [old.replace(dayIn(-3), dayIn(0)), 'invalid_run', /its start is not the one dealt/],
    [old, 'closed_date', /closed at/],
    [makeRun('d3', 1, dayIn(3)), 'closed_date', /opens at/],
  ]) {
    const { status, body } = await save(server, record);
    assert.deepEqual([status, body.error.code], [422, code]);
    assert.match(body.error.message, reason);
  }
  assert.equal(sql(server.db, 'SELECT count(*) FROM entries'), '0');
  assert.deepEqual(JSON.parse(fanorona(['verify', '--json', '-'], { input: old }).stdout), {
    streak: 1,
    cuts: 0,
    daily: dayIn(-3),
  });
});

test('a database with daily runs opens whole', async (t) => {
  const db = `${scratchFolder()}/hall.db`;
  copyFileSync('tests/data/formats/hall-2.db', db);
  const server = await hallServer(t, { db });
  assert.equal((await list(server)).entries[0].streak, 2);
  assert.equal((await list(server, 'daily=2026-12-25')).entries[0].name, 'Soa');
});
