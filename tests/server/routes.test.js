import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ask, hallServer, list, post, save, sql } from '../support/hall.js';
import { data, fanorona, gamesOf, makeRun } from '../support/program.js';

const RUN = data('runs/run-of-3.fgn');
const [FIRST, SECOND, THIRD] = gamesOf(RUN);
const HOUR = 3_600_000;

test('a valid run is accepted, listed, and given out without its seed', async (t) => {
  const server = await hallServer(t);
  const noisy = `[Note "5eed0000c0ffee02"]\n${RUN} {5eed0000c0ffee02}`;
  const { status, body: entry } = await save(server, noisy, ' He\u0301le\u0300ne ');
  assert.equal(status, 201);
  assert.deepEqual({ ...entry, date: 0 }, { id: 1, rank: 1, name: 'Hélène', streak: 3, date: 0 });
  assert.ok(Math.abs(Date.parse(entry.date) - Date.now()) < HOUR);
  assert.deepEqual(await list(server), { entries: [entry], total: 1 });

  const { record, ...same } = (await ask(server, 'api/hall/1')).body;
  assert.deepEqual(same, entry);
  assert.deepEqual((await ask(server, 'api/hall/1?record=no')).body, entry);
  assert.equal(
    fanorona(['replay', '-'], { input: record }).stdout,
    fanorona(['replay', '-'], { input: RUN }).stdout,
  );
  assert.equal((await ask(server, 'healthz')).status, 200);
  await server.stop();
  assert.doesNotMatch(record + server.log, /seed|5eed/i);
  assert.match(server.log, /Z 2001:db8:1::1 POST \/api\/hall 201 \d+ms\n/);
});

test('forged runs are refused by the server and by verify, in the same words', async (t) => {
  const server = await hallServer(t);
  const forgeries = [
    [RUN.replaceAll('c0ffee02', 'c0ffee03'), /game 1, turn \d+, Black: the opponent plays/],
    [
      RUN.replace('h5-i5', 'h5-g5'),
      /game 1, turn 6, Black: the opponent plays h5-i5 here, not h5-g5/,
    ],
    [FIRST + FIRST, /game 2.*repeated/],
    [
      FIRST + FIRST.replace('Streak "0"', 'Streak "1"'),
      /game 2, turn \d+, Black: the opponent plays/,
    ],
    [FIRST + THIRD, /game 2.*missing/],
    [RUN.replace(' 22. b4-c4W', ''), /game 3, turn 21, Black: the record says 1-0/],
    [
      RUN.replace('[Streak "1"]', '[Streak "1"][Cut "1"]'),
      /game 2, turn 1, Black: Cut names clock 1/,
    ],
    [
      data('runs/with-a-cut.fgn').replace('[Cut', '[Note'),
      /game 5, turn \d+, Black: the opponent plays/,
    ],
  ];
  for (const known of [0, 1]) {
    for (const [record, reason] of forgeries) {
      const { status, body } = await save(server, record);
      assert.deepEqual([status, body.error.code], [422, 'invalid_run']);
      assert.match(body.error.message, reason);
      const checked = fanorona(['verify', '-'], { input: record });
      assert.deepEqual(
        [checked.status, checked.stderr],
        [1, `fanorona: standard input: ${body.error.message}\n`],
      );
    }
    assert.equal((await list(server)).total, known);
    await save(server, RUN);
  }
  assert.equal(fanorona(['verify', 'tests/data/runs/run-of-3.fgn']).stdout, '3\n');
});

test('a run with a true cut is accepted, and keeps it', async (t) => {
  const server = await hallServer(t);
  assert.equal((await save(server, data('runs/with-a-cut.fgn'))).body.streak, 5);
  assert.match((await ask(server, 'api/hall/1')).body.record, /\[Cut "\d+"\]/);
});

test('a run has one entry, which only more wins change', async (t) => {
  const server = await hallServer(t);
  const both = await Promise.all([save(server, FIRST), save(server, FIRST)]);
  assert.deepEqual(both.map(({ status }) => status).sort(), [200, 201]);
  sql(server.db, 'UPDATE entries SET grown = 0');
  assert.equal((await save(server, FIRST)).body.date, '1970-01-01T00:00:00Z');

  const longer = await save(server, RUN, 'Someone else');
  assert.deepEqual([longer.status, longer.body.name, longer.body.streak], [200, 'Rabe', 3]);
  assert.equal((await list(server, 'period=day')).total, 1);
  const shorter = await save(server, FIRST + SECOND);
  assert.deepEqual([shorter.status, shorter.body], [200, longer.body]);
  const other = await save(server, data('runs/win-then-loss.fgn'));
  assert.deepEqual([other.status, other.body.error.code], [409, 'conflict']);
  assert.deepEqual(await list(server), { entries: [longer.body], total: 1 });
});

