// What the last release stored with every slot in use, and what it exported, open whole.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choicesLine, choose } from '../support/choices.js';
import { usePage } from '../support/player.js';
import { data } from '../support/program.js';

const site = usePage();
const { slots, history } = JSON.parse(data('formats/profile-1.json'));

/** Runs in the page: adds games to History as the last release did. */
const addRows = (rows) =>
  new Promise((done) => {
    const request = indexedDB.open('fanorona', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('games', { keyPath: 'id' });
    request.onsuccess = () => {
      const transaction = request.result.transaction('games', 'readwrite');
      for (const row of rows) transaction.objectStore('games').put(row);
      transaction.oncomplete = () => done(request.result.close());
    };
  });

/** Runs in the page: what the last release would read. The run's keys are common to both. */
const oldData = (keys) =>
  new Promise((done) => {
    indexedDB.open('fanorona').onsuccess = ({ target: { result } }) => {
      result.transaction('games').objectStore('games').getAll().onsuccess = ({ target }) =>
        done([target.result, keys.map((key) => /\b(wins|game)$/.test(key) || localStorage[key])]);
      result.close();
    };
  });

/** A tab on the site that runs none of the page. It stands in for one of the last release. */
async function oldTab(t) {
  const url = `${site.server.url}licences.txt`;
  const old = await site.open(t, { url, storage: slots, timezoneId: 'UTC' });
  await old.page.evaluate(addRows, history);
  return old;
}

async function visit(player, address, text) {
  await player.page.goto(`${site.server.url}#/${address}`);
  await player.sees(text);
}

async function assertProgress(player) {
  await visit(player, 'puzzles', 'Your rating is 1014');
  await player.sees(/^3 of \d+ tried/);
  await player.sees('2 to try again');
  await visit(player, 'lessons/first-win', /Line 2 of/);
  await visit(player, 'progress', '2/8');
  await visit(player, 'history', 'Streak game 1');
  assert.equal((await player.bodies('daily'))['2026-01-04'].streak, 3);
  assert.equal((await player.bodies('profile'))[''].best, 3);
  const games = await player.bodies('game');
  for (const { id, record } of history) assert.equal(games[id].record, record);
}

async function assertWhole(player) {
  await assertProgress(player);
  const exported = await player.downloadFrom(player.button('Export all'));
  // A comment, a match's player, a game by link, a practice game, the daily run and the drill.
  for (const text of ['havia', 'Rabe', '0a1b2c3d', '20000000', '0000da12', 'BWBW1BWBW'])
    assert.ok(exported.includes(text), text);
  await visit(player, 'hall/device', 'Hélène');
  await visit(player, '', 'Best 3');
  await player.button('Approach ×2').waitFor();
  assert.equal(await player.page.locator('.notice').count(), 0);
}

async function bringIn(t, name) {
  const player = await site.open(t, { url: `${site.server.url}#/history`, timezoneId: 'UTC' });
  await player.page.getByLabel('Import').setInputFiles(`tests/data/formats/${name}`);
  await player.sees('Brought in');
  return player;
}

test('a profile opens whole after an upgrade that was cut off, beside an old tab', async (t) => {
  const old = await oldTab(t);
  const untouched = await old.page.evaluate(oldData, Object.keys(slots));
  const cutOff = await old.secondTab();
  await cutOff.page.addInitScript(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
  await visit(cutOff, 'history', 'cannot be kept');
  await cutOff.page.close();

  const player = await old.secondTab();
  await assertWhole(player);

  assert.deepEqual(await old.page.evaluate(oldData, Object.keys(slots)), untouched);

  // What is deleted here stays deleted, whatever else the old tab goes on to change.
  await visit(player, 'history', 'Streak game 1');
  await player.press(player.page.locator('li', { hasText: 'Streak game 1' }).getByRole('button'));
  await old.page.evaluate(() => {
    const put = (name, fields) =>
      localStorage.setItem(`fanorona.${name}`, JSON.stringify({ version: 1, ...fields }));
    put('profile', { best: 0, name: '', muted: false, introduced: true });
    put('progress', { lessons: [], tried: [], missed: [], beaten: [5] });
  });
  await old.page.evaluate(addRows, [
    { ...history[0], id: 'late', opponent: { kind: 'friend', name: 'Koto' } },
  ]);
  await player.page.evaluate(() => dispatchEvent(new Event('focus')));
  await visit(player, 'progress', '3/8');
  await player.page.reload();
  await visit(player, 'history', 'Koto');
  await visit(player, 'puzzles', 'Your rating is 1014');
  assert.ok(!Object.keys(await player.bodies('game')).some((id) => id.startsWith('streak-')));
  await visit(player, '', 'Best 3');

  // A month after the last change, the old copies go.
  await old.page.evaluate(() => localStorage.setItem('fanorona.taken', Date.now() - 31 * 864e5));
  await visit(player, 'history', 'Koto');
  await player.page.reload();
  await player.page.waitForFunction(() => !localStorage['fanorona.progress']);
  await visit(player, 'puzzles', 'Your rating is 1014');
});

test('new games start on the last release’s last set-up, until the player chooses another', async (t) => {
  const url = `${site.server.url}#/play/new`;
  const player = await site.open(t, { url, storage: JSON.parse(data('formats/study-1.json')) });
  await player.sees('Traditional · Black · 10+5', choicesLine(player));
  await choose(player, ['Dimy', 'White']);
  // An old tab goes on to a vela between two people.
  const oldTabPlays = (slot) => localStorage.setItem('fanorona.free', slot);
  await player.page.evaluate(oldTabPlays, slots['fanorona.free']);
  await player.page.reload();
  await player.sees('Dimy · White · 10+5', choicesLine(player));

  const inMatch = await site.open(t, { url, storage: slots });
  await inMatch.button('A friend here Soa – Rabe').waitFor();
  await inMatch.sees('Traditional · White · No clock', choicesLine(inMatch));
  await visit(inMatch, 'online/new', 'Either colour');
});

test('an export of version 1 opens whole, and the message says what came in', async (t) => {
  const player = await bringIn(t, 'export-1-whole.json');
  await player.sees(
    'Brought in: your name and best streak, 2 daily results, 3 lessons, 3 puzzles, 2 levels beaten, 3 days played, 3 games.',
  );
  await assertProgress(player);
});

test('the documents of version 1, and their export, open whole', async (t) => {
  await assertWhole(await bringIn(t, 'export-2.json'));
  const storage = JSON.parse(data('formats/documents-1.json'));
  await assertWhole(await site.open(t, { storage, timezoneId: 'UTC' }));
});

test('choices, a tried mistake and a game of the path open from storage, and from an export', async (t) => {
  const storage = JSON.parse(data('formats/documents-1-mistake.json'));
  const stored = await site.open(t, { storage, newcomer: true, timezoneId: 'UTC' });
  const imported = await bringIn(t, 'export-2-mistake.json');
  await imported.sees(/your choices for a new game, 1 mistake tried, .*1 kind of game played/);
  for (const player of [stored, imported]) {
    await player.page.clock.setFixedTime('2027-01-01T12:00Z');
    await visit(player, 'play/new', 'Vela, Black eats · Either colour · 3+2');
    await player.sees('Soa – Rabe');
    // The stored review finds the same mistake, which must not be set as a new one.
    await visit(player, 'learn', 'No more for today. The next comes back tomorrow.');
    await player.link('Play a game Done').waitFor();
    await player.page.clock.setFixedTime('2027-01-02T12:00Z');
    await visit(player, 'learn/mistakes', 'Here you played f3-f4A-e3W');
    assert.equal(await player.page.locator('.notice').count(), 0);
  }
  await visit(stored, 'you/settings', 'Speed of the stones');
  assert.ok(await stored.page.getByLabel('Fast').isChecked());
});

test('every address of the last release opens what it named, or the place that took it in', async (t) => {
  const player = await site.open(t);
  for (const [address, title, text] of [
    ['analyse/traditional/B7B_9_9_1W1W1W3_9.w.0', 'Analysis board', 'No turns yet'],
    ['analyse/traditional/start/e2-e3A.f4-e5W', 'Analysis board', 'f4-e5W'],
    ['link/0a1b2c3d/traditional/start/e2-e3A', 'Play by link', 'Friend'],
    ['play/from/dimy/start/c2-c3A', 'Play', 'Dimy · Black to move'],
    ['practise/3', 'Practice', 'Practice at 3'],
    ['home', 'Play', 'A friend here'],
    ['path', 'Learn', 'Your path'],
    ['more', 'Play', 'A friend here'],
    ['lessons', 'Learn', 'Your path'],
    ['progress', 'You', 'Best streak'],
    ['puzzles', 'Learn', 'Daily puzzle'],
    ['history', 'You', 'Export all'],
    ['tradition', 'Guide', 'kobaka lava'],
    ['explore/drill/house', 'Study', 'Openings'],
  ]) {
    await visit(player, address, text);
    assert.equal(await player.page.title(), `${title} · Fanorona`, address);
  }
});
