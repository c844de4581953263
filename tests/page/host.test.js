// The host's page, and a player's say over their own run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeClass } from '../support/classes.js';
import { order } from '../support/friends.js';
import { hostedServer, list, SECRET, save } from '../support/hall.js';
import { call, granted, startGame } from '../support/online.js';
import { aboutToWin, usePage } from '../support/player.js';
import { makePlayer } from '../support/players.js';
import { data } from '../support/program.js';

const site = usePage();
const names = async (server) => (await list(server)).entries.map(({ name }) => name);

async function submit({ page }, label, text) {
  await page.getByLabel(label).fill(text);
  await page.getByLabel(label).press('Enter');
}

test('a host renames, hides, holds, refuses and starts a season', async (t) => {
  const server = await hostedServer(t);
  await save(server, data('runs/run-of-3.fgn'), '<b>Rude</b>');
  const host = await site.open(t, {
    url: `${server.url}host`,
    viewport: { width: 360, height: 640 },
  });
  const row = (name) => host.page.getByRole('listitem').filter({ hasText: name }).first();
  const press = (name, button) => row(name).getByRole('button', { name: button }).click();
  await submit(host, 'The host’s secret', 'a wrong guess');
  await host.sees('That is not the secret.');
  await host.assertAccessible();
  await submit(host, 'The host’s secret', SECRET);

  await press('<b>Rude</b>', 'Rename');
  await submit(host, /^New name$/, ' ');
  await host.sees('A name has 1 to 24 characters');
  await submit(host, /^New name$/, 'Noro');
  await press('Noro', 'Hide');
  await row('Noro').getByText('hidden').waitFor();
  assert.deepEqual(await names(server), []);
  await press('Noro', 'Show');
  await row('Noro').getByText('entry/1').waitFor();
  assert.deepEqual(await names(server), ['Noro']);

  await host.page.getByLabel('Show a new name only once').click();
  await host.sees('No name is waiting.');
  const game = await startGame(server);
  await submit(host, 'Words to add', 'rude, worse');
  await host.sees('The list (2)');
  await host.assertAccessible();
  await press('Rabe', 'Decline');
  await host.sees('Declined names (1)');
  await press('Soa', 'Approve');
  await host.sees('No name is waiting.');
  assert.match(Object.values(await game.state()).join(), /Soa,#\d/);

  await host.button('Start a new season').click();
  await host.button('Season 2').click();
  await host.page.getByRole('heading', { name: 'Season 2' }).waitFor();
  const visitor = await site.open(t, { url: `${server.url}#/hall` });
  await visitor.sees('Season 2');
  await visitor.assertAccessible();
  await visitor.page.getByRole('link', { name: 'Season 1' }).click();
  await visitor.sees('Noro');
});

test('a host finds a class, and deletes it after a second thought', async (t) => {
  const server = await hostedServer(t);
  const { id, teacher } = await makeClass(server, ['Soa', 'Rabe'], { name: '<b>CM2</b>' });
  const status = async () => (await call(server, `classes/${id}`, undefined, teacher.key)).status;
  const host = await site.open(t, { url: `${server.url}host` });
  await submit(host, 'The host’s secret', SECRET);
  await host.page.getByText('Classes (1)').click();
  await host.sees('<b>CM2</b> · Madame Vola');
  await host.button('Delete class').click();
  await host.sees('their cards stop working');
  await host.assertAccessible();
  assert.equal(await status(), 200);
  await host.button('Delete for good').click();
  await host.sees('Classes (0)');
  assert.equal(await status(), 404);
});

test('a host hides a name or the whole, and judges names that are withheld', async (t) => {
  const server = await hostedServer(t);
  const game = await startGame(server);
  const club = await granted(call(server, 'clubs', { name: 'Thursdays' }));
  await granted(call(server, `clubs/${club.id}/join`, { name: 'Koto' }));
  const host = await site.open(t, { url: `${server.url}host` });
  await submit(host, 'The host’s secret', SECRET);
  const row = (name) => host.page.getByRole('listitem').filter({ hasText: name });
  const press = (name, button) => row(name).getByRole('button', { name: button }).click();
  for (const kind of ['Online games', 'Clubs and']) await host.page.getByText(kind).click();

  await press('Soa', 'Hide name');
  await host.sees('name hidden', row('Soa'));
  assert.match((await game.state()).white, /^#\d+$/);
  await press('Rabe', 'Hide game');
  await host.sees(`hidden with all of game/${game.id}`, row('Soa'));
  assert.equal((await call(server, `games/${game.id}`)).status, 404);
  await press('Soa', 'Show game');
  await host.sees('name hidden', row('Soa'));
  await press('Koto', 'Hide name');
  await press('Thursdays', 'Hide club');
  await press('Koto', 'Show club');
  await host.sees('name hidden', row('Koto'));
  assert.match((await granted(call(server, `clubs/${club.id}`))).members[0].name, /^#\d+$/);

  // Holding is off, but the hidden name waits when it is brought again.
  const again = await startGame(server);
  await submit(host, 'Words to add', 'rabe');
  await host.sees('Names with a refused word (1)');
  await host.assertAccessible();
  assert.match((await again.state()).black, /^#\d+$/);
  for (const name of ['Soa', 'Rabe']) {
    await press(name, 'Approve');
    await row(name).getByRole('button', { name: 'Approve' }).waitFor({ state: 'detached' });
  }
  const { white, black } = await again.state();
  assert.deepEqual([white, black], ['Soa', 'Rabe']);
});

test('a player is told of a refused or held name, corrects it, and withdraws the run', async (t) => {
  const server = await hostedServer(t);
  await order(server, 'refuse', 'rude');
  await order(server, 'hold', 'on');
  const { storage, win } = aboutToWin(0);
  const player = await site.open(t, { url: server.url, storage });
  await win(player);
  await player.saveAs('Rude');
  await player.sees('the host does not allow that name');
  await player.card().getByRole('link', { name: 'Edit' }).click();
  await submit(player, 'Your name', 'Sao');
  await player.sees('It is listed as “#1”, as the host has not approved its name.');
  await player.assertAccessible();

  await order(server, 'hold', 'off');
  await submit(player, 'Your name', 'So rude');
  await player.page.locator('.fault').waitFor();
  await submit(player, 'Your name', 'Soa');
  await player.sees('The name is changed.');
  assert.deepEqual(await names(server), ['Soa']);

  await player.button('Withdraw it from the Hall of Fame').click();
  await player.page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
  await player.sees('It is no longer in the Hall of Fame. It stays on this device.');
  await player.page.reload();
  await player.sees('It is no longer in the Hall of Fame. It stays on this device.');
  assert.deepEqual(await names(server), []);
});

test('a host finds a collection by its link, and hides it', async (t) => {
  const server = await hostedServer(t);
  const { key } = await makePlayer(server);
  const publish = (title) =>
    granted(call(server, 'collections', { record: `[Collection "${title}"]\n1. e2-e3A *` }, key));
  const [{ id }] = [await publish('<b>Rude</b>'), await publish('Traps')];
  const host = await site.open(t, { url: `${server.url}host` });
  await submit(host, 'The host’s secret', SECRET);
  await host.page.getByText('Published collections (2)').click();
  await submit(host, 'The latest are listed', `${server.url}#/shared/${id}`);
  await host.sees('Published collections (1)');
  await host.sees('<b>Rude</b> · Soa');
  const link = await host.link(`collection/${id}`).getAttribute('href');
  await host.button('Hide collection').click();
  await host.button('Show collection').waitFor();
  await host.page.goto(server.url + link);
  await host.sees('This collection is not published');
});
