import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, playAgainst } from '../support/choices.js';
import { fromMenu, linkSentBy, meetingPlace, shortGame } from '../support/friends.js';
import { hallServer } from '../support/hall.js';
import { call, gameAt, granted } from '../support/online.js';
import { storedPlayer, usePage } from '../support/player.js';
import { actAs, makePlayer } from '../support/players.js';
import { beats, gameBetween } from '../support/ratings.js';

const site = usePage();

const QUICK = { rules: 'traditional', clock: { seconds: 180, increment: 2 }, rated: true };

/** Hurried, the page polls so often that a poll would cross its last word as it goes. */
const REAL_TIME = { hurried: false };

const playNow = (player, clock = '3+2') =>
  player.press(player.page.getByRole('button', { name: `Play now ${clock}` }));
const bar = (player) => player.page.locator('.search-bar');
const visit = (player, address) =>
  player.page.evaluate((hash) => location.assign(hash), `#/${address}`);
const answerTo = ({ page }, part, method) =>
  page.waitForResponse((answer) => part.test(answer.url()) && answer.request().method() === method);
const polled = (player) => answerTo(player, /seeks\/\w+$/, 'GET');

/** A server, Soa at her phone on Play, and Rabe, who uses the routes. */
async function withSoa(t, options) {
  const place = await meetingPlace(t, site);
  const { server } = place;
  const [account, rabe] = [await makePlayer(server, 'Soa'), await makePlayer(server, 'Rabe')];
  const soa = await place.open('#/play/new', { storage: storedPlayer(account), ...options });
  const seek = (who = rabe, terms = {}) =>
    granted(call(server, 'seeks', { ...QUICK, ...terms }, who.key));
  const seeking = async () => (await granted(call(server, 'seeks'))).here.seeking;
  async function untilSeeking(count) {
    for (let tries = 0; tries < 200 && (await seeking()) !== count; tries++)
      await new Promise((resume) => setTimeout(resume, 25));
    assert.equal(await seeking(), count);
  }
  return { ...place, soa, account, rabe, seek, seeking, untilSeeking };
}

async function startWaiting(player, clock) {
  await playNow(player, clock);
  await player.sees('Nobody else is searching or playing just now.');
}

test('two strangers go from Play now to new ratings, and on to a new opponent', async (t) => {
  const { open } = await meetingPlace(t, site);
  const people = [];
  for (const name of ['Soa', '<i>Rabe']) {
    const person = await open('#/play/new');
    await choose(person, ['Dimy']);
    await person.sees('Dimy · Rated');
    if (people.length > 0) await person.button('Play now 3+2 1 waiting').waitFor();
    await playNow(person);
    await person.page.getByRole('dialog').getByRole('textbox').fill(name);
    await person.page.keyboard.press('Enter');
    if (people.push(Object.assign(person, { name })) > 1) break;
    await person.sees('Nobody else is searching or playing just now.');
    await person.assertAccessible();
  }
  await Promise.all(people.map((person) => person.phase('player', 'opponent')));
  if (await people[1].page.locator('[data-phase=player]').count()) people.reverse();
  const [white, black] = people;
  await white.sees('1500', white.page.locator('.tally.black'));
  await white.sees('Rated', white.page.locator('.prompt'));
  assert.equal(await white.button('Ask to take back').count(), 0);

  for (const [index, { steps }] of shortGame().entries()) await people[index % 2].makeTurn(steps);
  await Promise.all([white.sees('You win'), black.sees('You lose')]);
  const ratingsOn = async ({ page }) =>
    (await page.locator('.rating-changes li').allTextContents()).map((row) =>
      row.replace(/\s+/g, ' '),
    );
  const rows = [`${white.name} 1662? (provisional) +162`, `${black.name} 1338? (provisional) −162`];
  assert.deepEqual(await ratingsOn(white), rows);
  assert.deepEqual(await ratingsOn(black), [...rows].reverse());
  await black.assertAccessible();

  await black.press(black.button('New opponent'));
  await black.sees('Dimy · 3+2 · Rated', black.page.locator('.wait'));
  await black.sees('Nobody else is searching');
});

