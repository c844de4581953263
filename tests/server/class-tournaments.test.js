// A class's tournaments, and that its names are shown to nobody else.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  classInSession,
  handIn,
  makeClass,
  seeClass,
  setWork,
  signIn,
  teach,
} from '../support/classes.js';
import { hallServer, hostedServer, SECRET, sql } from '../support/hall.js';
import { bearer, call, denied, gameAt, granted, listen } from '../support/online.js';
import { api } from '../support/openapi.js';
import { actAs, makePlayer, syncAs } from '../support/players.js';
import { makeRun } from '../support/program.js';

async function startTournament(server, made, terms) {
  const { tournament } = await granted(teach(server, made, 'tournament', terms));
  const path = `clubs/${tournament}`;
  return {
    id: tournament,
    path,
    state: () => granted(call(server, path, undefined, made.teacher.key)),
    act: (body, { key } = made.teacher) => call(server, `${path}/actions`, body, key),
  };
}

const fetchAs = (server, path, key, signal) =>
  fetch(new URL(path, server.url), { headers: bearer(key), signal });

/** `pupils` are the members, in order. */
const gameOf = (server, pupils, { game, white, black }) =>
  gameAt(server, game, { white: pupils[white].key, black: pupils[black].key });

test('those present play, two of one name stay two, and the teacher organises', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, ['Soa', 'Soa']);
  await granted(teach(server, made, 'add', { names: ['Absent'] }));
  const club = await startTournament(server, made, { rules: 'dimy', clock: { seconds: 300 } });
  const state = await club.state();
  assert.deepEqual(
    [state.name, state.class, state.rules, state.clock.seconds],
    ['CM2', made.id, 'dimy', 300],
  );
  assert.deepEqual(
    state.members.map(({ name, player }) => [name, player.name, player.id]),
    ['Soa', 'Soa (2)'].map((name, i) => [name, name, made.pupils[i].id]),
  );
  const seat = ({ key }) => granted(call(server, `${club.path}/seat`, undefined, key));
  assert.deepEqual(await seat(made.teacher), { id: club.id, organises: true, member: null });
  assert.deepEqual(await seat(made.pupils[1]), { id: club.id, organises: false, member: 1 });
  await denied(club.act({ action: 'finish' }, made.pupils[0]), 403, 'wrong_token');

  const [[board]] = state.rounds;
  const loser = made.pupils[board.white];
  assert.equal((await seeClass(server, made, loser)).tournament, club.id);
  const own = await granted(call(server, `players/${loser.id}/games`, undefined, loser.key));
  assert.deepEqual([own.clubs[0].name, own.games[0].id], ['CM2', board.game]);
  const [clubEvents, gameEvents] = await Promise.all(
    [club.path, `games/${board.game}`].map((path) => listen(t, server, path, made.teacher.key)),
  );
  await granted(gameOf(server, made.pupils, board).act('white', 'resign'));
  const ended = await gameEvents.until(({ result }) => result === '0-1');
  assert.deepEqual([ended.white, ended.black].sort(), ['Soa', 'Soa (2)']);
  await clubEvents.until(({ standings }) => standings[0].points === 1);
  for (const file of ['record', 'standings']) {
    const response = await fetchAs(server, `api/${club.path}/${file}`, loser.key);
    assert.match(await response.text(), /"Soa \(2\)"/);
  }

  await granted(teach(server, made, 'rename-pupil', { pupil: loser.id, name: 'Noro' }));
  await granted(teach(server, made, 'rename', { name: 'CM2 B' }));
  await clubEvents.until(
    ({ name, members }) => name === 'CM2 B' && members[board.white].name === 'Noro',
  );
});

