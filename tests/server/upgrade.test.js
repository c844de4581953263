// Databases of every format open whole, and only a command that changes one upgrades it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { makeClass, seeClass, signIn } from '../support/classes.js';
import { hallServer, host, list, sampleDatabase, save, sql } from '../support/hall.js';
import { call, denied, gameAt, granted, legalTurns, startGame } from '../support/online.js';
import { actAs, devicesOf, downloadOf, makePlayer, syncAs } from '../support/players.js';
import { data, fanorona, makeRun, scratchFolder } from '../support/program.js';

/** The ids in hall-4-online.db, and what the program that wrote it answered. */
const SAMPLE = JSON.parse(data('formats/hall-4-online.json'));
const tokenOf = (digit) => String(digit).repeat(32);
const TOKENS = { white: tokenOf(1), black: tokenOf(2) };

const opened = (t, sample) => hallServer(t, { db: sampleDatabase(sample) });
const formatOf = (db) => Number(sql(db, 'PRAGMA user_version'));
const schemaOf = (file) => sql(file, 'SELECT sql FROM sqlite_schema ORDER BY name');
const filesBeside = (db) => readdirSync(dirname(db)).sort();

/** The fields of `value` that `like` has too, at every depth, but for those named. */
function alike(value, like, ignored) {
  if (typeof value !== 'object' || !value || !like) return value;
  if (Array.isArray(value)) return value.map((item, i) => alike(item, like[i], ignored));
  const keys = Object.keys(like).filter((key) => !ignored.includes(key));
  return Object.fromEntries(keys.map((key) => [key, alike(value[key], like[key], ignored)]));
}

test('format 4 answers as it did, with its games, clubs, names and hidden things', async (t) => {
  const server = await opened(t, 'hall-4-online.db');
  const { games, clubs, answers, overview } = SAMPLE;
  // These have passed, or follow rules that have changed, and are checked below.
  const changed = {
    [`games/${games.oneTurn}`]: ['running'],
    [`clubs/${clubs.stuck}`]: ['rounds', 'standings'],
  };
  for (const [path, before] of Object.entries(answers)) {
    const { status, body } = await call(server, path);
    const ignored = ['revision', 'clocks', 'delay', 'claimIn', ...(changed[path] ?? [])];
    if (before === 404) assert.equal(status, 404, path);
    else assert.deepEqual(alike(body, before, ignored), alike(before, before, ignored), path);
  }
  const now = JSON.parse(host(server, 'list', '--json'));
  for (const kept of [now, overview]) kept.clubs.sort((a, b) => a.subject.localeCompare(b.subject));
  // Format 4's list did not say that a hidden club's games are hidden.
  for (const row of overview.games) row.hidden ||= ['Maloto', 'Hery'].includes(row.name);
  assert.deepEqual(alike(now, overview, []), overview);

  const oneTurn = await gameAt(server, games.oneTurn).state();
  assert.deepEqual([oneTurn.running, oneTurn.clocks.black], [false, 15_000]);
  const { rounds } = await granted(call(server, `clubs/${clubs.stuck}`));
  assert.deepEqual([rounds[0][0].result, rounds[0][0].forfeit], ['0-1', true]);
  const { clocks } = await gameAt(server, games.running).state();
  assert.ok(
    clocks.white > 590_000 && clocks.black === answers[`games/${games.running}`].clocks.black,
  );
});

