import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, hallServer, holdLock, list, save, sql } from '../support/hall.js';
import { data, fanorona, gamesOf, makeRun, scratchFolder, serve } from '../support/program.js';

const RUN = data('runs/run-of-3.fgn');

test('100 kills during saves lose no acknowledged entry, and leave no half of one', async (t) => {
  const db = `${scratchFolder()}/hall.db`;
  // Each run is saved at one win, then two, then three, so kills meet both kinds of write.
  const waiting = [];
  let seeds = 0;
  const acknowledged = new Map();
  let rng = 12345;
  let interrupted = 0;
  for (let kill = 0; kill < 100; kill++) {
    while (waiting.length < 30) {
      const games = gamesOf(makeRun((++seeds).toString(16), 3));
      waiting.push(
        ...games.map((_, i) => ({
          name: `Run ${seeds}`,
          record: games.slice(0, i + 1).join('\n'),
        })),
      );
    }
    const server = await serve(['--db', db, '--trust-proxy'], { quiet: true });
    const progress = new EventEmitter();
    const keepSaving = async () => {
      for (let run = waiting.shift(); run; run = waiting.shift()) {
        const answer = await save(server, run.record, run.name).catch(() => undefined);
        if (!answer) {
          waiting.unshift(run);
          return interrupted++;
        }
        assert.ok(answer.status < 300, answer.body.error?.message);
        progress.emit('saved');
        acknowledged.set(run.name, Math.max(answer.body.streak, acknowledged.get(run.name) ?? 0));
      }
    };
    const clients = [keepSaving(), keepSaving(), keepSaving()];
    rng = (rng * 48271) % 2147483647;
    await Promise.race([once(progress, 'saved'), Promise.all(clients)]);
    await sleep(rng % 8);
    await server.stop('SIGKILL');
    await Promise.all(clients);
  }
  t.diagnostic(`${acknowledged.size} runs acknowledged, ${interrupted} saves interrupted`);
  assert.ok(acknowledged.size > 0 && interrupted > 0);

  const server = await hallServer(t, { db });
  const { entries } = JSON.parse(fanorona(['hall', 'list', '--db', db, '--json']).stdout);
  for (const [name, streak] of acknowledged)
    assert.ok(entries.find((entry) => entry.name === name)?.streak >= streak, name);
  for (const { id, streak } of entries)
    assert.equal(gamesOf((await ask(server, `api/hall/${id}`)).body.record).length, streak);
  assert.equal(
    sql(db, 'PRAGMA integrity_check; SELECT count(*) FROM records'),
    `ok\n${entries.length}`,
  );
});

test('a locked database gives 503, and loses nothing', async (t) => {
  const server = await hallServer(t);
  await save(server, gamesOf(RUN)[0]);
  const release = await holdLock(t, server.db);
  const { status, headers, body } = await save(server, RUN);
  assert.deepEqual(
    [status, headers.has('Retry-After'), body.error.message],
    [503, true, 'database is locked'],
  );
  assert.equal((await list(server)).entries[0].streak, 1);
  await release();
  assert.equal((await save(server, RUN)).body.streak, 3);
});

test('a disk with no room gives 503, and loses nothing', async (t) => {
  const full = await hallServer(t, { launcher: ['sh', '-c', 'ulimit -f 640; exec "$@"', 'sh'] });
  let saved = 0;
  let answer = await save(full, makeRun(1, 1));
  while (answer.status === 201 && ++saved < 100) answer = await save(full, makeRun(saved + 1, 1));
  assert.deepEqual(
    [answer.status, answer.body.error.code, saved > 0],
    [503, 'store_unavailable', true],
  );
  assert.equal((await list(full)).total, saved);
  await full.stop();

  const roomy = await hallServer(t, { db: full.db });
  assert.equal((await save(roomy, makeRun(saved + 1, 1))).status, 201);
  assert.equal((await list(roomy)).total, saved + 1);
});