test('a latecomer joins or is added, and plays at a wooden board if not signed in', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, ['Soa', 'Rabe']);
  const { cards } = await granted(teach(server, made, 'add', { names: ['Soa', 'Noro'] }));
  const club = await startTournament(server, made, { wooden: true });
  const late = await signIn(server, cards[0]);
  assert.equal((await granted(call(server, `${club.path}/join`, {}, late.key))).member, 2);
  for (let times = 0; times < 2; times++)
    await granted(club.act({ action: 'add', pupil: cards[1].id }));
  await denied(club.act({ action: 'add', name: 'Koto' }), 400, 'malformed');
  const stranger = (await makeClass(server, ['Koto'])).cards[0];
  await denied(club.act({ action: 'add', pupil: stranger.id }), 404, 'not_found');

  await granted(club.act({ action: 'result', round: 1, board: 1, result: '1-0' }));
  const { members, rounds } = await granted(club.act({ action: 'pair' }));
  assert.deepEqual(
    members.map(({ name, hasDevice }) => `${name} ${hasDevice}`),
    ['Soa true', 'Rabe true', 'Soa (2) true', 'Noro false'],
  );
  assert.equal(rounds[1].length, 2);
  for (const { white, black, game } of rounds[1])
    assert.equal(game === null, white === 3 || black === 3);
});

test('a pupil who is removed resigns, and leaves no name in the tournament', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, ['Soa', 'Rabe']);
  const club = await startTournament(server, made);
  const events = await listen(t, server, club.path, made.pupils[0].key);
  await granted(teach(server, made, 'remove-pupil', { pupil: made.pupils[0].id }));
  await assert.rejects(
    events.until(() => false),
    /the stream ended/,
  );
  const { members, standings } = await club.state();
  assert.deepEqual([members[0].name, members[0].present], ['-', false]);
  assert.deepEqual([standings[0].member, standings[0].points], [1, 1]);
});

test('no stream outlives the card that opened it, even one that was just opening', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, ['Soa', 'Rabe', 'Noro']);
  const club = await startTournament(server, made);
  const [{ id: game }] = (await club.state()).games;
  const open = () =>
    made.pupils.flatMap(({ key }) =>
      [club.path, `games/${game}`].map((path) => fetchAs(server, `api/${path}/events`, key)),
    );
  const opened = await Promise.all(open());
  assert.deepEqual(new Set(opened.map(({ status }) => status)), new Set([200]));
  const replaced = teach(server, made, 'new-card', { pupils: made.pupils.map(({ id }) => id) });
  const opening = await Promise.all(open());
  await granted(replaced);
  await Promise.all([...opened, ...opening].map((response) => response.text()));
  for (const { status } of await Promise.all(open())) assert.equal(status, 403);
});

test('a new tournament ends the last, and a class keeps its latest four', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, ['Soa', 'Rabe']);
  const pupils = made.pupils.map(({ id }) => id);
  const clubs = [];
  for (let i = 0; i < 5; i++) clubs.push(await startTournament(server, made, { pupils }));
  await denied(call(server, clubs[0].path, undefined, made.teacher.key), 404, 'not_found');
  const states = await Promise.all(clubs.slice(1).map((club) => club.state()));
  assert.deepEqual(
    states.map(({ finished, games }) => [finished, games[0].reason]),
    [...Array(3).fill([true, 'aborted']), [false, null]],
  );
  assert.equal((await seeClass(server, made)).tournament, clubs[4].id);
});

test('40 pupils behind one address meet no limit in a lesson', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, Array(40).fill('Soa'));
  const club = await startTournament(server, made);
  const [boards] = (await club.state()).rounds;
  const { id: work } = await setWork(server, made, { kind: 'animal', level: 1 });
  const record = makeRun('50a50a', 1);
  for (const [number, pupil] of made.pupils.entries()) {
    const { game } = boards.find(({ white, black }) => number === white || number === black);
    for (const path of [club.path, `games/${game}`]) await listen(t, server, path, pupil.key);
    await granted(call(server, 'games', {}, pupil.key));
    await granted(syncAs(server, pupil, null, [{ name: 'note/', text: 'Mahafinaritra' }]));
    await granted(handIn(server, made, pupil, { work: { [work]: { done: 1, of: 1 } } }));
    // All but the first are refused as another's run, by when they have been counted as saves.
    const { status } = await call(server, 'hall', { record }, pupil.key);
    assert.equal(status, number === 0 ? 201 : 409);
  }
});

