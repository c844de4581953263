import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose } from '../support/choices.js';
import { linkSentBy, shortGame, withShareSheet } from '../support/friends.js';
import { gameWasm, usePage } from '../support/player.js';
import { staticHost } from '../support/static-host.js';

const site = usePage();
const TURNS = shortGame();
const OTHER_OPENING = gameWasm
  .survey('dimy', '')
  .turns.find(({ text }) => text !== TURNS[0].text).text;

test('on a static host, two people play by passing a link', async (t) => {
  const host = await staticHost(t);
  const open = () =>
    site.open(t, { url: `${host.url}#/home`, setUp: withShareSheet, reducedMotion: 'reduce' });
  const friends = [await open(), await open()];
  const [soa, rabe] = friends;
  await soa.press(soa.link('By link'));
  await choose(soa, ['Dimy']);
  await soa.press(soa.button('Start'));
  const links = [];
  for (const [index, { steps }] of TURNS.entries()) {
    const mover = friends[index % 2];
    await mover.makeTurn(steps);
    links.push(await linkSentBy(mover, 'Send'));
    if (index === 2) {
      // Neither one's own link nor an old one lets one play for the other.
      await soa.page.goto(links[0]);
      await soa.page.waitForURL(links[2]);
      await soa.sees('It is your friend’s turn.');
      await soa.assertAccessible();
      const other = await soa.secondTab();
      await other.page.goto(`${host.url}#/history`);
      await other.press(other.page.locator('.entries').getByRole('button'));
      await other.page.close();
      await soa.sees('This game was deleted');
      await soa.page.reload();
      await soa.press(soa.button('White'));
      await soa.sees('It is your friend’s turn.');
      await rabe.page.goto(links[0].replace(/[^/]*$/, OTHER_OPENING));
      await rabe.sees('does not follow on');
      await rabe.press(rabe.link('Keep my game'));
    }
    await friends[1 - (index % 2)].page.goto(links.at(-1));
    assert.equal(await mover.page.locator('.suggestion, .evaluation').count(), 0);
  }
  await Promise.all([soa.sees('You win'), rabe.sees('You lose')]);
  await rabe.page.goto(`${host.url}#/history`);
  await rabe.link(/Play by link.*Lost/).waitFor();
  await rabe.page.goto(links[1].slice(0, -2));
  await rabe.sees('does not hold a game');
  assert.deepEqual(host.missed, []);
});

test('the analysis board’s engine can be switched off, and stays so', async (t) => {
  const player = await site.open(t, {
    url: `${site.server.url}#/analyse/traditional/start/e2-e3A`,
  });
  const advice = player.page.locator('.suggestion, .best-lines button');
  await advice.first().waitFor();
  await player.page.getByRole('switch', { name: 'Engine' }).click();
  await advice.first().waitFor({ state: 'detached' });
  await player.page.reload();
  await player.page.getByRole('switch', { checked: false }).waitFor();
  assert.equal(player.page.workers().filter((worker) => worker.url().includes('master')).length, 0);
});