test('the games and clubs of format 4 go on, with their tokens', async (t) => {
  const server = await opened(t, 'hall-4-online.db');
  const { games, clubs } = SAMPLE;
  const running = gameAt(server, games.running, TOKENS);
  assert.deepEqual((await granted(running.act('white', 'accept-take-back'))).turns, ['e2-e3A']);
  host(server, 'show', `game/${games.hidden}`);
  const shown = gameAt(server, games.hidden, TOKENS);
  assert.equal((await shown.play(legalTurns(await shown.state())[0])).running, true);

  const path = `clubs/${clubs.evening}/actions`;
  const { rounds } = await granted(call(server, path, { action: 'leave' }, tokenOf(0)));
  for (const [i, { result }] of rounds[1].entries())
    if (result === '*')
      await granted(
        call(
          server,
          path,
          { action: 'result', round: 2, board: i + 1, result: '1-0' },
          tokenOf('f'),
        ),
      );
  await granted(call(server, path, { action: 'pair' }, tokenOf('f')));
  assert.equal((await granted(save(server, makeRun('c1', 1), 'Soa'))).id, 5);
  await denied(call(server, 'games', { name: 'voarara' }), 422, 'invalid_name');
  assert.match((await (await startGame(server, { name: 'Maloto' })).state()).white, /^#\d+$/);
});

test('people of format 4 who shared a name stay apart, and each is one player', async (t) => {
  const server = await opened(t, 'hall-4-online.db');
  const { games, clubs } = SAMPLE;
  const whiteOf = async (id) => (await gameAt(server, id).state()).white;
  host(server, 'rename', `game/${games.running}/white`, 'Ony');
  host(server, 'rename', 'entry/1', 'Fidy');
  host(server, 'rename', `game/${games.first}/black`, 'Tojo');
  host(server, 'rename', `club/${clubs.evening}/1`, 'Lalao');
  assert.deepEqual(await Promise.all([games.running, games.oneTurn, games.rematch].map(whiteOf)), [
    'Ony',
    'Soa',
    'Tojo',
  ]);
  assert.deepEqual(
    (await list(server)).entries.map(({ name }) => name),
    ['Fidy', 'Soa', 'Noro'],
  );
  const club = await granted(call(server, `clubs/${clubs.evening}`));
  assert.equal(club.members[0].name, 'Soa');
  for (const { game, white, black } of club.rounds.flat().filter(({ game }) => game)) {
    const state = await gameAt(server, game).state();
    assert.deepEqual(
      [state.white, state.black],
      [white, black].map((i) => club.members[i].name),
    );
  }
});

test('an upgrade keeps a copy, says where, and leaves no hash of an address', async (t) => {
  const db = sampleDatabase('hall-4-online.db');
  // Some systems' SQLite leaves what was deleted in the file.
  sql(db, `PRAGMA secure_delete = OFF; CREATE TABLE gone AS SELECT * FROM games; DROP TABLE gone`);
  const hash = sql(db, 'SELECT DISTINCT origin FROM games');
  assert.equal(hash.length, 32);
  assert.equal(fanorona(['hall', 'backup', `${db}.backup`, '--db', db]).status, 0);
  const server = await hallServer(t, { db });
  await startGame(server);
  for (const name of filesBeside(db))
    assert.ok(!readFileSync(`${dirname(db)}/${name}`).includes(hash), name);
  await server.stop();
  assert.ok(server.log.includes(`A copy is kept as ${db}.format-4\n`));
  assert.deepEqual([db, `${db}.format-4`, `${db}.backup`].map(formatOf), [7, 4, 4]);
  assert.equal(sql(db, 'PRAGMA integrity_check; PRAGMA foreign_key_check'), 'ok');
  assert.equal(schemaOf(db), schemaOf((await hallServer(t)).db));
});

test('reading, copying and a command that fails change nothing', () => {
  for (const format of [1, 2, 3, 4, 5, 6]) {
    const db = sampleDatabase(`hall-${format}.db`);
    const copy = `${scratchFolder()}/copy.db`;
    for (const [status, ...words] of [
      [0, 'hall', 'list'],
      [0, 'host', 'list'],
      [0, 'hall', 'backup', copy],
      [1, 'hall', 'remove', '99'],
      [1, 'host', 'hide', 'entry/99'],
      [2, 'host', 'hold', 'yes'],
    ])
      assert.equal(fanorona([...words, '--db', db]).status, status, words.join(' '));
    assert.deepEqual(filesBeside(db), ['hall.db']);
    assert.ok(readFileSync(db).equals(readFileSync(`tests/data/formats/hall-${format}.db`)));
    assert.equal(formatOf(copy), format);

    const { status, stderr } = fanorona(['host', 'hold', 'on', '--db', db]);
    assert.deepEqual([status, formatOf(db)], [0, 7]);
    assert.equal(stderr.includes(`${db}.format-${format}`), format < 7);
  }
});

test('a database that another program has open is not upgraded under it', async (t) => {
  const db = sampleDatabase('hall-4.db');
  const older = spawn('sqlite3', [db]);
  t.after(() => older.kill());
  older.stdin.write('SELECT count(*) FROM entries;\n');
  await once(older.stdout, 'data');
  const { status, stderr } = fanorona(['serve', '--port', '0', '--db', db]);
  assert.deepEqual([status, formatOf(db)], [1, 4]);
  assert.match(stderr, /such as an older server/);
  assert.match(host({ db }, 'list'), /Noro/);
});

test('a club of format 4 that had grown into a Swiss stays one', async (t) => {
  const db = sampleDatabase('hall-4-online.db');
  const { swiss } = SAMPLE.clubs;
  sql(db, `UPDATE clubs SET state = json_remove(state, '$.rounds[0][3]') WHERE id = '${swiss}'`);
  assert.equal(
    (await granted(call(await hallServer(t, { db }), `clubs/${swiss}`))).system,
    'swiss',
  );
});

test('a damaged game of format 4 does not stop the upgrade', async (t) => {
  const db = sampleDatabase('hall-4-online.db');
  const { running, waiting, first } = SAMPLE.games;
  sql(
    db,
    `UPDATE games SET state = '{' WHERE id = '${running}';
    UPDATE games SET state = '{}' WHERE id = '${waiting}';
    UPDATE clubs SET state = '[]' WHERE id = '${SAMPLE.clubs.evening}'`,
  );
  const server = await hallServer(t, { db });
  const { games } = await granted(call(server, `games?ids=${running},${waiting},${first}`));
  assert.deepEqual(
    games.map(({ id }) => id),
    [first],
  );
});

test('format 1 takes games, and format 3 goes on with its club', async (t) => {
  const upgraded = await opened(t, 'hall-1.db');
  await (await startGame(upgraded)).play('e2-e3A');
  assert.equal((await list(upgraded)).entries[0].name, 'Hélène');

  const server = await opened(t, 'hall-3.db');
  const club = await granted(call(server, `clubs/${sql(server.db, 'SELECT id FROM clubs')}`));
  assert.deepEqual(
    [club.name, club.members.map(({ name }) => name), club.standings[0].byes],
    ['Fikambanana', ['Soa', 'Rabe', 'Hélène'], 1],
  );
  const [{ id, black }] = club.games;
  const token = tokenOf(club.members.findIndex(({ name }) => name === black));
  const state = await gameAt(server, id, { black: token }).play('f4-e5W');
  assert.deepEqual(
    [state.turns, state.clock],
    [['e2-e3A', 'f4-e5W'], { seconds: 600, increment: 5 }],
  );
});

test('format 4 keeps its seasons and its names that wait', async (t) => {
  const server = await opened(t, 'hall-4.db');
  assert.deepEqual(host(server, 'list').trim().split('\n'), [
    'season\t2',
    'hold\ton',
    'word\trefused\trude',
    '#3\twaiting\tNoro',
    'entry/3\tshown\tNoro',
    'entry/2\thidden\tRabe',
    'entry/1\tshown\tSoa',
  ]);
  const names = async (query) => (await list(server, query)).entries.map(({ name }) => name);
  assert.deepEqual([await names(), await names('season=1')], [['#3'], ['Soa']]);
});

test('the sample of format 5 opens whole', async (t) => {
  const server = await opened(t, 'hall-5.db');
  const { games, clubs } = SAMPLE;
  const { white, turns, offers } = await gameAt(server, games.running).state();
  assert.deepEqual([white, turns, offers.draw], ['Soa', ['e2-e3A', 'f4-e5W'], 'white']);
  const { standings, members } = await granted(call(server, `clubs/${clubs.evening}`));
  assert.deepEqual(standings, SAMPLE.answers[`clubs/${clubs.evening}`].standings);
  assert.match(members[1].name, /^#\d+$/);
  assert.equal((await list(server)).total, 3);
  await denied(call(server, `games/${games.hidden}`), 404, 'not_found');
});

test('each older format takes players and classes, and ends with the schema of a new database', async (t) => {
  const fresh = await hallServer(t);
  for (const format of ['1', '2', '3', '4', '4-online', '5', '6']) {
    const upgraded = await opened(t, `hall-${format}.db`);
    await granted(call(upgraded, 'games', { rated: true }, (await makePlayer(upgraded)).key));
    await signIn(upgraded, (await makeClass(upgraded, ['Soa'])).cards[0]);
    assert.equal(schemaOf(upgraded.db), schemaOf(fresh.db), format);
    assert.equal(sql(upgraded.db, 'PRAGMA foreign_key_check'), '', format);
  }
});

test('a seat and an entry of format 4 can be claimed, and deleted with their player', async (t) => {
  const server = await opened(t, 'hall-4-online.db');
  const game = gameAt(server, SAMPLE.games.running);
  const noro = await makePlayer(server, 'Noro');
  const { total } = await list(server);
  const seed = sql(server.db, 'SELECT seed FROM entries WHERE id = 1');
  await granted(actAs(server, noro, 'claim', { game: game.id, token: TOKENS.white }));
  await granted(actAs(server, noro, 'claim', { seed }));
  const names = (await list(server)).entries.slice(0, 2).map(({ name }) => name);
  assert.deepEqual([(await game.state()).white, ...names], ['Noro', 'Noro', 'Soa']);
  await granted(actAs(server, noro, 'delete'));
  const { white, result } = await game.state();
  assert.deepEqual([white, result, (await list(server)).total], ['-', '0-1', total - 1]);
});

test('the sample of format 6 opens whole', async (t) => {
  const server = await opened(t, 'hall-6.db');
  const sample = JSON.parse(data('formats/hall-6.json'));
  const soa = await granted(call(server, 'devices', { code: sample.recovery }));
  assert.equal(soa.id, sample.soa);
  const { held } = await downloadOf(server, soa);
  assert.deepEqual(
    [held.devices[0].label, held.documents[0].text, held.blocks[0].player, held.entries[0].streak],
    ['Android · Chrome', 'Mahafinaritra', sample.bot, 1],
  );
  assert.deepEqual([held.results[0].opponent, held.results[0].ratingAfter], ['-', 1662]);
  assert.equal((await granted(syncAs(server, soa, sample.cursor))).reset, false);
  await denied(devicesOf(server, { ...soa, key: tokenOf(5) }), 403, 'shut_out');
  const ended = await granted(gameAt(server, sample.playing, TOKENS).act('black', 'resign'));
  assert.equal(ended.ratingChanges.white.before, 1662);
});

test('the sample of format 7 opens whole', async (t) => {
  const server = await opened(t, 'hall-7.db');
  const sample = JSON.parse(data('formats/hall-7.json'));
  assert.equal(
    schemaOf(server.db),
    schemaOf((await hallServer(t)).db),
    'change it in a new format',
  );
  const taught = await seeClass(server, sample);
  assert.deepEqual(alike(taught, sample.taught, []), sample.taught);
  const pupil = await signIn(server, sample.card);
  assert.deepEqual([pupil.name, pupil.class], ['Soa', sample.id]);
  const club = await granted(call(server, `clubs/${taught.tournament}`, undefined, pupil.key));
  assert.deepEqual(
    [club.name, ...club.members.map(({ name }) => name), club.games[0].played],
    ['CM2', 'Soa', 'Soa (2)', 1],
  );
  await denied(call(server, `clubs/${taught.tournament}`), 401, 'no_token');
  const { title, record } = await granted(call(server, `collections/${taught.work[3].collection}`));
  assert.deepEqual([title, record], ['Vakiloha', sample.record]);
});
