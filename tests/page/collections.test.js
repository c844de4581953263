import assert from 'node:assert/strict';
import { test } from 'node:test';
import { insecure } from '../support/browser.js';
import { makeClass, seeClass } from '../support/classes.js';
import { hallServer, host } from '../support/hall.js';
import { call, granted } from '../support/online.js';
import { usePage } from '../support/player.js';
import { actAs, addDevice, makePlayer } from '../support/players.js';
import { data } from '../support/program.js';

const site = usePage();
const SAMPLE = data('formats/collection-1.fgn');
const TITLE = 'Lesona "voalohany"';
const at = (hash) => ({ url: `${site.server.url}#/${hash}` });

async function pressAll(player, ...names) {
  for (const name of names) await player.press(player.button(name));
}

const asFile = (text, name = 'games.fgn') => ({ name, mimeType: '', buffer: Buffer.from(text) });
const chooseFile = ({ page }, file) => page.locator('dialog .file input').setInputFiles(file);

async function openFile(player, text, name) {
  await player.press(player.section('Study'));
  await pressAll(player, 'Open a record');
  await chooseFile(player, asFile(text, name));
}

async function lists({ page }, ...names) {
  const expected = names.join('|');
  await page.waitForFunction(
    (text) =>
      [...document.querySelectorAll('.chapters bdi')].map((one) => one.textContent).join('|') ===
      text,
    expected,
  );
}

const draws = ({ page }, spoken) =>
  page.waitForFunction(
    (text) => document.querySelector('.spoken-shapes')?.textContent === text,
    spoken,
  );

const choose = ({ page }, group, name) =>
  page.getByRole('group', { name: group }).getByLabel(name).check();