test('the wait follows the player to an animal, whose clock stops for the game', async (t) => {
  const { server, soa, rabe, seek } = await withSoa(t, { viewport: { width: 320, height: 568 } });
  await startWaiting(soa);
  await soa.section('Play').click();
  await playAgainst(soa, 'Chick', '3+2');
  await soa.playText('e2-e3A');
  await soa.phase('player');
  for (const [width, height] of [
    [844, 390],
    [320, 568],
  ]) {
    await soa.page.setViewportSize({ width, height });
    await polled(soa);
    const [own, board] = [
      await bar(soa).boundingBox(),
      await soa.page.locator('.board').boundingBox(),
    ];
    assert.ok(own.y + own.height <= board.y || own.x >= board.x + board.width, `${width}`);
    assert.equal(await soa.page.evaluate(() => document.documentElement.scrollHeight), height);
  }
  const address = soa.page.url();

  const { game } = await seek();
  await soa.page.locator('.distant').waitFor();
  assert.ok(soa.page.url().endsWith(game));
  assert.equal(await bar(soa).count(), 0);
  const left = await soa.bodies('game');
  await soa.page.clock.install();
  await soa.page.clock.runFor(4000);
  await granted(call(server, `games/${game}/actions`, { action: 'abort' }, rabe.key));
  await soa.sees('It changes no rating.');
  assert.deepEqual(await soa.bodies('game'), left);
  await soa.press(soa.link('Back to what you were doing'));
  await soa.page.locator('.free[data-phase=player]').waitFor();
  assert.equal(soa.page.url(), address);
  assert.equal(await soa.page.locator('.moves .turn').count(), 2);
});

test('a tap that a pairing interrupts plays nothing in the new game', async (t) => {
  const { server, soa, seek } = await withSoa(t, REAL_TIME);
  await startWaiting(soa);
  await soa.press(soa.button(/A computer/));
  await soa.phase('player');
  await soa.touch('e2');
  const { x, y, width, height } = await soa.point('e3').boundingBox();
  await soa.page.mouse.move(x + width / 2, y + height / 2);
  await soa.page.mouse.down();
  const { game } = await seek();
  await soa.sees('Rabe', soa.page.locator('.found-opponent'));
  assert.equal(await soa.page.locator('main :is(a, button)').count(), 0);
  await soa.page.mouse.up();
  await soa.page.mouse.click(x + width / 2, y + height / 2);
  await soa.page.locator('.distant').waitFor();
  assert.deepEqual((await gameAt(server, game).state()).turns, []);
});

test('someone who is typing is called to the game, and not taken', async (t) => {
  const { soa, seek } = await withSoa(t);
  await startWaiting(soa);
  await visit(soa, 'club');
  await soa.page.getByRole('textbox').first().fill('Fikambanana');
  const { game } = await seek();
  await soa.sees('Opponent found', bar(soa));
  assert.equal(await soa.page.getByRole('textbox').first().inputValue(), 'Fikambanana');
  await soa.press(soa.button('Opponent found Play'));
  await soa.page.locator('.distant').waitFor();
  assert.ok(soa.page.url().endsWith(game));
});

test('a pairing that comes during another timed game calls, until it is called off', async (t) => {
  const { server, soa, account, rabe, seek } = await withSoa(t);
  const first = await gameBetween(server, account, await makePlayer(server, 'Koto'), QUICK);
  await playNow(soa);
  await soa.sees('Nobody else is searching. 1 person is playing.');
  let game;
  await soa.page.route('**/seeks/*/actions', async (route) => {
    ({ game } = await seek());
    await route.continue();
  });
  await soa.press(soa.link(/Koto/));
  await soa.sees('Opponent found', bar(soa));
  await soa.phase('player');
  assert.ok(soa.page.url().endsWith(first.id));
  await granted(call(server, `games/${game}/actions`, { action: 'abort' }, rabe.key));
  await soa.page.evaluate(() => dispatchEvent(new Event('online')));
  await bar(soa).waitFor({ state: 'detached' });
});

test('a new opponent is sought where Play now seeks, and a rematch is then off', async (t) => {
  const { server, soa, account, rabe, seek } = await withSoa(t);
  const { id } = await beats(server, account, rabe, { ...QUICK, rated: false });
  await visit(soa, `online/${id}`);
  await soa.press(soa.button('Rematch'));
  await soa.sees('Waiting for Rabe');
  await soa.press(soa.button('New opponent'));
  await soa.sees('Nobody else is searching');
  assert.equal((await gameAt(server, id).state()).offers.rematch, null);
  assert.ok((await seek()).game);
});

test('two who are far apart in rating are told why they still wait', async (t) => {
  const { server, soa, account, rabe, seek } = await withSoa(t);
  await beats(server, account, rabe);
  await seek();
  await playNow(soa);
  await soa.sees('1 other person is searching.');
  await soa.sees('For the first 30 seconds, the search looks for a rating near yours.');
});

