import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, giveNames, playAgainst } from '../support/choices.js';
import { gameBefore, usePage, WINS } from '../support/player.js';
import { data, rows } from '../support/program.js';

const site = usePage();
const openAt = (t, hash, options) =>
  site.open(t, { url: `${site.server.url}#/analyse${hash}`, ...options });

/** The master rests in a hidden tab. Where a test has no use for it, that spares a whole core. */
const hideTab = (context) =>
  context.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));

const turnsOf = (player) => player.page.locator('.moves .turn').allTextContents();
const standsAt = (player, position) =>
  player.page.locator(`[data-position="${position}"]`).waitFor();

async function fromMenu(player, ...names) {
  for (const name of ['Menu', ...names]) await player.press(player.button(name));
}

/** Presses one of Study's tools, or opens a kept board by its name. */
async function fromStudy(player, name) {
  await player.press(player.section('Study'));
  await player.sees('Openings');
  if (typeof name === 'string') await player.press(player.button(name));
  else if (name) {
    await player.press(player.link(name));
    await player.page.locator('.analysis').waitFor();
  }
}

/** As a paste or a drop anywhere on the page. */
function bring(player, kind, text) {
  return player.page.evaluate(
    ([kind, text]) => {
      const data = new DataTransfer();
      if (kind === 'paste') data.setData('text', text);
      else data.items.add(new File([text], 'game.fgn'));
      const event =
        kind === 'paste'
          ? new ClipboardEvent(kind, { clipboardData: data, bubbles: true })
          : new DragEvent(kind, { dataTransfer: data, bubbles: true });
      document.body.dispatchEvent(event);
    },
    [kind, text],
  );
}

test('a variation leaves the main line alone, and both survive a reload', async (t) => {
  const player = await openAt(t, '/traditional/start/e2-e3A.f4-e5W');
  await player.page.locator('.suggestion').nth(2).waitFor();
  assert.equal(await player.page.locator('.best-lines li').count(), 3);
  await player.assertAccessible();
  await player.page.keyboard.press('Home');
  await player.step('d2', 'e3');
  await player.page.reload();
  await player.button('Main line').waitFor();
  assert.deepEqual(await turnsOf(player), ['d2-e3A']);
  await player.press(player.button('Main line'));
  await player.page.keyboard.press('ArrowRight');
  await player.press(player.button('Next turn'));
  assert.equal(await player.page.locator('.moves [aria-current]').textContent(), 'f4-e5W');
  await player.press(player.button('To the start'));
  await player.press(player.page.locator('.forks').getByText('d2-e3A'));
  await fromMenu(player, 'Delete variation');
  assert.deepEqual(await turnsOf(player), ['e2-e3A', 'f4-e5W']);
  assert.deepEqual(await player.page.locator('.forks button').allTextContents(), [
    'Restore variation',
  ]);
  await player.press(player.button('Restore variation'));
  assert.deepEqual(await turnsOf(player), ['d2-e3A']);
  await player.page.goto(`${site.server.url}#/analyse/dimy`);
  await fromStudy(player, /^e2-e3A f4-e5W.*1 variation/);
  assert.deepEqual(await turnsOf(player), ['e2-e3A', 'f4-e5W']);
});

test('a turn is typed as the page writes it, a step at each Enter', async (t) => {
  const player = await openAt(t, '/traditional/start');
  await player.page.getByLabel('Type a step').focus();
  await player.page.keyboard.type('d3-e3W\n');
  await player.sees('Black must capture');
  await player.page.keyboard.type('d4-d3A-c3A\n');
  await player.button('End turn').waitFor();
  assert.equal(await player.page.getByLabel('Type a step').inputValue(), 'd3-c3a');
  assert.deepEqual(await turnsOf(player), ['d3-e3W']);
});

test('a house ending is exact, and says when it is won on the count', async (t) => {
  const player = await openAt(t, '/house/B8_9_9_9_WWW6.w.297');
  await player.sees('White wins on the count');
});

test('the master stops when the tab is hidden, and five stones are exact', async (t) => {
  const spy = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.lastTask = message.task?.kind ?? 'none';
      post.call(this, message);
    };
  };
  const player = await openAt(t, '/traditional/B7B_9_9_1W1W1W3_9.w', {
    setUp: (context) => context.addInitScript(spy),
  });
  await player.sees('White wins, capture in 1');
  await player.page.goto(`${site.server.url}#/analyse/house`);
  await player.sees(/House · depth/);
  for (const [hidden, task] of [
    [true, 'none'],
    [false, 'analyse'],
  ]) {
    await player.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await player.page.waitForFunction((task) => window.lastTask === task, task);
  }
});

