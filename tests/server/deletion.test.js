// A player downloads all that the server holds of them, and deletes it.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { makeClass } from '../support/classes.js';
import { hallServer, host, hostedServer, letPass, list, sql } from '../support/hall.js';
import { call, denied, gameAt, granted, listen, order, startClub } from '../support/online.js';
import { actAs, addDevice, devicesOf, downloadOf, makePlayer, syncAs } from '../support/players.js';
import { makeRun } from '../support/program.js';

const NAME = 'Zafimahaleo';
const MONTH_MS = 31 * 86_400_000;
const CLOCK = { seconds: 600, increment: 5 };

async function until(holds) {
  while (!holds()) await pause(50);
}

/** `black` is a player, or a guest's name. */
async function gameBetween(server, white, black, terms, ...turns) {
  const { id } = await granted(call(server, 'games', { side: 'white', ...terms }, white.key));
  const body = black.key ? {} : { name: black };
  const { token } = await granted(call(server, `games/${id}/join`, body, black.key));
  const game = gameAt(server, id, { white: white.key, black: black.key ?? token });
  await game.play(...turns);
  return game;
}

const RATED = [{ rated: true, clock: CLOCK }, 'e2-e3A', 'f4-e5W'];

/** A player who has something in every table. */
async function busyPlayer(t) {
  const server = await hallServer(t);
  const own = await makePlayer(server, NAME, { device: `${NAME}'s phone` });
  const [rabe, noro] = [await makePlayer(server, 'Rabe'), await makePlayer(server, 'Noro')];
  const won = await gameBetween(server, own, rabe, ...RATED);
  await granted(won.act('black', 'resign'));
  const playing = await gameBetween(server, rabe, own, ...RATED);
  const waiting = await granted(call(server, 'games', { listed: true }, own.key));
  const challenge = await granted(call(server, 'games', { opponent: own.id }, rabe.key));
  const club = await startClub(server, ['Vola']);
  await granted(call(server, `${club.path}/join`, {}, own.key));
  await granted(club.act({ action: 'pair' }));
  await granted(call(server, 'hall', { record: makeRun(1, 1) }, own.key));
  await granted(syncAs(server, own, null, [{ name: 'note/1', base: 0, text: `${NAME} "é"\n` }]));
  await granted(call(server, 'collections', { record: `{By ${NAME}} 1. e2-e3A *` }, own.key));
  await granted(actAs(server, own, 'block', { player: noro.id }));
  await granted(call(server, 'seeks', { rules: 'dimy', clock: CLOCK, rated: false }, own.key));
  await makeClass(server, [`${NAME} junior`], { teacher: own, name: `${NAME}'s class` });
  const { code } = await granted(actAs(server, own, 'new-recovery'));
  return { server, own, rabe, noro, won, playing, waiting, challenge, club, code };
}

/** Each column that refers to a player or an account, with the table that it refers to. */
const references = (db) =>
  sql(
    db,
    `SELECT name || '.' || "from", "table" FROM sqlite_schema, pragma_foreign_key_list(name)
    WHERE type = 'table' AND "table" IN ('players', 'accounts')`,
  )
    .split('\n')
    .map((line) => line.split('|'));

/** The list of the download that has each column's rows, or null where they are not the player's. */
const DOWNLOADED_IN = {
  'accounts.player': 'player',
  'devices.player': 'devices',
  'ratings.player': 'ratings',
  'rating_changes.player': 'results',
  'results.white': 'results',
  'results.black': 'results',
  'games.white': 'games',
  'games.black': 'games',
  'games.invited': 'challenges',
  'members.player': 'clubs',
  'entries.player': 'entries',
  'blocks.player': 'blocks',
  'seeks.player': 'seeks',
  'seekers.player': 'pairing',
  'desertions.player': 'pairing',
  'documents.player': 'documents',
  'classes.teacher': 'classes',
  'pupils.player': 'pupils',
  'collections.owner': 'collections',
  // Other people's.
  'blocks.blocked': null,
  'seekers.last_opponent': null,
  'clubs.organiser': null,
  // These follow from the documents.
  'sync_usage.player': null,
  'sync_timelines.player': null,
};

test('the download has every table that holds something of the player, and no secret', async (t) => {
  const { server, own, noro, won, challenge } = await busyPlayer(t);
  const columns = references(server.db).map(([column]) => column);
  assert.deepEqual(columns.sort(), Object.keys(DOWNLOADED_IN).sort());
  const { held } = await downloadOf(server, own);
  for (const name of Object.values(DOWNLOADED_IN).filter(Boolean))
    assert.ok(held[name].length > 0, name);
  const [[player], [result], [entry]] = [held.player, held.results, held.entries];
  assert.deepEqual([player.id, player.name, player.hasRecovery], [own.id, NAME, true]);
  assert.deepEqual(
    [result.game, result.side, result.opponent, result.result, result.ratingAfter],
    [won.id, 'white', 'Rabe', '1-0', 1662],
  );
  assert.ok(Math.abs(Date.parse(result.ended) - Date.now()) < 600_000);
  assert.deepEqual([entry.seed, entry.streak], ['0000000000000001', 1]);
  assert.deepEqual(held.blocks, [{ player: noro.id }]);
  assert.deepEqual(held.challenges, [{ id: challenge.id, from: 'Rabe' }]);
  assert.equal(held.documents[0].text, `${NAME} "é"\n`);
  assert.equal(held.games.length, 4);
  assert.match(held.games[0].record, /e2-e3A f4-e5W/);
  assert.doesNotMatch(JSON.stringify(held), /[0-9a-f]{32}/);
  for (const after of ['', 'games', 'games.x', 'nothing.1'])
    await denied(
      call(server, `players/${own.id}/data?after=${after}`, undefined, own.key),
      400,
      'malformed',
    );
});

