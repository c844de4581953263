// What a host and a player can do about names, and what the public then sees.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ask, hallServer, host, hostedServer, list, SECRET, save } from '../support/hall.js';
import { call, denied, granted, listen, order, startGame } from '../support/online.js';
import { data, fanorona, gamesOf, makeRun } from '../support/program.js';

const THREE_WINS = data('runs/run-of-3.fgn');
const ONE_WIN = gamesOf(THREE_WINS)[0];
const OTHER = makeRun('00000000000000aa', 1);
const seed = /Seed "(\w+)"/.exec(ONE_WIN)[1];

const names = async (server, query) => (await list(server, query)).entries.map(({ name }) => name);

test('the host’s page and route exist only with a secret, and guesses are limited', async (t) => {
  const plain = await hallServer(t);
  assert.equal((await ask(plain, 'host')).status, 404);
  await denied(call(plain, 'host', undefined, SECRET), 404, 'not_found');
  const short = fanorona(['serve', '--port', '0'], { env: { FANORONA_HOST_SECRET: 'short' } });
  assert.match(short.stderr, /FANORONA_HOST_SECRET is 12 to 200/);

  const server = await hostedServer(t);
  const guess = (secret, from) =>
    call(server, 'host', undefined, secret, { 'X-Forwarded-For': from });
  assert.match(await (await fetch(`${server.url}host`)).text(), /<script/);
  await denied(guess(undefined, '192.0.2.1'), 401, 'no_token');
  for (let i = 0; i < 5; i++) await denied(guess(`${SECRET}${i}`, '192.0.2.1'), 403, 'wrong_token');
  await denied(guess(SECRET, '192.0.2.1'), 429, 'too_many_guesses');
  assert.equal((await granted(guess(SECRET, '192.0.2.2'))).season, 1);
  assert.ok(!server.log.includes(SECRET));
});

test('a renamed or hidden entry keeps its streak, and saving it again undoes nothing', async (t) => {
  const server = await hostedServer(t);
  await save(server, ONE_WIN, 'Rude');
  assert.deepEqual(await names(server), ['Rude']);
  host(server, 'rename', 'entry/1', 'Soa');
  assert.deepEqual(await names(server), ['Soa']);
  await denied(call(server, 'runs/rename', { seed, name: 'Rude' }), 409, 'conflict');
  await granted(order(server, 'hide', 'entry/1'));
  await denied(ask(server, 'api/hall/1'), 404, 'not_found');
  assert.equal((await granted(save(server, THREE_WINS, 'Rude'))).hidden, true);
  assert.deepEqual(await list(server), { entries: [], total: 0 });
  await granted(order(server, 'show', 'entry/1'));
  const [{ name, streak }] = (await list(server)).entries;
  assert.deepEqual([name, streak], ['Soa', 3]);

  await granted(call(server, 'runs/withdraw', { seed }));
  await save(server, THREE_WINS, 'Rude');
  assert.deepEqual(await names(server), []);
});

test('a player corrects their own name, and withdraws their run', async (t) => {
  const server = await hallServer(t);
  await save(server, ONE_WIN, 'Sao');
  await save(server, OTHER, 'Rabe');
  await list(server);
  const rename = (body) => call(server, 'runs/rename', { seed, name: ' Soa ', ...body });
  assert.deepEqual(await granted(rename()), { name: 'Soa', held: false });
  assert.deepEqual(await names(server), ['Soa', 'Rabe']);
  await denied(rename({ name: '' }), 422, 'invalid_name');
  await denied(rename({ seed: 'ff'.repeat(8) }), 404, 'not_found');
  await denied(rename({ seed: "' OR 1 --" }), 400, 'malformed');
  await granted(call(server, 'runs/withdraw', { seed }));
  assert.deepEqual(await names(server), ['Rabe']);
  await denied(call(server, 'runs/withdraw', { seed }), 404, 'not_found');
  assert.equal((await save(server, ONE_WIN, 'Soa')).status, 201);
});

test('a refused word is refused at every door, however it is dressed', async (t) => {
  const server = await hostedServer(t);
  host(server, 'refuse', 'Rûde, *worse*\r\nbad word;');
  const refused = ['rude', 'So RUDE!', 'r.u.d.e', 'ｒｕｄｅ', 'rude2', 'Xworsex', 'Bad-Word'];
  for (const name of refused) await denied(call(server, 'games', { name }), 422, 'invalid_name');
  for (const name of ['Gertrude', 'Bad', 'Prudence']) await startGame(server, { name });

  await save(server, ONE_WIN, 'Soa');
  const game = await granted(call(server, 'games', { name: 'Soa' }));
  const club = await granted(call(server, 'clubs', { name: 'School' }));
  for (const [path, body, token] of [
    ['hall', { record: OTHER }],
    ['runs/rename', { seed }],
    [`games/${game.id}/join`],
    ['clubs'],
    [`clubs/${club.id}/join`],
    [`clubs/${club.id}/actions`, { action: 'add' }, club.token],
  ])
    await denied(call(server, path, { name: 'Rude', ...body }, token), 422, 'invalid_name');
  assert.deepEqual(await names(server), ['Soa']);
  assert.deepEqual((await granted(order(server, 'allow', 'RUDE'))).words, ['*worse*', 'badword']);
  await granted(save(server, OTHER, 'Rude'));
});

