// Ratings, players' pages and the ranking, and the host's say over them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, hostedServer, sql } from '../support/hall.js';
import { call, denied, granted, order } from '../support/online.js';
import { actAs, makePlayer } from '../support/players.js';
import { beats, fillRanking, gameBetween, pageOf, settle } from '../support/ratings.js';

const DAY = 86_400_000;

async function siteWith(t, ...names) {
  const server = await hostedServer(t);
  const players = [];
  for (const name of names) players.push(await makePlayer(server, name, { bot: name === 'Bot' }));
  return [server, ...players];
}

const ratingOf = async (server, player) => (await pageOf(server, player)).ratings.traditional;
const ranking = (server, query = '') => granted(call(server, `rankings?${query}`));
const rankedNames = async (server) => (await ranking(server)).players.map(({ name }) => name);

const passDays = (server, days) =>
  sql(
    server.db,
    `UPDATE ratings SET played = played - ${days * DAY},
    ranked_until = max(0, ranked_until - ${days * DAY})`,
  );

test('a newcomer has 1500, and one game makes that 1662 or 1338 in those rules alone', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa', 'Rabe');
  const fresh = { rating: 1500, deviation: 350, games: 0, provisional: true };
  assert.deepEqual((await pageOf(server, soa)).ratings, { traditional: fresh, dimy: fresh });
  await denied(call(server, 'players/nobody'), 404, 'not_found');

  const { id, ratingChanges } = await beats(server, soa, rabe);
  assert.deepEqual(ratingChanges, {
    white: { before: 1500, after: 1662, provisional: true },
    black: { before: 1500, after: 1338, provisional: true },
  });
  const page = await pageOf(server, soa, rabe);
  const once = { deviation: 290, games: 1, provisional: true };
  assert.deepEqual(page.ratings, { traditional: { ...once, rating: 1662 }, dimy: fresh });
  assert.deepEqual(await ratingOf(server, rabe), { ...once, rating: 1338 });
  const [{ game, side, result, opponent, change }] = page.recent;
  assert.deepEqual([game, side, result, change], [id, 'white', '1-0', ratingChanges.white]);
  assert.deepEqual([opponent.id, opponent.rating], [rabe.id, 1338]);
  assert.deepEqual(page.you, { won: 0, drawn: 0, lost: 1, blocked: false });

  await granted((await gameBetween(server, soa, rabe, { rules: 'dimy' })).act('white', 'resign'));
  const later = await pageOf(server, soa, rabe);
  assert.deepEqual([later.ratings.traditional.rating, later.ratings.dimy.rating], [1662, 1338]);
  assert.deepEqual(later.you, { won: 1, drawn: 0, lost: 1, blocked: false });
  assert.equal((await pageOf(server, soa)).you, null);

  await granted(actAs(server, rabe, 'block', { player: soa.id }));
  assert.equal((await pageOf(server, soa, rabe)).you.blocked, true);
  assert.equal((await pageOf(server, rabe, soa)).you.blocked, false);
});

test('the ranking has only the settled and active, and idling unsettles a rating', async (t) => {
  const [server, soa, rabe, noro] = await siteWith(t, 'Soa', 'Rabe', 'Noro');
  await settle(server, soa, rabe);
  await beats(server, noro, rabe);
  assert.deepEqual(await rankedNames(server), ['Soa', 'Rabe']);
  assert.equal((await ranking(server, `player=${rabe.id}`)).player.rank, 2);
  assert.equal((await ranking(server, `player=${noro.id}`)).player, null);
  assert.equal((await ranking(server, 'rules=dimy')).total, 0);
  for (const rules of ['house', 'chess', ''])
    await denied(call(server, `rankings?rules=${rules}`), 422, 'invalid_terms');

  const settled = await ratingOf(server, soa);
  for (let days = 0; days <= 32; days += 4) {
    const { provisional } = await ratingOf(server, soa);
    const isListed = (await rankedNames(server)).includes('Soa');
    assert.equal(isListed, !provisional && days < 30, `after ${days} days`);
    passDays(server, 4);
  }
  passDays(server, 2000);
  assert.deepEqual(await ratingOf(server, soa), { ...settled, deviation: 350, provisional: true });
});