test("deletion takes the name from every list and file, and leaves the opponent's results", async (t) => {
  const { server, own, rabe, won, playing, waiting, challenge, club, code } = await busyPlayer(t);
  host(server, 'hold', 'on');
  sql(server.db, `PRAGMA secure_delete = ON; UPDATE names SET standing = 'approved'`);
  const laptop = await addDevice(server, own);
  const row = sql(server.db, `SELECT player FROM accounts WHERE id = '${own.id}'`);
  const stream = await listen(t, server, `games/${playing.id}`, rabe.key);
  await granted(actAs(server, own, 'delete'));

  for (const device of [own, laptop]) await denied(devicesOf(server, device), 403, 'shut_out');
  await denied(call(server, 'devices', { code }), 403, 'wrong_code');
  await denied(call(server, `players/${own.id}`), 404, 'not_found');
  const resigned = await stream.until(({ stage }) => stage === 'ended');
  assert.deepEqual([resigned.black, resigned.result, resigned.players.black], ['-', '1-0', null]);
  const { white, result } = await won.state();
  assert.deepEqual([white, result], ['-', '1-0']);
  for (const { id } of [waiting, challenge])
    assert.equal((await gameAt(server, id).state()).reason, 'aborted');
  const { members, standings } = await club.state();
  assert.deepEqual([members[1].name, members[1].present, standings[0].points], ['-', false, 1]);
  assert.equal((await list(server)).total, 0);
  for (const [column] of references(server.db).filter(([, table]) => table === 'accounts'))
    assert.equal(
      sql(server.db, `SELECT count(*) FROM ${column.split('.')[0]} WHERE ${column} = ${row}`),
      '0',
    );
  const files = [server.db, `${server.db}-wal`];
  await until(() => !files.some((file) => existsSync(file) && readFileSync(file).includes(NAME)));

  const standing = async (at) =>
    (await granted(call(at, `players/${rabe.id}`))).ratings.traditional;
  const before = await standing(server);
  assert.equal(before.games, 2);
  const later = await letPass(t, server, MONTH_MS);
  await until(() => sql(later.db, 'SELECT count(*) FROM games') === '0');
  assert.deepEqual(await standing(later), before);
  const { results } = (await downloadOf(later, rabe)).held;
  assert.deepEqual(
    results.filter(({ rated }) => rated).map(({ opponent, result }) => [opponent, result]),
    [
      ['-', '1-0'],
      ['-', '1-0'],
    ],
  );
  await granted(actAs(later, rabe, 'delete'));
  assert.equal(sql(later.db, 'SELECT count(*) FROM results WHERE rated AND white AND black'), '2');
});

test("a result against a guest outlasts the guest's name", async (t) => {
  const server = await hallServer(t);
  const soa = await makePlayer(server);
  const game = await gameBetween(server, soa, 'Vahiny', {}, 'e2-e3A', 'f4-e5W');
  await granted(game.act('black', 'resign'));
  const later = await letPass(t, server, MONTH_MS);
  assert.equal(sql(later.db, 'SELECT group_concat(spelling) FROM names'), 'Soa');
  const [{ opponent, result }] = (await downloadOf(later, soa)).held.results;
  assert.deepEqual([opponent, result], [null, '1-0']);
  await granted(call(later, `players/${soa.id}`));
});

test('a player who never played leaves no row, and a namesake keeps the name', async (t) => {
  const server = await hallServer(t);
  const [first, second] = [await makePlayer(server), await makePlayer(server)];
  await granted(actAs(server, first, 'delete'));
  assert.equal((await granted(call(server, `players/${second.id}`))).name, 'Soa');
  await granted(actAs(server, second, 'delete'));
  assert.equal(sql(server.db, 'SELECT count(*) FROM players; SELECT count(*) FROM names'), '0\n0');
});

test("a hidden entry's seed cannot put a name back on its deleted player", async (t) => {
  const server = await hallServer(t);
  const [own, rabe] = [await makePlayer(server, NAME), await makePlayer(server, 'Rabe')];
  const game = await gameBetween(server, own, rabe, ...RATED);
  const { id } = await granted(call(server, 'hall', { record: makeRun(1, 1) }, own.key));
  host(server, 'hide', `entry/${id}`);
  await granted(actAs(server, own, 'delete'));
  const seed = '0000000000000001';
  await denied(call(server, 'runs/rename', { seed, name: NAME }), 409, 'conflict');
  await denied(actAs(server, rabe, 'claim', { seed }), 409, 'conflict');
  assert.equal((await game.state()).white, '-');
});