test('a record is opened or refused, from a file, a paste or a drop', async (t) => {
  const player = await openAt(t, '', { setUp: hideTab });
  await player.sees('No turns yet');
  // The wasm tests read every sample. These show that a file's bytes reach the reader undecoded.
  const samples = rows('records/expected.tsv');
  for (const name of ['utf-16.fgn', 'latin-1.fgn', 'illegal.fgn']) {
    const [, position, answer] = samples.find(([file]) => file === name);
    await bring(player, 'paste', '8B/9/9/9/W8 w');
    await standsAt(player, '8B/9/9/9/W8 w 0');
    await bring(player, 'paste', '?');
    await player.page.getByLabel('Choose a file').setInputFiles(`tests/data/records/${name}`);
    await (position === 'refused' ? player.sees(answer) : standsAt(player, position));
  }
  await player.assertAccessible();
  await bring(player, 'drop', data('records/boardspace.sgf'));
  await player.sees('kobaka lava');
  await bring(player, 'drop', data('records/faulty-branch.sgf'));
  await player.sees(/goes on as a comment.*line 4: turn 1, Black: e3 is not next to e5/);
  await player.assertAccessible();
  await player.press(player.button('Dismiss'));
  await player.sees('vakiloha');
  await bring(player, 'drop', ' '.repeat(17 << 20));
  await player.sees('at most 16 MiB');

  await bring(player, 'paste', `${WINS[0]}\n${gameBefore(WINS[1], 3)}`);
  await player.page.getByLabel('It holds 2 games').fill('2');
  await player.press(player.button('Open'));
  await player.sees('only once it is over');
  await player.page.getByLabel('It holds 2 games').fill('1');
  await player.press(player.button('Open'));
  await player.sees('All of Black’s stones are taken');
  await player.page.goto(`${site.server.url}#/analyse/traditional/start/e2-e4`);
  await player.sees(/does not hold a game: turn 1/);
});

