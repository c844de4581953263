import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hallServer, letPass } from '../support/hall.js';
import { call, denied, gameAt, granted, listen, startClub } from '../support/online.js';
import { fanorona } from '../support/program.js';

test('an evening copes with a bye, a latecomer, a leaver and a wooden board', async (t) => {
  const server = await hallServer(t);
  const club = await startClub(server, ['Soa', 'Rabe', 'Fara']);
  await denied(call(server, `${club.path}/join`, { name: 'soa' }), 409, 'name_taken');
  const [[online, bye]] = (await granted(club.act({ action: 'pair' }))).rounds;
  assert.deepEqual([bye.black, bye.result], [null, '1-0']);
  await denied(club.act({ action: 'pair' }), 409, 'conflict');
  const game = club.gameOf(online);
  await game.play('e2-e3A');
  await denied(game.act('black', 'abort'), 409, 'conflict');
  await granted(game.act('white', 'resign'));
  await denied(club.act({ action: 'result', round: 1, board: 1, result: '1-0' }), 409, 'conflict');

  await club.join('Late');
  await granted(club.act({ action: 'add', name: 'No phone' }));
  await granted(club.act({ action: 'leave', member: bye.white }));
  const second = (await granted(club.act({ action: 'pair' }))).rounds[1];
  assert.deepEqual(
    second.flatMap(({ white, black }) => [white, black]).sort(),
    [0, 1, 2, 3, 4].filter((member) => member !== bye.white),
  );
  const wooden = second.findIndex(({ game }) => !game);
  for (const result of ['1-0', '1/2-1/2'])
    await granted(club.act({ action: 'result', round: 2, board: wooden + 1, result }));
  const leaver = second[1 - wooden].white;
  const { rounds, standings } = await granted(club.act({ action: 'leave' }, club.tokens[leaver]));
  assert.equal(rounds[1][1 - wooden].result, '0-1');
  assert.equal(
    standings.reduce((sum, { points }) => sum + points, 0),
    3,
  );
  await granted(club.act({ action: 'finish' }));
  await denied(call(server, `${club.path}/join`, { name: 'Later' }), 409, 'conflict');

  const record = await club.file('record');
  assert.equal(fanorona(['replay', '-'], { input: record }).status, 0);
  assert.equal(record.match(/\[Event "Thursdays"\]/g).length, 3);
  assert.match(record, /1\. e2-e3A 0-1/);
});

test('only the organiser runs a club, and cannot play for its members', async (t) => {
  const server = await hallServer(t);
  const club = await startClub(server, ['Soa', 'Rabe']);
  const [[board]] = (await granted(club.act({ action: 'pair' }))).rounds;
  const before = await club.state();
  for (const body of [
    { action: 'pair' },
    { action: 'finish' },
    { action: 'add', name: 'Fara' },
    { action: 'leave', member: 1 },
    { action: 'result', round: 1, board: 1, result: '1-0' },
  ]) {
    await denied(club.act(body, null), 401, 'no_token');
    for (const token of [club.tokens[0], 'f'.repeat(32)])
      await denied(club.act(body, token), 403, 'wrong_token');
  }
  await denied(
    gameAt(server, board.game, { white: club.token }).turn('white', 0, 'e2-e3A'),
    403,
    'wrong_token',
  );
  assert.deepEqual(await club.state(), before);
});

test('names stay text in the standings and the record', async (t) => {
  const club = await startClub(await hallServer(t), ['=1+1', 'Soa, "Be"', '007', 'Hélène\\']);
  await granted(club.act({ action: 'pair', wooden: true }));
  const rows = (await club.file('standings')).split('\r\n');
  assert.deepEqual(rows, [
    'Rank,Name,Points,Tie-break,Won,Drawn,Lost,Byes',
    ...[`"'=1+1"`, '"Soa, ""Be"""', `"'007"`, '"Hélène\\"'].map((name) => `1,${name},0,0,0,0,0,0`),
    '',
  ]);
  for (const board of [1, 2])
    await granted(club.act({ action: 'result', round: 1, board, result: '0-1' }));
  const record = await club.file('record');
  assert.equal(fanorona(['replay', '-'], { input: record }).status, 0);
  assert.ok(record.includes('"Soa, \\"Be\\""'));
});

test('a class of 40 behind one address plays a Swiss, each with two streams', async (t) => {
  const server = await hallServer(t);
  const club = await startClub(
    server,
    Array.from({ length: 40 }, (_, i) => `Pupil ${i}`),
  );
  const screens = await Promise.all(Array.from({ length: 80 }, () => listen(t, server, club.path)));
  const { system, plannedRounds } = await club.state();
  assert.deepEqual([system, plannedRounds], ['swiss', 7]);
  for (let round = 0; round < plannedRounds; round++) {
    const { rounds } = await granted(club.act({ action: 'pair' }));
    await Promise.all(
      rounds[round].map((board) => granted(club.gameOf(board).act('black', 'resign'))),
    );
  }
  await granted(club.act({ action: 'finish' }));
  for (const screen of screens) {
    const { standings } = await screen.until(({ finished }) => finished);
    assert.equal(
      standings.reduce((sum, { won }) => sum + won, 0),
      140,
    );
  }
});

test('whoever never comes forfeits, which the organiser may correct', async (t) => {
  const first = await hallServer(t);
  const club = await startClub(first, ['Soa', 'Rabe', 'Fara', 'Koto'], { clock: { seconds: 15 } });
  const [boards] = (await granted(club.act({ action: 'pair' }))).rounds;
  const { firstTurnIn } = await club.gameOf(boards[1]).play('e2-e3A');
  assert.equal(firstTurnIn, 300_000);

  const server = await letPass(t, first, 300_000);
  const act = (body) => granted(call(server, `${club.path}/actions`, body, club.token));
  const { rounds, games } = await granted(call(server, club.path));
  assert.deepEqual(
    rounds[0].map(({ result, forfeit }, board) => [result, forfeit, games[board].reason]),
    [
      ['0-1', true, 'forfeit'],
      ['1-0', true, 'forfeit'],
    ],
  );
  const corrected = await act({ action: 'result', round: 1, board: 1, result: '1-0' });
  assert.equal(corrected.rounds[0][0].result, '1-0');
  assert.equal((await act({ action: 'pair' })).rounds.length, 2);
});

test('an all-play-all stays one, whoever comes, and its rests score nothing', async (t) => {
  const club = await startClub(await hallServer(t), [...'ABCDEFGH']);
  let state = await club.state();
  for (let round = 1; round <= state.plannedRounds; round++) {
    const boards = (await granted(club.act({ action: 'pair', wooden: true }))).rounds.at(-1);
    for (const [i, { black }] of boards.entries())
      if (black !== null)
        await granted(club.act({ action: 'result', round, board: i + 1, result: '1/2-1/2' }));
    if (round === 5) await club.join('I');
    state = await club.state();
  }
  assert.deepEqual([state.system, state.rounds.length], ['allPlayAll', 13]);
  for (const { points, drawn, tieBreak } of state.standings)
    assert.deepEqual([points, drawn, tieBreak], [4, 8, 16]);
});