test('lists are longest first, then earliest, within their period', async (t) => {
  const server = await hallServer(t);
  const entries = [
    ['old', 2, 8 * 24],
    ['week', 1, 25],
    ['today', 2, 23],
    ['now', 1, 0],
  ];
  for (const [i, [name, wins, hoursAgo]] of entries.entries()) {
    const { id } = (await save(server, makeRun(i + 1, wins), name)).body;
    sql(server.db, `UPDATE entries SET grown = grown - ${hoursAgo * HOUR} WHERE id = ${id}`);
  }
  const names = async (query) => {
    const { entries, total } = await list(server, query);
    return `${entries.map(({ rank, name }) => rank + name).join(' ')} of ${total}`;
  };
  assert.equal(await names('period=&limit=&offset='), '1old 2today 3week 4now of 4');
  assert.equal(await names('period=week'), '1today 2week 3now of 3');
  assert.equal(await names('period=day'), '1today 2now of 2');
  assert.equal(await names('limit=2'), '1old 2today of 4');
  assert.equal(await names('limit=2&offset=1'), '2today 3week of 4');
  assert.equal(await names('offset=9'), ' of 4');
  assert.equal((await ask(server, 'api/hall/2')).body.rank, 3);

  // An entry leaves the day by itself, though the store has not changed.
  sql(server.db, `UPDATE entries SET grown = ${Date.now() - 24 * HOUR + 700} WHERE id = 3`);
  await names('period=day');
  await new Promise((resolve) => setTimeout(resolve, 750));
  assert.equal(await names('period=day'), '1now of 1');
});

test('bad requests get an error with a code and a cause', async (t) => {
  const server = await hallServer(t);
  const cases = [
    [400, /not JSON/, post(server, '{"name": "a"} x')],
    [400, /not JSON/, post(server, Buffer.from('{"name": "\xff"}', 'latin1'))],
    [400, /not JSON/, post(server, '')],
    [400, /string "record"/, post(server, '{"name": "a", "record": 3}')],
    [400, /string "name"/, post(server, '[]')],
    [400, /more than 64 JSON values/, post(server, `[${'[],'.repeat(1e6)}1]`)],
    [400, /period is all, week or day/, ask(server, 'api/hall?period=%1b%ff')],
    [400, /limit is a whole number from 0 to 1000/, ask(server, 'api/hall?limit=1001')],
    [400, /offset is a whole number/, ask(server, 'api/hall?offset=-1')],
    [404, /no such entry/, ask(server, 'api/hall/7')],
    [404, /no such entry/, ask(server, 'api/hall/1%20OR%201')],
    [404, /nothing at this address/, ask(server, 'assets/..%2f..%2fMakefile')],
    [405, /method/, ask(server, 'api/hall/1', { method: 'DELETE' })],
    [422, /at most 24 characters, not 25/, save(server, RUN, 'x'.repeat(25))],
    [422, /U\+202E/, save(server, RUN, 'a\u202eb')],
    [422, /holds no win/, save(server, '1. e2-e3A *')],
    [422, /no game here/, save(server, '')],
  ];
  for (const [expected, message, asked] of cases) {
    const { status, body } = await asked;
    assert.equal(status, expected, String(message));
    assert.match(body.error.code, /^[a-z_]+$/);
    assert.match(body.error.message, message);
  }
});

test('the page is compressed, cached, and under a strict policy', async (t) => {
  const server = await hallServer(t);
  const get = (path, headers, method) => fetch(new URL(path, server.url), { headers, method });
  const page = await get('', { 'Accept-Encoding': 'gzip, br' });
  assert.equal(page.headers.get('Content-Encoding'), 'br');
  assert.equal(page.headers.get('Cache-Control'), 'no-cache');
  assert.match(page.headers.get('Content-Security-Policy'), /^default-src 'none'/);
  assert.doesNotMatch(page.headers.get('Content-Security-Policy'), /'unsafe-/);
  assert.equal((await get('', { 'If-None-Match': page.headers.get('ETag') })).status, 304);

  const [wasm] = /assets\/game-\w+\.wasm/.exec(await page.text());
  const gameWasm = await get(wasm, { 'Accept-Encoding': 'br;q=0, gzip' });
  assert.equal(gameWasm.headers.get('Content-Encoding'), 'gzip');
  assert.match(gameWasm.headers.get('Cache-Control'), /immutable/);
  const head = await get(wasm, { 'Accept-Encoding': 'identity' }, 'HEAD');
  assert.equal(
    Number(head.headers.get('Content-Length')),
    (await gameWasm.arrayBuffer()).byteLength,
  );
});