test('a position is edited, and shared as a link, a record and a picture', async (t) => {
  const player = await site.open(t, {
    url: `${site.server.url}#/edit`,
    permissions: ['clipboard-read', 'clipboard-write'],
    setUp: hideTab,
  });
  await player.point('e3').click();
  await player.sees('more stones than a game begins with');
  await player.press(player.button('Clear'));
  await player.step('a1', 'c3');
  await player.page.getByRole('group', { name: 'Place' }).getByLabel('Black').check();
  await player.point('i5').click();
  await player.page.getByRole('group', { name: 'To move' }).getByLabel('Black').check();
  await player.press(player.button('Mirror'));
  await player.assertAccessible();
  await player.press(player.button('Analyse'));
  await standsAt(player, 'B8/9/6W2/9/8W b 0');
  await player.step('a5', 'a4');

  await fromMenu(player, 'Share');
  assert.match(
    await player.downloadFrom(player.button('Save record')),
    /\[FEN "B8.*1\.\.\. a5-a4 \*/s,
  );
  await player.press(player.button('Save picture'));
  assert.match(await player.downloadFrom(player.button('Position (PNG)')), /^.PNG.{20000}/s);
  await player.press(player.button('Close').first());
  await player.press(player.button('Link to game'));
  await player.sees('Copied');
  await player.assertAccessible();
  const url = await player.page.evaluate(() => navigator.clipboard.readText());
  await standsAt(await site.open(t, { url, setUp: hideTab }), '9/B8/6W2/9/8W w 1');
});

test('a game elsewhere is followed as Black, with Black moving first or second', async (t) => {
  const player = await openAt(t, '');
  for (const first of ['Black', 'White']) {
    await fromStudy(player, 'Follow a game');
    await player.page.getByRole('group', { name: 'Your colour' }).getByLabel('Black').check();
    await player.page.getByRole('group', { name: 'First to move' }).getByLabel(first).check();
    await player.press(player.button('Start'));
    await player.sees(first === 'Black' ? /Your best reply is \w\d-e3/ : 'Enter White’s turn');
  }
  assert.equal(await player.page.locator('.point').last().getAttribute('data-point'), 'a5');
  await player.step('e2', 'e3');
  await player.sees(/Your best reply is f4-e5W/);
  await player.press(player.page.locator('.best-lines button').first());
  await player.sees('Enter White’s turn');
});

test('a stored board keeps its names and variations through a review and other links', async (t) => {
  const storage = JSON.parse(data('formats/analysis-2.json'));
  const player = await openAt(t, '', { storage, setUp: hideTab });
  const players = player.page.locator('.record-players');
  await fromMenu(player);
  await player.page.getByRole('dialog').getByRole('link', { name: 'Review' }).click();
  await player.page.locator('main').getByRole('link', { name: 'Analyse' }).click();
  assert.equal(await players.textContent(), 'Soa0–1Black');
  for (const link of ['d3-e3W', 'f2-e3A']) {
    await bring(player, 'paste', `${site.server.url}#/analyse/traditional/start/${link}`);
    await player.page.locator('.moves').getByText(link).waitFor();
  }
  await fromStudy(player, /^Soa – Black/);
  await fromMenu(player, 'Share');
  await player.sees('A link leaves out names, comments and variations');
  assert.match(
    await player.downloadFrom(player.button('Save record')),
    /\[Event "Final"\].*\( 1\. d2-e3A!\? \{ havia \} \).*0-1/s,
  );

  await player.page.goto(`${site.server.url}#/edit`);
  await player.page.getByLabel('Rules').selectOption('house');
  await player.point('c3').click();
  await player.page.reload();
  await player.press(player.button('Analyse'));
  await standsAt(player, '8B/9/2W6/9/W8 w 0');
  await bring(player, 'paste', '4B/5/5/5/W4 b');
  await standsAt(player, '4B/5/5/5/W4 b 0');
});

const comment = (player) => player.page.getByLabel('Your comment');
const listed = (player) => player.page.locator('.kept-boards b').allTextContents();

test('a comment is kept as it is typed, on its own board, whatever else is opened', async (t) => {
  const player = await openAt(t, '/traditional/start/e2-e3A.f4-e5W', { setUp: hideTab });
  await player.press(player.button('Previous turn'));
  await fromStudy(player);
  assert.deepEqual(await listed(player), [], 'looking makes no board');
  await player.press(player.link(/^Analysis board Traditional · e2-e3A f4-e5W/));
  await player.press(player.button('Comment'));
  await player.page.keyboard.press('Tab');
  await comment(player).pressSequentially('One.');

  const other = await player.secondTab();
  await other.sees('One.');
  for (const name of ['Soa', 'Rabe', 'Soa']) {
    await bring(other, 'paste', `[White "${name}"] d2-e3 *`);
    await other.sees(name);
  }
  await comment(player).pressSequentially('\n\nTwo.');
  await player.page.keyboard.press('Escape');
  await other.press(other.button('To the start'));
  await player.page.reload();
  assert.equal(await player.page.locator('.comment').innerText(), 'One.\n\nTwo.');
  assert.equal(await player.page.locator('.moves [aria-current]').textContent(), 'e2-e3A');

  await fromStudy(other);
  const all = ['One.\n\nTwo.', 'Rabe – Black', 'Soa – Black'];
  assert.deepEqual(await listed(other), all);
  await other.assertAccessible();
  await other.press(other.button(/^Delete: One/));
  assert.deepEqual(await listed(other), all.slice(1));
  // A tab that still shows the board goes on with a new one, so Undo brings back the old one whole.
  await player.page.reload();
  await player.press(player.button('Comment'));
  await comment(player).fill('Three.');
  await other.button('Delete: Three.').waitFor();
  await other.press(other.button('Undo'));
  await other.page.reload();
  await other.page.locator('.kept-boards li').first().waitFor();
  assert.deepEqual((await listed(other)).sort(), [...all, 'Three.']);
});

test('a writer is told that storage is full, and the comment is kept once it is not', async (t) => {
  const player = await openAt(t, '/traditional/start/e2-e3A', { setUp: hideTab });
  await player.press(player.button('Comment'));
  await player.page.evaluate(() => {
    const [{ setItem }, { put }] = [Storage.prototype, IDBObjectStore.prototype];
    const refuse = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
    window.makeRoom = () => {
      Storage.prototype.setItem = setItem;
      IDBObjectStore.prototype.put = put;
    };
  });
  await comment(player).fill('Feno');
  await player.sees('Not saved', player.page.getByRole('dialog'));
  await player.page.evaluate(() => window.makeRoom());
  await player.sees('Saved as you type');
  await player.page.reload();
  await fromStudy(player);
  assert.deepEqual(await listed(player), ['Feno']);
});

test('a game keeps its names, notes and review, and its own turns', async (t) => {
  const url = `${site.server.url}#/play/from/traditional/9_9_2W1B4_9_9.w`;
  const player = await site.open(t, { url, setUp: hideTab });
  await choose(player, [], () => giveNames(player, 'Soa', 'Rabe'));
  await playAgainst(player, 'A friend here');
  await player.step('c3', 'd3');
  await player.press(player.link('Review'));
  await player.phase('reviewed');
  const review = player.page.url();
  await player.press(player.link('Analyse'));
  await player.press(player.button('Comment'));
  await comment(player).fill('Tsara');
  await player.page.keyboard.press('Escape');
  await fromMenu(player, 'Share');
  assert.match(
    await player.downloadFrom(player.button('Save record')),
    /\[White "Soa"\]\s\[Black "Rabe"\].*1\. c3-d3A \{ Tsara \} 1-0/s,
  );
  const [game, ...others] = Object.values(await player.bodies('game'));
  assert.deepEqual([others, await player.bodies('board')], [[], {}]);
  assert.equal(game.review, undefined);
  assert.deepEqual(game.notes, {
    variations: [],
    remarks: { 'c3-d3A': { mark: '', comment: 'Tsara' } },
  });

  // With no worker to make it again, only the kept review can be shown.
  await player.page.addInitScript(() => delete window.Worker);
  await player.page.goto(review);
  await player.page.reload();
  await player.phase('reviewed');

  // The review goes with the game, and what is then done on the board is not filed under it.
  await player.page.goto(`${site.server.url}#/history`);
  await player.press(player.page.locator('ol.entries').getByRole('button'));
  await player.sees('The game was deleted. The match was ended.');
  await player.page.goto(`${site.server.url}#/analyse`);
  await player.press(player.button('Comment'));
  await comment(player).fill('Later');
  assert.deepEqual(await player.bodies('review'), {});
  assert.match(Object.keys(await player.bodies('board')).join(), /^\w+$/);
});
