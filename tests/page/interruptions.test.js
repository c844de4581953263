// Online play when requests cross, a player stays away, or the server or its host steps in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromMenu, HOSTED, meetingPlace, order, seated } from '../support/friends.js';
import { holdLock, sql } from '../support/hall.js';
import { call, gameAt, granted, legalTurns } from '../support/online.js';
import { usePage } from '../support/player.js';

const site = usePage();
const TIMED = { clock: { seconds: 600 } };

/** Holds back the page's next request to that route, until the function that it gives is called. */
async function delay({ page }, route) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(`**/${route}`, (held) => released.then(() => held.continue()), { times: 1 });
  return release;
}

/** A club in its first round, with the organiser's page and that of White on board 1. */
async function evening(t, count) {
  const { server, open } = await meetingPlace(t, site, HOSTED);
  const { id, token } = await granted(call(server, 'clubs', { name: 'Thursdays', ...TIMED }));
  const tokens = [];
  for (let i = 0; i < count; i++)
    tokens.push((await granted(call(server, `clubs/${id}/join`, { name: `Member ${i}` }))).token);
  const { rounds } = await granted(call(server, `clubs/${id}/actions`, { action: 'pair' }, token));
  const [[pairing]] = rounds;
  const [organiser, white] = await Promise.all(
    [token, tokens[pairing.white]].map((own) => open(`#/club/${id}/${own}`)),
  );
  await white.phase('player');
  return { server, id, pairing, organiser, white };
}

test('an offer follows the turn before it, and one that is overtaken or cancelled is told of', async (t) => {
  const { game, soa, rabe } = await seated(t, site);
  const sendTurn = await delay(soa, 'turns');
  await soa.playText('e2-e3A');
  await fromMenu(soa, 'Offer a draw');
  const offer = soa.page.waitForRequest('**/actions');
  sendTurn();
  assert.deepEqual((await offer).postDataJSON(), { action: 'offer-draw', number: 1, takeBacks: 0 });
  await rabe.sees('Soa offers a draw.');
  await rabe.playText('f4-e5W');
  await soa.sees('Rabe played on, which cancels your offer of a draw. Your turn.');

  const sendRequest = await delay(rabe, 'actions');
  await rabe.press(rabe.button('Ask to take back'));
  await game.play(legalTurns(await game.state())[0]);
  sendRequest();
  await rabe.sees('Too late: Soa had just played. Your turn.');
  assert.equal((await game.state()).offers.takeBack, null);
});

test('the clocks stand still while the server cannot write', async (t) => {
  const { server, game, soa } = await seated(t, site, TIMED);
  await game.play('e2-e3A', 'f4-e5W');
  const clock = soa.page.locator('.white').getByRole('timer');
  await soa.sees(/^9:/, clock);
  const letGo = await holdLock(t, server.db);
  await soa.sees('so the clocks are stopped');
  const seconds = Math.ceil((await game.state()).clocks.white / 1000);
  const shown = async () => {
    const [minutes, rest] = (await clock.textContent()).split(':').map(Number);
    return 60 * minutes + rest;
  };
  assert.equal(await shown(), seconds);
  const stopped = await clock.textContent();
  await letGo();
  await soa.sees('Your turn. White');
  await clock.filter({ hasNotText: stopped }).waitFor();
});

test('a hidden game keeps its seat and an unsent turn, and comes back', async (t) => {
  const { server, game, soa, rabe } = await seated(t, site, TIMED, HOSTED);
  const sendTurn = await delay(soa, 'turns');
  await soa.playText('e2-e3A');
  await order(server, 'hide', `game/${game.id}`);
  const refusal = soa.page.waitForResponse('**/turns');
  sendTurn();
  assert.equal((await refusal).status(), 404);
  for (const player of [soa, rabe]) await player.sees('The host may have hidden this game.');
  await soa.page.reload();
  await soa.sees('The host may have hidden this game.');
  await rabe.section('Play').click();
  await rabe.link(/Invite a friend/).waitFor();
  assert.equal(await rabe.link(/Soa/).count(), 0);

  await order(server, 'show', `game/${game.id}`);
  await rabe.link(/Soa Your turn/).waitFor();
  await soa.sees('Waiting for Rabe');
  assert.deepEqual((await game.state()).turns, ['e2-e3A']);
});

test('a member at the club’s page is taken back to a game that was hidden', async (t) => {
  const { server, id, pairing, organiser, white } = await evening(t, 2);
  for (const subject of [`club/${id}`, `game/${pairing.game}`]) {
    await white.page.evaluate((hash) => location.assign(hash), `#/club/${id}`);
    await white.link('Go to your game').waitFor();
    await order(server, 'hide', subject);
    await white.link('Go to your game').waitFor({ state: 'detached' });
    if (subject.startsWith('club')) await organiser.sees('The host may have hidden this club.');
    else assert.equal(await white.page.getByText('wooden').count(), 0);
    await order(server, 'show', subject);
    await white.phase('player');
  }
  await organiser.sees('Round 1 of 1');
});

test('in a Swiss a rest scores, and a forfeit is warned of, filed and corrected', async (t) => {
  const { server, pairing, organiser, white } = await evening(t, 9);
  await organiser.sees('rests, and gets a point.');
  await white.sees('Play within 5 min, or forfeit. White must capture');
  sql(server.db, `UPDATE games SET since = since - 300000, due = 0 WHERE id = '${pairing.game}'`);
  await white.sees(`Member ${pairing.white} did not play in time, and forfeits the game.`);
  assert.equal((await gameAt(server, pairing.game).state()).result, '0-1');
  await white.page.waitForFunction(() =>
    Object.values(localStorage).join().includes('"done":true'),
  );
  await white.page.evaluate(() => location.assign('#/history'));
  await white.link(/Lost.*by forfeit/).waitFor();

  await organiser.sees('Board 1 · by forfeit');
  await organiser.page.getByLabel('The result on board 1').selectOption('A draw');
  await organiser.sees('½', organiser.page.locator('.pair').first());
  assert.equal(await organiser.page.getByText('by forfeit').count(), 0);
});