test('a long ranking gives its first hundred and one’s own place, and equals share a rank', async (t) => {
  const [server] = await siteWith(t);
  fillRanking(server.db, 2800);
  const { total, players } = await ranking(server);
  assert.deepEqual([total, players.length], [2800, 100]);
  assert.deepEqual(
    players.slice(0, 5).map(({ rank, rating }) => `${rank}: ${rating}`),
    ['1: 2400', '2: 2399', '2: 2399', '4: 2398', '4: 2398'],
  );
  for (const place of players.slice(0, 5))
    assert.deepEqual((await ranking(server, `player=${place.id}`)).player, place);
  assert.equal((await ranking(server, 'player=r000002800')).player.rank, 2800);
});

test('ranks and the total stay true through games, hiding, deletion and idling', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa', 'Rabe');
  fillRanking(server.db, 90);
  const number = (query) => Number(sql(server.db, `SELECT count(*) FROM ratings WHERE ${query}`));
  async function assertTrue(expected) {
    const { total, players } = await ranking(server);
    assert.deepEqual([total, players.length], [expected, expected]);
    for (const place of players.filter((_, i) => i % 7 === 0))
      assert.deepEqual((await ranking(server, `player=${place.id}`)).player, place);
  }
  await settle(server, soa, rabe);
  await assertTrue(92);
  host(server, 'hide', 'player/r000000002');
  await assertTrue(91);
  await granted(actAs(server, soa, 'delete'));
  await assertTrue(90);
  host(server, 'show', 'player/r000000002');
  sql(server.db, 'UPDATE ratings SET ranked_until = 1 WHERE rating > 1700');
  const left = number('ranked_until > 1');
  do await assertTrue(left);
  while (number('ranked_until = 1') > 0);
  await assertTrue(left);
});

test('a long career is graphed in a hundred points, from the first game to the latest', async (t) => {
  const [server, soa, rabe] = await siteWith(t, 'Soa', 'Rabe');
  const afters = [];
  for (let i = 0; i < 105; i++) {
    const { ratingChanges } = await (i % 3 ? beats(server, soa, rabe) : beats(server, rabe, soa));
    afters.push(ratingChanges[i % 3 ? 'white' : 'black'].after);
  }
  const { graphs, recent, you } = await pageOf(server, soa, rabe);
  const games = graphs.traditional.map((point) => point.games);
  assert.deepEqual([new Set(games).size, games[0], games.at(-1)], [100, 1, 105]);
  for (const { games, rating } of graphs.traditional) assert.equal(rating, afters[games - 1]);
  assert.deepEqual(
    recent.map(({ change }) => change.after),
    afters.slice(-20).reverse(),
  );
  assert.deepEqual([you.won, you.lost], [35, 70]);
});

test('a bot has a rating, but moves no person’s and is never ranked', async (t) => {
  const [server, soa, bot, otherBot] = await siteWith(t, 'Soa', 'Bot', 'Bot');
  const { ratingChanges } = await beats(server, soa, bot);
  assert.deepEqual([ratingChanges.white, ratingChanges.black.after], [null, 1338]);
  assert.equal((await ratingOf(server, soa)).games, 0);
  assert.equal((await pageOf(server, soa)).recent[0].opponent.bot, true);
  await settle(server, bot, otherBot);
  assert.equal((await ratingOf(server, bot)).provisional, false);
  assert.deepEqual(await rankedNames(server), []);
});