test('once its files are deleted or replaced, the store takes no save and is not healthy', async (t) => {
  const mishaps = [
    (db) => rmSync(db.replace('/hall.db', ''), { recursive: true }),
    (db) => rmSync(db),
    (db) => rmSync(`${db}-wal`),
    (db) => writeFileSync(db, ''),
    (db) => {
      copyFileSync('tests/data/formats/hall-1.db', `${db}.new`);
      renameSync(`${db}.new`, db);
    },
  ];
  for (const mishap of mishaps) {
    const server = await hallServer(t);
    assert.equal((await save(server, makeRun(1, 1))).status, 201);
    mishap(server.db);
    const reads = ['healthz', 'api/hall', 'api/hall/1'].map((path) => ask(server, path));
    for (const { status, body } of await Promise.all([save(server, RUN), ...reads])) {
      assert.deepEqual([status, body.error?.code], [503, 'store_unavailable'], String(mishap));
      assert.match(body.error.message, /deleted or replaced/);
    }
  }
});

test('a newer database, or a file that is not ours, is refused untouched', () => {
  const newer = (db) => {
    copyFileSync('tests/data/formats/hall-1.db', db);
    sql(db, 'PRAGMA user_version = 99');
  };
  const cases = [
    [/from a newer version \(format 99/, newer],
    [
      /not a Fanorona Hall of Fame/,
      (db) => sql(db, 'PRAGMA journal_mode = WAL; CREATE TABLE notes (text)'),
    ],
    [/not a Fanorona Hall of Fame/, (db) => writeFileSync(db, 'my notes')],
  ];
  for (const [message, make] of cases) {
    const folder = scratchFolder();
    make(`${folder}/file`);
    const before = readFileSync(`${folder}/file`);
    for (const command of [
      ['serve', '--port', '0'],
      ['hall', 'remove', '1'],
    ]) {
      const { status, stderr } = fanorona([...command, '--db', `${folder}/file`]);
      assert.equal(status, 1);
      assert.match(stderr, message);
    }
    assert.deepEqual([readdirSync(folder), readFileSync(`${folder}/file`)], [['file'], before]);
  }
});

test('a write-protected database is refused at the start', async () => {
  const db = `${scratchFolder()}/hall.db`;
  writeFileSync(db, readFileSync('tests/data/formats/hall-1.db'), { mode: 0o444 });
  // Root may write to any file, unless it gives that up.
  const launcher =
    process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
  await assert.rejects(
    serve(['--db', db], { launcher }).then((server) => server.stop()),
    /hall.db: Permission denied/,
  );
});

test('the first format opens whole, and its runs can be lengthened', async (t) => {
  const db = `${scratchFolder()}/hall.db`;
  copyFileSync('tests/data/formats/hall-1.db', db);
  const server = await hallServer(t, { db });
  assert.equal(gamesOf((await ask(server, 'api/hall/1')).body.record).length, 2);
  const { status, body } = await save(server, RUN);
  assert.deepEqual([status, body.name, body.streak], [200, 'Hélène', 3]);
});

test('the host lists, backs up and removes entries while it runs', async (t) => {
  const env = { XDG_DATA_HOME: `${scratchFolder()}/not/yet/made` };
  const hall = (...args) => fanorona(['hall', ...args], { env });
  assert.match(hall('list').stderr, /hall.db: No such file/);
  const server = await serve([], { env });
  t.after(() => server.stop());
  assert.ok(existsSync(`${env.XDG_DATA_HOME}/fanorona/hall.db`));
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  await save(server, RUN);
  assert.match(hall('list').stdout, /^1\t1\t3\t\S+Z\tRabe\n$/);
  assert.equal((await list(server)).total, 1);

  const copy = `${scratchFolder()}/copy.db`;
  assert.equal(hall('backup', copy).status, 0);
  assert.match(hall('backup', copy).stderr, /File exists/);
  assert.equal(hall('remove', '1').status, 0);
  assert.match(hall('remove', '1').stderr, /there is no entry 1/);
  assert.equal((await list(server)).total, 0);
  assert.equal((await ask(server, 'api/hall/1')).status, 404);
  assert.equal((await ask(await hallServer(t, { db: copy }), 'api/hall/1')).body.streak, 3);
});