test("a deleted player's name is in no club file or host's list, and cannot be changed", async (t) => {
  const server = await hostedServer(t);
  const own = await makePlayer(server, NAME);
  const [played, idle] = [await startClub(server, ['Vola']), await startClub(server, [])];
  await granted(call(server, `${idle.path}/join`, {}, own.key));
  await played.join(`${NAME} as a guest`);
  await granted(actAs(server, own, 'claim', { club: played.id, token: played.tokens[1] }));
  await granted(played.act({ action: 'pair' }));
  const other = await makePlayer(server, `${NAME} too`);
  await granted(call(server, `${idle.path}/join`, {}, other.key));
  for (const player of [own, other]) await granted(actAs(server, player, 'delete'));

  const files = [await played.file('record'), await played.file('standings')];
  assert.match(files[0], /\[(White|Black) "-"\]/);
  for (const text of [...files, host(server, 'list', '--json'), sql(server.db, '.dump')])
    assert.ok(!text.includes(NAME), text);
  for (const member of [0, 1])
    await denied(order(server, 'rename', `club/${idle.id}/${member}`, 'Noro'), 404, 'not_found');
});

test('deletion resigns a game that the host has hidden', async (t) => {
  const server = await hallServer(t);
  const [soa, rabe] = [await makePlayer(server), await makePlayer(server, 'Rabe')];
  const game = await gameBetween(server, soa, rabe, ...RATED);
  host(server, 'hide', `game/${game.id}`);
  await granted(actAs(server, soa, 'delete'));
  host(server, 'show', `game/${game.id}`);
  const { result, ratingChanges } = await game.state();
  assert.deepEqual([result, ratingChanges.black.after], ['0-1', 1662]);
});

test('games that were called off, and entered results, leave nothing for ever', async (t) => {
  const server = await hallServer(t);
  const [soa, rabe] = [await makePlayer(server), await makePlayer(server, 'Rabe')];
  await granted((await gameBetween(server, soa, rabe, {})).act('white', 'abort'));
  const club = await startClub(server, []);
  for (const { key } of [soa, rabe]) await granted(call(server, `${club.path}/join`, {}, key));
  await granted(club.act({ action: 'pair' }));
  for (const result of ['1-0', '0-1'])
    await granted(club.act({ action: 'result', round: 1, board: 1, result }));
  await granted(actAs(server, soa, 'delete'));
  const { db } = await letPass(t, server, MONTH_MS);
  await until(() => sql(db, 'SELECT 1 FROM games UNION SELECT 1 FROM clubs') === '');
  assert.equal(sql(db, 'SELECT count(*) FROM results; SELECT count(*) FROM players'), '0\n1');
});

test('the download counts a game abandoned by someone who never sought one', async (t) => {
  const server = await hallServer(t);
  const [soa, rabe] = [await makePlayer(server), await makePlayer(server, 'Rabe')];
  await gameBetween(server, soa, rabe, { rated: true }, 'e2-e3A', 'f4-e5W');
  const later = await letPass(t, server, MONTH_MS);
  await until(() => sql(later.db, 'SELECT stage FROM games') === '2');
  assert.deepEqual((await downloadOf(later, soa)).held.pairing, [
    { lastOpponent: null, whiteLead: 0, abandoned: 1 },
  ]);
});

test('a great deal is downloaded in pages, and erased in pieces that outlast a restart', async (t) => {
  const server = await hallServer(t);
  const [soa, rabe] = [await makePlayer(server), await makePlayer(server, 'Rabe')];
  for (let count = 0; count < 60; count++) await granted(call(server, 'games', {}, soa.key));
  sql(
    server.db,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
    INSERT INTO documents SELECT player, 'note/' || i, i, 500, hex(zeroblob(250)) FROM n, accounts`,
  );
  const { held, sizes } = await downloadOf(server, soa);
  assert.deepEqual(
    held.documents.map(({ revision }) => revision),
    Array.from({ length: 3000 }, (_, i) => i + 1),
  );
  assert.ok(sizes.length > 5 && Math.max(...sizes) < 260 * 1024, `${sizes}`);

  await granted(actAs(server, soa, 'delete'));
  await denied(call(server, `players/${soa.id}`), 404, 'not_found');
  await denied(call(server, 'games', { opponent: soa.id }, rabe.key), 404, 'not_found');
  await server.stop();
  assert.equal(sql(server.db, 'SELECT count(*) > 3000 FROM documents'), '1');
  const { db } = await hallServer(t, { db: server.db });
  await until(() => sql(db, 'SELECT count(*) FROM accounts') === '1');
  assert.equal(sql(db, 'SELECT count(*) FROM documents; SELECT min(stage) FROM games'), '3000\n2');
});