test('a guest who cannot take a rated seat is told why', async (t) => {
  const { server, open } = await meetingPlace(t, site);
  const { id } = await granted(call(server, 'games', QUICK, (await makePlayer(server)).key));
  const guest = await open(`#/online/${id}`);
  await guest.page.route('**/join', (route) => route.abort());
  await guest.press(guest.button('Play'));
  await guest.page.getByRole('dialog').getByRole('textbox').fill('Koto');
  await guest.page.keyboard.press('Enter');
  await guest.page.locator('.invitation > .fault').waitFor();
  await guest.page.unroute('**/join');
  await guest.press(guest.button('Play'));
  await guest.page.locator('.distant').waitFor();
});

test('a search outlasts a reload and a lost connection, and ends with its page', async (t) => {
  const { soa, untilSeeking } = await withSoa(t, REAL_TIME);
  await startWaiting(soa);
  const id = (await polled(soa)).url();
  await visit(soa, '');
  await soa.page.reload();
  await soa.sees('Searching', bar(soa));
  await soa.phase('player');
  assert.equal((await polled(soa)).url(), id);

  await soa.page.context().setOffline(true);
  await soa.sees('No connection', bar(soa));
  await soa.page.context().setOffline(false);
  await soa.sees('Searching', bar(soa));
  await untilSeeking(1);
  await soa.page.goto('about:blank');
  await untilSeeking(0);
});

test('a search begun while the server is down goes on once it is back', async (t) => {
  const { server, open } = await meetingPlace(t, site);
  const guest = await open('#/play/new');
  await playNow(guest);
  await server.stop('SIGKILL');
  server.stop = async () => 0;
  await guest.page.getByRole('dialog').getByRole('textbox').fill('Soa');
  await guest.page.keyboard.press('Enter');
  await guest.sees('No connection to the server.', guest.page.locator('.wait'));
  await hallServer(t, { db: server.db, args: ['--port', new URL(server.url).port] });
  await guest.sees('Nobody else is searching');
  const { game } = await granted(call(server, 'seeks', QUICK, (await makePlayer(server)).key));
  await guest.page.locator('.distant').waitFor();
  assert.ok(guest.page.url().endsWith(game));
});

test('the search of a player who is deleted meanwhile ends, and says why', async (t) => {
  const { server, soa, account } = await withSoa(t);
  await startWaiting(soa);
  await granted(actAs(server, account, 'delete'));
  await soa.sees('The site no longer knows this device.');
  await soa.link('See your player').waitFor();
});

test('a search that is stopped is withdrawn, unless the pairing came first', async (t) => {
  const { soa, seek, untilSeeking } = await withSoa(t);
  await startWaiting(soa);
  await soa.press(soa.button('Stop'));
  await untilSeeking(0);

  await startWaiting(soa);
  let game;
  await soa.page.route('**/seeks/*/actions', async (route) => {
    ({ game } = await seek());
    await route.continue();
  });
  await soa.press(soa.button('Stop'));
  await soa.sees('You were paired just before the search stopped.');
  await soa.page.locator('.distant').waitFor();
  assert.ok(soa.page.url().endsWith(game));
});

test('a second tab takes the search over, and another device ends it', async (t) => {
  const { soa, account, seek, seeking } = await withSoa(t);
  const other = await soa.secondTab();
  await startWaiting(soa);
  await startWaiting(other, '10+5');
  await soa.page.locator('.play-now').waitFor();
  await soa.page.close();
  await polled(other);
  assert.equal(await seeking(), 1);

  await seek(account, { rules: 'dimy' });
  await other.sees('You may have searched on another device.');
  await other.press(other.button('Search again'));
  await other.sees('Traditional · 10+5 · Rated');
});

test('a page that is long out of sight stops searching, and says so', async (t) => {
  const { soa, untilSeeking } = await withSoa(t);
  await startWaiting(soa);
  await soa.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await polled(soa);
  await soa.page.clock.setSystemTime(Date.now() + 6 * 60_000);
  await soa.sees('out of sight for some minutes');
  await untilSeeking(0);
});

test('handing the phone to another player ends the search', async (t) => {
  const { soa, untilSeeking } = await withSoa(t, REAL_TIME);
  await startWaiting(soa);
  await visit(soa, 'you/player');
  await soa.press(soa.button(/Add a player/));
  await soa.page.getByRole('dialog').getByRole('textbox').fill('Koto');
  await Promise.all([soa.page.waitForEvent('load'), soa.page.keyboard.press('Enter')]);
  await untilSeeking(0);
  await visit(soa, 'online');
  await soa.page.locator('.play-now').waitFor();
  assert.deepEqual(await soa.page.evaluate(() => Object.keys(sessionStorage)), []);
});

