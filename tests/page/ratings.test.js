// A player's page, the ranking, and the ways to them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hostedServer, SECRET } from '../support/hall.js';
import { call, granted } from '../support/online.js';
import { usePage } from '../support/player.js';
import { actAs, makePlayer } from '../support/players.js';
import { beats, fillRanking, gameBetween, pageOf, settle } from '../support/ratings.js';

const site = usePage();

async function rivals(t) {
  const server = await hostedServer(t);
  return [server, await makePlayer(server, 'Soa'), await makePlayer(server, '<b>Rabe</b>')];
}

test('from one’s record to the ranking, to a rival’s graph and score, and a block', async (t) => {
  const [server, soa, rabe] = await rivals(t);
  await settle(server, soa, rabe);
  const { ratingChanges } = await beats(server, soa, rabe);
  fillRanking(server.db, 150);
  const player = await site.openAs(t, soa, { url: `${server.url}#/you` });
  const { page } = player;
  await player.sees(String(ratingChanges.white.after), page.locator('.own-rating'));
  await player.sees('Estimate against the levels');
  await player.link('Ranking').click();
  await player.sees('The first 100 of 152.');
  await player.sees('17 rated games · you', page.locator('.entry.own'));
  await player.assertAccessible();
  await page.locator('.entry.own a').click();
  await player.sees('This is your page.');
  assert.equal(await player.button('Challenge').count(), 0);

  await player
    .link(/^<b>Rabe<\/b>/)
    .first()
    .click();
  const { before, after } = ratingChanges.black;
  await player.sees(`From 1500 to ${after} in 17 rated games.`);
  assert.equal(await page.locator('.head-to-head').textContent(), '9 Won0 Drawn8 Lost');
  assert.equal(await page.locator('.rating-shift').first().textContent(), `−${before - after}`);
  await page.getByText('Show as a table').click();
  await player.sees('1662? (provisional)', page.getByRole('row').last());
  await page.locator('.plot').hover({ position: { x: 2, y: 20 } });
  await player.sees('After game 1 ·');
  await player.assertAccessible();

  await player.press(player.button('Block'));
  await player.sees('You have blocked this player.');
  await page.reload();
  await player.sees('You have blocked this player.');
  assert.equal(await player.button('Challenge').count(), 0);
  await player.press(player.button('Unblock'));
  await player.button('Challenge').waitFor();
  assert.equal((await pageOf(server, rabe, soa)).you.blocked, false);
});

const challengesOf = async (server, { id, key }) =>
  (await granted(call(server, `players/${id}/games`, undefined, key))).challenges;

test('a past opponent in History leads to their page, where one tap challenges them', async (t) => {
  const [server, soa, rabe] = await rivals(t);
  const game = await gameBetween(server, soa, rabe);
  const player = await site.openAs(t, soa, { url: `${server.url}#/online/${game.id}` });
  await player.phase('player');
  await granted(game.act('black', 'resign'));
  await player.card().waitFor();
  await player.page.goto(`${server.url}#/you/history`);
  await player.link('See the page of <b>Rabe</b>').click();
  await player.press(player.button('Challenge'));
  await player.page.waitForURL(/#\/online\/\w+$/);
  const [challenge] = await challengesOf(server, rabe);
  assert.ok(challenge.rated && player.page.url().endsWith(challenge.id));
});

test('a guest names themselves to challenge, and is told of a failure or a player who has left', async (t) => {
  const [server, , rabe] = await rivals(t);
  const setUp = (context) =>
    context.route('**/api/players/*', (asked) => asked.abort(), { times: 1 });
  const guest = await site.open(t, { url: `${server.url}#/player/${rabe.id}`, setUp });
  await guest.sees('The server did not answer.');
  await guest.press(guest.button('Try again'));
  await guest.sees('No rated game yet.');
  await guest.press(guest.button('Challenge'));
  await guest.page.getByRole('dialog').getByRole('textbox').fill('Noro');
  await guest.page.keyboard.press('Enter');
  await guest.page.waitForURL(/#\/online\/\w+$/);
  const [{ white, black }] = await challengesOf(server, rabe);
  assert.equal(white ?? black, 'Noro');

  await granted(actAs(server, rabe, 'delete'));
  await guest.page.goBack();
  await guest.sees('There is no such player.');
});

test('the host’s page unrates or hides a player with one button', async (t) => {
  const [server, soa] = await rivals(t);
  const host = await site.open(t, { url: `${server.url}host` });
  await host.page.getByLabel('The host’s secret').fill(SECRET);
  await host.page.keyboard.press('Enter');
  const row = host.page.getByRole('listitem').filter({ hasText: `player/${soa.id}` });
  const button = (name) => row.getByRole('button', { name });
  await host.press(button('Stop rating'));
  await host.sees('not rated', row);
  await host.press(button('Hide player'));
  await host.sees('name hidden', row);
  const { unrated, name } = await pageOf(server, soa);
  assert.ok(unrated && name.startsWith('#'));
  await host.press(button('Rate again'));
  await button('Stop rating').waitFor();
  await host.press(button('Show player'));
  await button('Hide player').waitFor();
  assert.equal((await pageOf(server, soa)).name, 'Soa');
});