test('the host renames, hides or unrates a player in one action, and undoes each in one', async (t) => {
  const [server, rude, rabe] = await siteWith(t, 'Rude', 'Rabe');
  const subject = `player/${rude.id}`;
  const everything = async () =>
    JSON.stringify([await pageOf(server, rude), await pageOf(server, rabe), await ranking(server)]);
  await settle(server, rude, rabe);

  host(server, 'hide', subject);
  assert.doesNotMatch(await everything(), /Rude/);
  assert.match((await pageOf(server, rude)).name, /^#\d+$/);
  await beats(server, rude, rabe);
  assert.deepEqual(await rankedNames(server), ['Rabe']);
  host(server, 'show', subject);
  assert.deepEqual(await rankedNames(server), ['Rude', 'Rabe']);

  host(server, 'refuse', 'rude');
  assert.doesNotMatch(await everything(), /Rude/);
  host(server, 'rename', subject, 'Soa');
  assert.deepEqual(await rankedNames(server), ['Soa', 'Rabe']);
  await denied(actAs(server, rude, 'rename', { name: 'Noro' }), 409, 'conflict');
  host(server, 'rename', subject, 'Rude');
  await granted(actAs(server, rude, 'rename', { name: 'Noro' }));
  host(server, 'rename', subject, 'Soa');

  const before = [await ratingOf(server, rude), await ratingOf(server, rabe)];
  const game = await gameBetween(server, rude, rabe);
  const { revision } = await game.state();
  await granted(order(server, 'unrate', `game/${game.id}/white`));
  assert.ok((await game.state()).revision > revision);
  assert.match(host(server, 'list', '--find', 'soa'), RegExp(`${subject}\tunrated\tSoa`));
  const ended = await granted(game.act('black', 'resign'));
  assert.deepEqual([ended.ratingChanges, ended.players.white.rating], [null, null]);
  assert.deepEqual([await ratingOf(server, rude), await ratingOf(server, rabe)], before);
  assert.deepEqual(await rankedNames(server), ['Rabe']);
  host(server, 'rate', subject);
  assert.deepEqual(await rankedNames(server), ['Soa', 'Rabe']);

  await denied(order(server, 'unrate', `game/${game.id}`), 404, 'not_found');
  await denied(order(server, 'hide', 'player/nobody'), 404, 'not_found');
});

test('a held player is a number until the host approves, though they have played no game', async (t) => {
  const [server] = await siteWith(t);
  host(server, 'hold', 'on');
  const noro = await makePlayer(server, 'Noro');
  assert.match((await pageOf(server, noro)).name, /^#\d+$/);
  host(server, 'approve', 'all');
  assert.equal((await pageOf(server, noro)).name, 'Noro');
});

test('a page shows no hidden game, even once that is deleted, and a private one only to its two', async (t) => {
  const [server, soa, rabe, noro] = await siteWith(t, 'Soa', 'Rabe', 'Noro');
  const seenBy = async (viewer) =>
    (await pageOf(server, soa, viewer)).recent.map(({ game }) => game);
  const [shown, hidden] = [await beats(server, soa, rabe), await beats(server, soa, rabe)];
  const friendly = await beats(server, soa, rabe, { rated: false });
  host(server, 'hide', `game/${hidden.id}`);
  for (const viewer of [undefined, noro]) assert.deepEqual(await seenBy(viewer), [shown.id]);
  for (const viewer of [soa, rabe]) assert.deepEqual(await seenBy(viewer), [friendly.id, shown.id]);

  const before = await pageOf(server, soa);
  sql(server.db, 'UPDATE games SET due = 0');
  while ((await call(server, `games/${shown.id}`)).status === 200);
  assert.equal(sql(server.db, 'SELECT count(*) FROM games'), '0');
  assert.deepEqual(await pageOf(server, soa), {
    ...before,
    recent: [{ ...before.recent[0], game: null }],
  });
});

test('a deleted player leaves every page, and the results that ratings rest on stay', async (t) => {
  const [server, soa, rabe, noro] = await siteWith(t, 'Soa', 'Rabe', 'Noro');
  await settle(server, rabe, noro);
  const { id } = await beats(server, soa, rabe);
  const rated = () => sql(server.db, 'SELECT white, black, result, ended FROM results WHERE rated');
  const [results, before] = [rated(), await pageOf(server, soa)];
  for (const player of [rabe, noro]) await granted(actAs(server, player, 'delete'));
  await denied(call(server, `players/${rabe.id}`), 404, 'not_found');
  await denied(order(server, 'rename', `game/${id}/black`, 'Back'), 404, 'not_found');
  assert.deepEqual(await rankedNames(server), []);
  sql(server.db, 'PRAGMA foreign_keys = ON; DELETE FROM games');
  const after = await pageOf(server, soa);
  assert.doesNotMatch(JSON.stringify(after), RegExp(`Rabe|${rabe.id}`));
  assert.deepEqual([after.ratings, after.graphs], [before.ratings, before.graphs]);
  assert.deepEqual(after.recent[0].change, before.recent[0].change);
  assert.deepEqual([after.recent[0].opponentName, after.recent[0].opponent], [null, null]);
  assert.equal(rated(), results);
});
