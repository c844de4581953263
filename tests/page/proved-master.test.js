import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromMenu, giveName, order } from '../support/friends.js';
import { sql } from '../support/hall.js';
import { misfits } from '../support/misfits.js';
import { legalTurns, listen } from '../support/online.js';
import { usePage } from '../support/player.js';
import { beatMaster, MASTER_ID, masterGame, masterServer } from '../support/proved-master.js';

const site = usePage();
const PHONE = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };

test('a guest plays the proved master, which is said not to lose only while that is true', async (t) => {
  const server = await masterServer(t);
  const soa = await site.open(t, { url: `${server.url}#/play/new`, ...PHONE });
  const { page } = soa;
  const rung = page.locator('.last-rung');
  const shownId = () => page.url().split('/').at(-1);
  const visit = (address) => page.goto(`${server.url}#/${address}`);
  async function assertUsable() {
    await soa.assertAccessible();
    assert.deepEqual(await page.evaluate(misfits), []);
  }

  await soa.sees('It cannot lose. Can you draw?', rung);
  assert.match(await rung.textContent(), /^Sokatra Bot Dimy .* 0\swins · 0\sdraws · 0\slosses$/);
  await assertUsable();
  await soa.press(rung);
  await soa.sees('a draw is the best result there is');
  await page.getByRole('heading', { name: 'Sokatra This site’s own bot' }).waitFor();
  await assertUsable();
  await giveName(soa, 'Soa', 'Play');
  await soa.playText(legalTurns({ rules: 'dimy', position: '' })[0]);
  const { until } = await listen(t, server, `games/${shownId()}`);
  await until(({ played }) => played === 2);
  await soa.phase('player');
  await page.getByRole('img', { name: 'This site’s own bot' }).waitFor();
  assert.equal(await soa.button('Ask to take back').count(), 0);
  await fromMenu(soa, 'Resign', 'Resign');
  await soa.press(soa.button('Rematch'));
  await soa.card().waitFor({ state: 'detached' });
  await soa.phase('player');

  // To earn this draw would take many turns, and luck.
  sql(
    server.db,
    `UPDATE games SET due = 0, session = replace(session, '*', '1/2-1/2') WHERE id = '${shownId()}'`,
  );
  await soa.sees('A draw is the best result there is against it.', soa.card());
  await soa.press(soa.link('Review'));
  await soa.phase('reviewed');
  await visit('history');
  await soa.sees('Sokatra (bot)');
  await visit('play/new');
  await soa.sees('1 win · 1 draw · 0 losses', rung);

  await beatMaster(t, server, await masterGame(server, 'white'));
  for (const address of [`player/${MASTER_ID}`, 'play/new']) {
    await visit(address);
    await soa.sees('It plays from a proof, but it has lost here.');
    assert.doesNotMatch(await page.locator('main').textContent(), /cannot lose|best result/);
  }

  await order(server, 'hide', `player/${MASTER_ID}`);
  await visit(`player/${MASTER_ID}`);
  await page.reload();
  await soa.sees('It cannot be played on this site at present.');
  await Promise.all([page.waitForResponse('**/api/proved-master'), visit('play/new')]);
  await page.locator('.ladder').waitFor();
  assert.equal(await rung.count(), 0);
});