test('a bot is neither counted nor met until it is asked for, and is then marked', async (t) => {
  const { server, soa, seek } = await withSoa(t);
  const vato = await makePlayer(server, 'Vato', { bot: true });
  await seek(vato);
  await startWaiting(soa);
  await soa.page.getByLabel('A bot may answer too (1 waiting)').click();
  await soa.page.locator('.distant .tally', { hasText: 'Vato' }).locator('.bot-mark').waitFor();
  const id = soa.page.url().split('/').at(-1);
  await granted(call(server, `games/${id}/actions`, { action: 'resign' }, vato.key));
  await soa.sees('You win');
  await visit(soa, 'history');
  await soa.sees('Vato (bot)');
  assert.match(Object.values(await soa.bodies('game')).at(-1).record, /"Vato \(bot\)"/);
});

test('the lobby shows who waits on other terms, and one tap meets them', async (t) => {
  const { soa, seek } = await withSoa(t);
  await seek(undefined, { rules: 'telo', rated: false });
  await playNow(soa);
  await soa.sees('1 other person is searching.');
  await soa.press(soa.button(/1 person Telo · 3\+2/));
  await soa.sees('Rabe', soa.page.locator('.distant .scoreboard'));
});

test('someone who keeps abandoning games is told how long to wait', async (t) => {
  const { server, soa, account, seek, seeking } = await withSoa(t);
  for (let abandoned = 0; abandoned < 3; abandoned++) {
    await seek(account);
    const opponent = await makePlayer(server, `Koto ${abandoned}`);
    const { game } = await seek(opponent);
    await granted(call(server, `games/${game}`, undefined, opponent.key));
    await granted(call(server, `games/${game}/actions`, { action: 'abort' }, account.key));
  }
  await playNow(soa);
  await soa.sees('You have left several games unfinished');
  assert.match(await soa.page.getByRole('timer').textContent(), /^[1-9]\d*:\d\d$|^0:5\d$/);
  assert.equal(await seeking(), 0);
});

test('a challenge is found under Play, and is declined or accepted', async (t) => {
  const { server, open, soa, account, rabe } = await withSoa(t);
  const challenge = () =>
    granted(call(server, 'games', { ...QUICK, side: 'white', opponent: account.id }, rabe.key));
  const { id } = await challenge();
  const sender = await open('#/play/new', { storage: storedPlayer(rabe) });
  await sender.press(sender.link(/Soa Not accepted yet/));
  await sender.sees('Your challenge to Soa');
  const stranger = await open(`#/online/${id}`);
  await stranger.sees('This challenge is for someone else.');

  await soa.page.reload();
  await soa.press(soa.link(/Rabe.*Challenges you · Traditional · 3\+2 · Rated/));
  await soa.assertAccessible();
  await soa.press(soa.button('Decline'));
  await sender.sees('Soa declined.');
  await soa.page.locator('.play-now').waitFor();

  await challenge();
  await soa.page.reload();
  await soa.press(soa.link(/Rabe.*Challenges you/));
  await soa.press(soa.button('Accept'));
  await soa.sees('Waiting for Rabe');
  await fromMenu(soa);
  await soa.sees('Traditional · 3+2 · Rated');
  assert.equal(await soa.button('Use another device').count(), 0);
});

test('a challenge lights the dot and the title, by a poll that carries no old games', async (t) => {
  const { server, soa, account, rabe } = await withSoa(t);
  await beats(server, account, rabe);
  await soa.page.clock.install();
  await visit(soa, 'learn');
  await Promise.all([answerTo(soa, /players.*games$/, 'GET'), soa.page.reload()]);
  async function nextPoll() {
    const answer = answerTo(soa, /players.*games/, 'GET');
    await soa.page.clock.runFor(32_000);
    return answer;
  }
  const routine = await nextPoll();
  assert.deepEqual((await routine.json()).games, []);
  const { id } = await granted(call(server, 'games', { ...QUICK, opponent: account.id }, rabe.key));
  const dot = soa.page.getByRole('img', { name: 'A challenge' });
  await nextPoll();
  await dot.waitFor();
  assert.match(await soa.page.title(), /^● A challenge/);
  await granted(call(server, `games/${id}/actions`, { action: 'abort' }, rabe.key));
  await nextPoll();
  await dot.waitFor({ state: 'detached' });
});

test('a friend is invited in three taps, and their timed game ends the search', async (t) => {
  const { server, soa, rabe, untilSeeking } = await withSoa(t);
  await choose(soa, ['10+5']);
  await startWaiting(soa);
  await soa.press(soa.link('Invite a friend'));
  await soa.press(soa.button('Get the link'));
  const id = (await linkSentBy(soa, 'Send the link')).split('/').at(-1);
  await soa.sees('Searching', bar(soa));
  await granted(call(server, `games/${id}/join`, {}, rabe.key));
  await soa.page.locator('.distant').waitFor();
  await untilSeeking(0);
});