/** Two pupils who have done all that a pupil can. Gives the id of everything that they touched. */
async function useEverything(server, made) {
  const [first, second] = made.pupils;
  const post = (path, body, { key }) => granted(call(server, path, body, key));
  const { id: work } = await setWork(server, made, { kind: 'animal', level: 1 });
  await granted(handIn(server, made, first, { work: { [work]: { done: 1, of: 1 } } }));
  await granted(syncAs(server, first, null, [{ name: 'note/', text: 'Mahafinaritra' }]));
  const entry = await post('hall', { record: makeRun('50a50a', 1), name: first.name }, first);
  const lobby = await post('games', { listed: true, rules: 'telo', name: first.name }, first);
  const evening = await granted(call(server, 'clubs', { name: 'Thursdays' }));
  await post(`clubs/${evening.id}/join`, { name: first.name }, first);

  const rated = await post('games', { rated: true, side: 'white', opponent: second.id }, first);
  await post(`games/${rated.id}/join`, {}, second);
  const game = gameAt(server, rated.id, { white: first.key, black: second.key });
  await game.play('e2-e3A', 'f4-e5W');
  await granted(game.act('black', 'resign'));
  const seek = await post('seeks', { rules: 'dimy' }, second);

  const club = await startTournament(server, made);
  const [[board]] = (await club.state()).rounds;
  await granted(gameOf(server, made.pupils, board).act('black', 'resign'));
  const things = [entry, lobby, evening, rated, seek, club, made, first, second, made.teacher];
  return { club, game: board.game, ids: [...things.map(({ id }) => id), board.game] };
}

test("no route shows a class's names to anyone outside it, and nor does the log", async (t) => {
  const server = await hostedServer(t, { args: ['--metrics'] });
  const NAMES = /Rakotobe|Rasoanaivo|Ambohimanga/;
  const made = await classInSession(server, ['Rakotobe', 'Rasoanaivo'], { name: 'Ambohimanga' });
  const { club, game, ids } = await useEverything(server, made);
  const other = await classInSession(server, ['Koto']);
  const gone = await signIn(server, made.cards[0]);
  await granted(actAs(server, gone, 'shut-out'));
  const outsiders = [undefined, await makePlayer(server), other.teacher, other.pupils[0], gone];

  const patterns = Object.keys(api.paths).filter((path) => api.paths[path].get);
  const paths = new Set([
    ...patterns.flatMap((pattern) => ids.map((id) => pattern.replace('{id}', id))),
    `/api/games?ids=${ids}`,
    `/api/rankings?player=${made.pupils[0].id}`,
  ]);
  /** Of a stream it gives the first event. */
  async function read(path, key) {
    const left = new AbortController();
    const response = await fetchAs(server, path, key, left.signal);
    let text = '';
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (/^data: .*\n\n/m.test(text)) break;
    }
    left.abort();
    return text;
  }
  async function pathsWithNames(key) {
    const texts = await Promise.all([...paths].map((path) => read(path, key)));
    return [...paths].filter((_, i) => NAMES.test(texts[i]));
  }
  assert.deepEqual((await read('/api/host', SECRET)).match(RegExp(NAMES, 'g')), ['Ambohimanga']);
  for (const outsider of outsiders) assert.deepEqual(await pathsWithNames(outsider?.key), []);
  assert.deepEqual(
    (await pathsWithNames(made.teacher.key)).sort(),
    [
      'classes',
      `classes/${made.id}`,
      ...['', '/events', '/record', '/standings'].map((end) => club.path + end),
      `games/${game}`,
      `games/${game}/events`,
      `games?ids=${ids}`,
      `players/${made.teacher.id}/data`,
    ]
      .map((path) => `/api/${path}`)
      .sort(),
  );
  for (const path of [`${club.path}/join`, `games/${game}/join`])
    for (const outsider of outsiders)
      assert.ok(
        [401, 403].includes((await call(server, path, { name: 'Koto' }, outsider?.key)).status),
      );

  assert.match((await granted(call(server, 'hall'))).entries[0].name, /^Pupil \d{6}$/);
  const rows = sql(server.db, '.dump').split('\n');
  const tables = rows.filter((row) => NAMES.test(row)).map((row) => row.split(' ')[2]);
  assert.deepEqual(tables, ['classes', 'pupils', 'pupils']);
  await server.stop();
  assert.doesNotMatch(server.log, NAMES);
});