async function middleOf(player, name) {
  const { x, y, width, height } = await player.point(name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(player, from, to, button) {
  const { mouse } = player.page;
  const [start, end] = [await middleOf(player, from), await middleOf(player, to)];
  await mouse.move(start.x, start.y);
  await mouse.down({ button });
  await mouse.move(end.x, end.y, { steps: 3 });
  await mouse.up({ button });
}

test('a collection is made, drawn on, ordered and saved, and its file opens elsewhere the same', async (t) => {
  const author = await site.open(t, { ...at('study'), hasTouch: true });
  const { page } = author;
  await pressAll(author, 'New collection');
  await page.getByLabel('Title').fill('<i>Akory</i> "{1}"');
  await pressAll(author, 'Make it', 'Add a chapter', 'New board');
  await author.sees('White must capture');
  await author.step('e2', 'e3');
  await author.sees('Black must capture');
  await pressAll(author, 'Comment');
  await page.locator('dialog textarea').pressSequentially('{a}  \n<b> ');
  assert.equal(await page.locator('dialog textarea').inputValue(), '{a}  \n<b> ');
  await author.press(page.locator('dialog').getByText('Draw'));

  await drag(author, 'e3', 'e5', 'left');
  await pressAll(author, /^Red/);
  for (const _ of [1, 2]) await author.touch('f4');
  await draws(author, 'Green arrow from e3 to e5. Red cross on f4.');
  await pressAll(author, /^Blue/);
  await author.point('a1').focus();
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  const devTools = await page.context().newCDPSession(page);
  for (const [type, name] of [['touchStart', 'g4'], ['touchMove', 'g2'], ['touchEnd']]) {
    const touchPoints = name ? [await middleOf(author, name)] : [];
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  const blue = 'Blue arrow from a1 to b1. Blue arrow from g4 to g2.';
  await draws(author, `Green arrow from e3 to e5. ${blue} Red cross on f4.`);
  await author.assertAccessible();
  await pressAll(author, 'Done');
  await drag(author, 'a1', 'b1', 'right');
  await draws(author, 'Green arrow from e3 to e5. Blue arrow from g4 to g2. Red cross on f4.');
  await author.step('f4', 'e5');
  await pressAll(author, 'End turn');

  await pressAll(author, 'Previous turn', 'Menu', 'Add to a collection');
  await page.getByLabel('Name of the chapter').fill('Valio');
  await choose(author, 'What to add', 'From here on');
  await pressAll(author, 'Add');
  await lists(author, 'Chapter 1', 'Valio');
  await pressAll(author, 'Change: Valio', 'Move up');
  await choose(author, 'An exercise for', 'Black');
  await author.assertAccessible();
  await pressAll(author, 'Close', 'Change: Chapter 2', 'Delete chapter');
  await lists(author, 'Valio');
  await pressAll(author, 'Undo');
  await lists(author, 'Valio', 'Chapter 2');
  await page.reload();
  await author.sees('Exercise for Black');
  await author.assertAccessible();
  assert.deepEqual(await author.bodies('board'), {});
  const file = await author.downloadFrom(author.button('Save as a file'));
  assert.match(
    file.replace(/\s+/g, ' '),
    /1\. e2-e3A \{ \[%lb\]a\[%rb\] \[%br\] <b> \[%csl Rf4\]\[%cal Ge3e5,Bg4g2\] \} 1\.\.\. f4-e5W \*/,
  );

  const reader = await site.open(t, at('study'));
  for (const _ of [1, 2]) {
    await openFile(reader, file);
    await lists(reader, 'Valio', 'Chapter 2');
  }
  assert.equal(Object.keys(await reader.bodies('collection')).length, 1);
  assert.equal(await reader.page.locator('h1').textContent(), '<i>Akory</i> "{1}"');
  assert.equal(await reader.downloadFrom(reader.button('Save as a file')), file);
  await reader.press(reader.link('Begin'));
  assert.equal(await reader.page.locator('.comment').textContent(), '{a}\n<b>');

  for (const [name, choice, count] of [
    ['Valiny', 'Replace mine', 1],
    ['Hafa', 'Keep both', 2],
  ]) {
    await openFile(reader, file.replace('Valio', name));
    await reader.sees('This file is a different version');
    if (count === 1) await reader.assertAccessible();
    await pressAll(reader, choice);
    await lists(reader, name, 'Chapter 2');
    assert.equal(Object.keys(await reader.bodies('collection')).length, count);
  }
});

test('chapters are read with their variations, and an exercise is solved before its notes show', async (t) => {
  const player = await site.open(t, at('study'));
  await openFile(player, SAMPLE);
  await player.sees('3 chapters · 0 of 1 solved');
  const stored = async () => JSON.parse(JSON.stringify(await player.bodies('chapter')));
  const before = await stored();
  await player.press(player.link('Begin'));
  await draws(player, 'Green arrow from e2 to e3. Red arrow from d2 to e3.');
  await player.press(player.page.locator('.forks').getByText('d2-e3A'));
  await player.sees('The havia.');
  await pressAll(player, 'To the end');
  await player.sees('This variation ends here.');
  await player.assertAccessible();
  await pressAll(player, 'Main line', 'To the end');
  await player.press(player.link('Next chapter'));

  await player.sees('Take one stone, or two?');
  assert.doesNotMatch(await player.page.locator('main').textContent(), /One is enough|Greedy/);
  await player.playText('f3-f4A-e3W');
  await player.sees(/Greedy.\s+All three fall./);
  await player.phase('wrong');
  await pressAll(player, 'Try again');
  await player.playText('f3-f4A');
  await player.sees('One is enough.');
  await player.playText('f4-g3');
  await player.phase('solved');
  await player.assertAccessible();
  await pressAll(player, 'Read the notes', 'Menu', 'Share');
  await player.button('Copy record').waitFor();
  await player.page.keyboard.press('Escape');
  await player.press(player.link('All chapters'));
  await player.sees('1 of 1 solved');
  await player.press(player.link('Go on'));
  await player.sees('The small board.');
  assert.deepEqual(await stored(), before);

  // A link to the position of the chapter that is being edited opens a board of its own.
  await pressAll(player, 'Menu', 'Edit on the board');
  await player.page.locator('.chapter-line').waitFor();
  await player.page.evaluate(() => location.assign('#/analyse/dimy/start'));
  await player.page.locator('.chapter-line').waitFor({ state: 'detached' });
});

test('an exercise whose answer was shown counts only when it is solved alone, ten minutes later', async (t) => {
  const player = await site.open(t, at('study'));
  const { page } = player;
  const shownAt = Date.now();
  await page.clock.setFixedTime(shownAt);
  await openFile(
    player,
    '[Collection "One"] [Exercise "White"] [FEN "9/9/2W1B4/9/9 w"] c3-d3A 1-0',
  );
  for (const [minutes, helped, verdict, count] of [
    [0, true, 'come back in 10 minutes', 0],
    [9, false, 'come back in 10 minutes', 0],
    [10, false, 'Solved.', 1],
    [11, true, 'Solved.', 1],
  ]) {
    await page.clock.setFixedTime(shownAt + minutes * 60_000);
    await player.press(player.link('Begin'));
    if (helped) await pressAll(player, 'Show the answer');
    await player.playText('c3-d3A');
    await player.sees(verdict);
    await pressAll(player, 'Read the notes', 'To the end');
    await player.press(player.link('All chapters').first());
    await player.sees(`${count} of 1 solved`);
  }
});

test('a record of several games becomes a collection, whole or not at all', async (t) => {
  const player = await site.open(t, at('study'));
  const game = '[White "Soa"] [Black "Rabe"] 1. e2-e3A *\n';
  await openFile(player, game.repeat(65));
  await pressAll(player, 'Open all 65 as a collection');
  await player.sees('it holds 65 games, and the collection has room for 64');
  await pressAll(player, 'Cancel');
  await openFile(player, game.repeat(63), 'Club final.fgn');
  await pressAll(player, 'Open all 63 as a collection');
  await player.page.getByRole('heading', { name: 'Club final' }).waitFor();
  await pressAll(player, 'Add a chapter');
  await chooseFile(player, asFile(game.repeat(2)));
  await player.sees('it holds 2 games, and the collection has room for 1');
  await chooseFile(player, asFile('1. e2-e4 *'));
  await player.sees(/^Not opened: .*line 1/);
  await chooseFile(player, asFile(game));
  await player.sees('64 chapters');
  await pressAll(player, 'Add a chapter');
  await player.sees('A collection has at most 64 chapters.');
  await pressAll(player, 'Close', 'Delete collection', 'Delete');
  await player.sees('Put games, positions and exercises in order');
  assert.deepEqual(await player.bodies('chapter'), {});
});

async function publishSample(author) {
  await openFile(author, SAMPLE);
  await pressAll(author, 'Publish at a link');
  await author.sees('Its games also show these names: Soa, Rabe.');
  await pressAll(author, 'Publish');
}

const linkOf = async ({ page }) => (await page.locator('.address').textContent()).split('/').at(-1);

test('a teacher embeds and sets a collection without its names, and is warned before ending it', async (t) => {
  const made = await makeClass(site.server, ['Soa', 'Koto']);
  const teacher = await site.openAs(t, made.teacher, at('study'));
  const { page } = teacher;
  const names = /Soa|Rabe/;
  assert.match(SAMPLE, names);
  await openFile(teacher, SAMPLE);
  await lists(teacher, 'The vakiloha', 'Stop in time', 'Chapter 3');
  const own = page.url();
  const embedded = async () => {
    await pressAll(teacher, 'Put in a web page');
    await teacher.sees('The players’ names are left out');
    const shown = await page.locator('dialog textarea').inputValue();
    assert.match(shown, /vakiloha/);
    await pressAll(teacher, 'Close');
    return shown;
  };
  assert.doesNotMatch(await embedded(), names);
  await page.route('**/api/classes', (route) => route.abort(), { times: 1 });
  assert.doesNotMatch(await embedded(), names);

  await page.goto(at(`you/class/${made.id}/work`).url);
  await pressAll(teacher, 'Set work');
  await page.getByRole('radio', { name: /collection/i }).check();
  await pressAll(teacher, 'Set it');
  await page.locator('dialog').waitFor({ state: 'detached' });
  const [{ collection }] = (await seeClass(site.server, made)).work;
  const { record } = await granted(call(site.server, `collections/${collection}`));
  assert.equal(record, SAMPLE.replace(/^\[(White|Black|Event) .*\n/gm, ''));

  await page.goto(own);
  await pressAll(teacher, 'Delete collection');
  await teacher.sees('It is set as work for CM2.');
  await pressAll(teacher, 'Cancel', 'Its link');
  await teacher.sees('The link shows the collection as it is now.');
  await pressAll(teacher, 'Withdraw');
  await teacher.sees('It is set as work for CM2.');
});

test('a link is published once through a lost answer, updated, read offline and withdrawn', async (t) => {
  const url = insecure(site.server.url);
  const author = await site.open(t, { url: `${url}#/study` });
  let lost;
  await author.page.route(
    '**/api/collections',
    async (route) => {
      const key = (await route.request().headerValue('authorization')).split(' ')[1];
      lost = await granted(call(site.server, 'collections', route.request().postDataJSON(), key));
      await route.abort();
    },
    { times: 1 },
  );
  await publishSample(author);
  await author.page.locator('dialog input').fill('Noro');
  await author.press(author.page.locator('dialog .primary'));
  await author.sees('The server did not answer.');
  await pressAll(author, 'Publish');
  await author.sees('The link shows the collection as it is now.');
  assert.equal(await linkOf(author), lost.id);
  await author.assertAccessible();

  const reader = await site.open(t, { url: `${url}#/shared/${lost.id}` });
  await reader.sees('By Noro');
  await lists(reader, 'The vakiloha', 'Stop in time', 'Chapter 3');
  await pressAll(author, 'Close', 'Change: Chapter 3', 'Move up', 'Close', 'Its link');
  await author.sees('The link shows another version');
  await pressAll(author, 'Update the link');
  await author.sees('The link shows the collection as it is now.');

  await reader.page.route('**/api/collections/*', (route) => route.abort(), { times: 1 });
  await reader.page.reload();
  await reader.sees('this is the copy that you had');
  await lists(reader, 'The vakiloha', 'Stop in time', 'Chapter 3');
  await reader.page.reload();
  await lists(reader, 'The vakiloha', 'Chapter 2', 'Stop in time');
  await pressAll(reader, 'Make my own copy');
  await reader.button('Add a chapter').waitFor();

  // Nothing is deleted while its link could not be withdrawn.
  await author.page.route('**/api/collections/*/actions', (route) => route.abort(), { times: 1 });
  await pressAll(author, 'Close', 'Delete collection', 'Delete');
  await author.sees('The server did not answer.');
  await pressAll(author, 'Cancel', 'Its link', 'Withdraw', 'Withdraw');
  await author.sees('Withdrawn. The link no longer works.');
  await reader.page.goBack();
  await reader.sees('There is no collection at this link.');
  await reader.press(reader.section('Study'));
  await reader.sees('Openings');
  assert.deepEqual(await reader.page.locator('.stack b').allTextContents(), [TITLE]);
});

test('a copy from another site is kept', async (t) => {
  const player = await site.open(t, {
    ...at('shared/b8n2c5z1r6'),
    storage: JSON.parse(data('formats/documents-1-collection.json')),
  });
  await player.sees('This site has nothing at its link');
  await player.sees('1 of 1 solved');
});

test('a second device updates the same link, and is told when the host has hidden it', async (t) => {
  const server = await hallServer(t);
  const options = { url: `${server.url}#/study`, syncs: true };
  const player = await makePlayer(server, 'Lova');
  const first = await site.openAs(t, player, options);
  const linkIsSynced = first.page.waitForResponse(
    (answer) => answer.url().endsWith('/sync') && answer.request().postData().includes(player.id),
  );
  await Promise.all([publishSample(first), linkIsSynced]);
  const id = await linkOf(first);
  const device = await addDevice(server, player);
  const second = await site.openAs(t, device, options);
  await second.press(second.link(/Published/));
  await pressAll(second, 'Rename');
  await second.page.getByLabel('Title').fill('Lesona faharoa');
  await pressAll(second, 'Save', 'Its link', 'Update the link');
  await second.sees('The link shows the collection as it is now.');
  assert.equal((await granted(call(server, `collections/${id}`))).title, 'Lesona faharoa');

  host(server, 'hide', `collection/${id}`);
  await pressAll(second, 'Close', 'Its link');
  await second.sees('The link shows nothing now.');
  await pressAll(second, 'Publish');
  await second.sees('The host has hidden this collection');
  host(server, 'show', `collection/${id}`);

  // A device that can no longer withdraw the link can still be rid of its own copy.
  await granted(actAs(server, player, 'shut-out'));
  await pressAll(first, 'Withdraw', 'Withdraw');
  await pressAll(first, 'Cancel', 'Close', 'Delete collection');
  await first.sees('This device was shut out, so it cannot withdraw the link.');
  await pressAll(first, 'Delete');
  await first.sees('Put games, positions and exercises in order');
  await granted(call(server, `collections/${id}`));
  await pressAll(second, 'Close', 'Delete collection', 'Delete');
  await second.sees('Put games, positions and exercises in order');
  assert.equal((await call(server, `collections/${id}`)).status, 404);
});