test('a held name is a number everywhere until it is approved', async (t) => {
  const server = await hostedServer(t);
  await save(server, OTHER, 'Rabe');
  host(server, 'hold', 'on');
  const saved = await granted(save(server, ONE_WIN, 'Soa'));
  assert.match(saved.name, /^#\d+$/);
  assert.equal(saved.held, true);
  const game = await startGame(server, { listed: true });
  const club = await granted(call(server, 'clubs', { name: 'Soa' }));
  for (const name of ['Soa', 'Rabe'])
    await granted(call(server, `clubs/${club.id}/join`, { name }));
  for (const act of [{ action: 'pair' }, { action: 'result', round: 1, board: 1, result: '1-0' }])
    await granted(call(server, `clubs/${club.id}/actions`, act, club.token));
  const events = await listen(t, server, `games/${game.id}`);
  const first = await events.until();
  assert.deepEqual([first.white, first.black], [saved.name, 'Rabe']);
  assert.equal((await game.play('e2-e3A')).white, saved.name);

  const paths = ['hall', 'hall/2', 'games', `games/${game.id}`, `clubs/${club.id}`];
  paths.push(`clubs/${club.id}/record`, `clubs/${club.id}/standings`);
  const showing = async () => {
    const texts = paths.map(async (path) => (await fetch(`${server.url}api/${path}`)).text());
    return (await Promise.all(texts)).map((text) => text.includes('Soa'));
  };
  assert.ok((await showing()).every((shows) => !shows));
  assert.match(host(server, 'list'), RegExp(`^${saved.name}\twaiting\tSoa$`, 'm'));
  host(server, 'decline', saved.name);
  assert.ok((await showing()).every((shows) => !shows));
  host(server, 'approve', saved.name);
  assert.deepEqual((await showing()).indexOf(false), -1);
  await events.until(({ white }) => white === 'Soa');
});

test('games and clubs are renamed and hidden, also for those who are watching', async (t) => {
  const server = await hostedServer(t);
  const game = await startGame(server, { listed: true });
  const events = await listen(t, server, `games/${game.id}`);
  host(server, 'rename', `game/${game.id}/black`, 'Noro');
  await events.until(({ black }) => black === 'Noro');
  assert.equal((await game.play('e2-e3A')).black, 'Noro');
  await granted(order(server, 'hide', `game/${game.id}`));
  await denied(call(server, `games/${game.id}`), 404, 'not_found');
  assert.deepEqual(await granted(call(server, 'games')), { games: [] });
  await granted(order(server, 'show', `game/${game.id}`));
  assert.deepEqual((await game.state()).turns, ['e2-e3A']);

  const { id, token } = await granted(call(server, 'clubs', { name: 'Rude' }));
  for (const name of ['Soa', 'Rude']) await granted(call(server, `clubs/${id}/join`, { name }));
  await granted(call(server, `clubs/${id}/actions`, { action: 'pair' }, token));
  const { games, clubs } = JSON.parse(host(server, 'list', '--find', 'RUD', '--json'));
  assert.equal(games.length, 1);
  assert.deepEqual(clubs.map(({ subject }) => subject).sort(), [`club/${id}`, `club/${id}/1`]);
  for (const { subject } of clubs) await granted(order(server, 'rename', subject, 'Kind'));
  const club = await granted(call(server, `clubs/${id}`));
  assert.doesNotMatch(JSON.stringify(club), /Rude/);
  host(server, 'hide', `club/${id}`);
  await denied(call(server, `clubs/${id}`), 404, 'not_found');
  await denied(call(server, `games/${club.games[0].id}`), 404, 'not_found');
});

test('a new season starts empty, and the old one can still be read', async (t) => {
  const server = await hostedServer(t);
  await denied(order(server, 'new-season'), 409, 'conflict');
  await save(server, ONE_WIN, 'Soa');
  await list(server);
  host(server, 'new-season');
  assert.deepEqual(await list(server), { entries: [], total: 0, seasons: 2 });
  assert.equal((await granted(save(server, OTHER, 'Rabe'))).rank, 1);
  await save(server, THREE_WINS, 'Soa');
  assert.deepEqual([await names(server), await names(server, 'season=1')], [['Rabe'], ['Soa']]);
  assert.match(fanorona(['hall', 'list', '--season', '1', '--db', server.db]).stdout, /Soa/);
  await denied(ask(server, 'api/hall?season=x'), 400, 'malformed');
});

test('a wrong order names its fault, and changes nothing', async (t) => {
  const server = await hostedServer(t);
  const game = await startGame(server);
  const before = host(server, 'list');
  for (const [words, status, cause] of [
    [['hide', 'entry/9'], 404, /there is no entry\/9/],
    [['hide', '9'], 400, /a subject is entry\/42/],
    [['rename', `game/${game.id}`, 'Soa'], 400, /say whose name/],
    [['rename', `game/${game.id}/white`, '\u001b[2J'], 422, /control/],
    [['refuse', `fine, ${'x'.repeat(101)}`], 400, /at most 100 bytes/],
    [['refuse', '***'], 400, /a letter or a digit/],
    [['allow', 'fine'], 404, /no refused word fine/],
    [['hold', 'yes'], 400, /on or off/],
    [['approve', '7'], 404, /no name with the number 7/],
  ]) {
    const answer = await order(server, ...words);
    assert.equal(answer.status, status);
    assert.match(answer.body.error.message, cause);
    assert.match(fanorona(['host', ...words, '--db', server.db]).stderr, cause);
  }
  assert.equal(host(server, 'list'), before);
});
