// What must hold of every kind in the registry, and then what each kind's merge must keep.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { openTab, Storage } from '../support/device.js';
import { data } from '../support/program.js';
import { NUMBERS, picker, randomBody } from '../support/random-bodies.js';
import { importSource, startStudyWasm } from '../support/source.js';

const SEEDS = Array.from({ length: 40 }, (_, i) => i + 1);
const IDS = ['', 'a', '__proto__', 'constructor', 'a/b é'];

const studyWasm = await startStudyWasm();
const { COLLECTIONS, bodyOf, canonical, edited, mergeDocuments } = await openTab();
const sample = (name) => JSON.parse(data(`formats/${name}.json`));

/** Three devices with wrong clocks edit, delete and meet. `last` has what nobody went on from. */
function history(kind, pick) {
  const devices = ['a', 'b', 'c'].map((name) => ({ name, known: [] }));
  const copies = [];
  const last = new Set();
  for (let step = 0; step < 12; step++) {
    const [device, other] = [pick(devices), pick(devices)];
    if (other.document && pick([true, false, false])) {
      device.document = mergeDocuments(device.document, other.document);
      device.known.push(...other.known);
    } else {
      const body = pick([true, true, false]) ? randomBody(kind.schema, pick) : undefined;
      device.document = edited(kind, 'id', device.document, device.name, body, pick(NUMBERS));
      for (const edit of device.known) last.delete(edit);
      device.known.push(...device.document.edits);
      last.add(device.document.edits[0]);
    }
    copies.push(device.document);
  }
  return { copies, last: [...last] };
}

const mergeAll = (copies) => copies.reduce(mergeDocuments);

for (const { kind } of COLLECTIONS) {
  test(`${kind.name}: copies merge alike in any order and however often, and lose no edit`, () => {
    for (const seed of SEEDS) {
      const pick = picker(seed);
      const { copies, last } = history(kind, pick);
      const merged = mergeAll(copies);
      const shuffled = copies
        .map((copy) => [pick(SEEDS), copy])
        .sort(([a], [b]) => a - b)
        .map(([, copy]) => copy);
      const halves = [mergeAll(shuffled.slice(5)), mergeAll(shuffled.slice(0, 5))];
      const body = bodyOf(kind, merged);
      for (const others of [shuffled, halves, [...shuffled, merged, ...copies]]) {
        assert.deepEqual(mergeAll(others), merged, `seed ${seed}`);
        assert.deepEqual(bodyOf(kind, mergeAll(others)), body, `seed ${seed}`);
      }
      assert.deepEqual(merged.edits.map(canonical).sort(), last.map(canonical).sort());
      if (last.some((edit) => edit.body !== null)) v.assert(kind.schema, body);
    }
  });

  test(`${kind.name}: a change outlasts a race with another tab, and full storage`, async () => {
    const pick = picker(1);
    const storage = new Storage();
    const [one, other] = [await openTab(storage), await openTab(storage)];
    const change = (tab, id) => {
      tab.kind(kind.name).change(id, () => randomBody(kind.schema, pick));
      return tab.kind(kind.name).documents.get(id).edits;
    };
    const raced = change(one, 'raced');
    // The other tab has not yet been shown that write.
    for (const key of Object.keys(storage)) storage.removeItem(key);
    raced.push(...change(other, 'raced'));
    await one.hear();
    storage.failAfter(0);
    const refused = change(one, '__proto__');
    await one.hear();
    assert.deepEqual(one.notices.value, ['notKept']);
    storage.failAfter(Number.POSITIVE_INFINITY);
    await one.retry();
    assert.deepEqual(one.notices.value, []);
    const { documents } = (await openTab(storage)).kind(kind.name);
    for (const [id, edits] of [
      ['raced', raced],
      ['__proto__', refused],
    ])
      for (const edit of edits)
        assert.ok(canonical(documents.get(id)).includes(canonical(edit)), id);
  });

  test(`${kind.name}: what is damaged is set aside, and what is newer is left alone`, async () => {
    const start = `fanorona.${kind.owner === 'player' ? 'first' : 'device'}/${kind.name}/`;
    const newer = JSON.stringify({ kind: kind.name, id: 'b', version: 99, edits: [] });
    const tab = await openTab(new Storage({ [`${start}a`]: '{"id":', [`${start}b`]: newer }));
    assert.deepEqual(tab.notices.value, ['damaged', 'newer']);
    assert.equal(
      tab.kind(kind.name).change('b', () => randomBody(kind.schema, picker(1))),
      false,
    );
    await tab.hear();
    assert.equal(tab.storage[`${start}b`], newer);
    assert.ok(Object.values(tab.storage).includes('{"id":'));
  });
}

test('an export imported into an empty profile equals its source, and undoes deletions', async () => {
  for (const seed of SEEDS.slice(0, 10)) {
    const pick = picker(seed);
    const [source, empty] = [await openTab(), await openTab()];
    for (const collection of source.own)
      for (const id of IDS) {
        const { copies } = history(collection.kind, pick);
        await collection.bringIn(copies.map((copy) => ({ ...copy, id })));
      }
    const exported = await source.writeBundle();
    const { counts, leftOut } = await empty.import(exported);
    assert.deepEqual(leftOut, []);
    assert.deepEqual(
      counts,
      source.own.map((one) => [one.kind.name, one.inUse().size]).filter(([, size]) => size),
    );
    assert.equal((await openTab(empty.storage)).work(), source.work(), `seed ${seed}`);
    assert.equal(await empty.writeBundle(), exported);
    assert.deepEqual((await empty.import(exported)).counts, []);
    for (const collection of empty.own) collection.remove(pick(IDS));
    await empty.import(exported);
    assert.equal(empty.work(), source.work(), `seed ${seed}`);
  }
});

test('every kind has a sample that opens', async () => {
  const tabs = await Promise.all(
    [
      'documents-1',
      'documents-1-class-cards',
      'documents-1-collection',
      'documents-1-mistake',
      'documents-1-run-result',
      'documents-1-class',
    ].map((name) => openTab(new Storage(sample(name)))),
  );
  const lacking = COLLECTIONS.map(({ kind }) => kind.name).filter((name) =>
    tabs.every((tab) => tab.kind(name).value.size === 0),
  );
  assert.deepEqual(lacking, []);
});

test('an import can name every kind, in every language', async () => {
  for (const language of ['en', 'fr', 'mg']) {
    const { kinds } = (await importSource(`messages/${language}/transfer.ts`)).transfer;
    for (const { kind } of COLLECTIONS)
      if (kind.owner === 'player') assert.ok(kinds[kind.name], `${kind.name} in ${language}`);
  }
});

const slots = (fields) =>
  new Storage(
    Object.fromEntries(
      Object.entries(fields).map(([name, slot]) => [
        `fanorona.${name}`,
        JSON.stringify({ version: 1, ...slot }),
      ]),
    ),
  );

test('an import keeps the drill, the further place, what is solved or done, and the better day', async () => {
  const missed = [{ id: '4201eb90', due: 5 }];
  const behind = {
    progress: {
      lessons: [],
      begun: { 'first-win': 1, rows: 1 },
      tried: ['4201eb90'],
      missed,
      rating: 950,
    },
    daily: { days: { '2026-01-04': { streak: 0, ended: true } } },
  };
  const ahead = {
    progress: {
      lessons: ['rows'],
      begun: { 'first-win': 3 },
      tried: ['0badf00d', '4201eb90'],
      missed: [],
      rating: 1100,
    },
    daily: { days: { '2026-01-04': { streak: 3, ended: true } } },
    drill: { ids: ['card'] },
  };
  for (const [own, other] of [
    [behind, ahead],
    [ahead, behind],
  ]) {
    const tab = await openTab(slots(own));
    await tab.import(await (await openTab(slots(other))).writeBundle());
    const { places, missed } = tab.progress.value;
    assert.deepEqual(Object.fromEntries(places), {
      rows: { done: true, next: 0 },
      'first-win': { done: false, next: 3 },
    });
    assert.deepEqual(missed, []);
    assert.equal(tab.ratingOf(tab.progress.value), 1100);
    assert.equal(tab.kind('daily').value.get('2026-01-04').streak, 3);
    assert.equal(tab.kind('card').value.get('card'), true);
  }
});

test('old progress gives the same rating and misses, and goes on as it would have', async () => {
  const missed = [
    { id: 'c', due: 7, fresh: false },
    { id: 'a', due: 7, fresh: true },
  ];
  const tab = await openTab(
    slots({ progress: { lessons: [], tried: ['b', 'a', 'c'], missed, rating: 1234 } }),
  );
  assert.deepEqual(
    tab.progress.value.missed.map(({ id, due, fresh }) => ({ id, due, fresh })),
    missed,
  );
  assert.equal(tab.ratingOf(tab.progress.value), 1234);
  const puzzle = studyWasm.dailyPuzzle(1);
  tab.noteAttempt(puzzle, false);
  assert.equal(tab.progress.value.missed.at(-1).due, 8);
  tab.noteAttempt(puzzle, true);
  assert.equal(tab.ratingOf(tab.progress.value), studyWasm.ratingAfter(puzzle.id, 1234, 3, false));
});

test('a run goes on in an empty profile, and no import takes a step back or ousts a run', async () => {
  const keys = ['fanorona.wins', 'fanorona.game'];
  const runOf = ({ storage }) => keys.map((key) => storage[key]);
  const tab = await openTab(new Storage(sample('browser-1')));
  const early = await tab.writeBundle();
  const other = await openTab();
  await other.import(early);
  assert.deepEqual(runOf(other), runOf(tab));

  const stepped = tab.storage['fanorona.game'].replace('e2A *', 'e2A 3. d1-e1 e2-f2 *');
  const another = stepped.replace('c0ffee02', 'c0ffee03');
  // It is played on, loses its resume point, is given up, and has another run in its place.
  for (const texts of [
    [tab.storage['fanorona.wins'], stepped],
    [tab.storage['fanorona.wins']],
    [],
    [undefined, another],
  ]) {
    for (const [i, key] of keys.entries()) tab.storage[key] = texts[i];
    await tab.import(early);
    assert.deepEqual(runOf(tab), [texts[0], texts[1]]);
    if (texts[1] !== stepped) continue;
    await other.import(await tab.writeBundle());
    assert.deepEqual(runOf(other), texts);
  }
  await other.import(await tab.writeBundle());
  assert.equal(other.storage['fanorona.game'], stepped);
});

test('the run in play is exported, though another device gave it up, and counts once in play', async () => {
  const tab = await openTab(new Storage(sample('browser-1')));
  const [other, third] = [await openTab(), await openTab()];
  await other.import(await tab.writeBundle());
  for (const key of ['fanorona.wins', 'fanorona.game']) other.storage.removeItem(key);
  const runsIn = async (into, from) =>
    new Map((await into.import(await from.writeBundle())).counts).get('run');
  assert.equal(await runsIn(tab, other), undefined);
  third.storage['fanorona.game'] = tab.storage['fanorona.game'].replace('c0ffee02', 'c0ffee03');
  assert.equal(await runsIn(third, tab), undefined);
  third.storage.removeItem('fanorona.game');
  assert.equal(await runsIn(third, tab), 1);
  assert.equal(third.storage['fanorona.wins'], tab.storage['fanorona.wins']);
  assert.equal(await runsIn(third, tab), undefined);
});

const BY_LINK = {
  opponent: { kind: 'friend', name: '' },
  player: 'white',
  record: '1. e2-e3A *',
  at: 0,
};

test('an import brings back notes, deletes none, and revives no typo', async () => {
  const said = (comment) => ({ mark: '', comment });
  const main = { rules: 'traditional', start: '', turns: ['e2-e3A'] };
  for (const [kind, bodyWith] of [
    ['game', (notes) => ({ ...BY_LINK, notes })],
    ['board', (notes) => ({ main, tags: [], ...notes })],
  ]) {
    const [tab, other] = [await openTab(), await openTab()];
    const write = (variations, remarks) =>
      tab.kind(kind).change('a', () => bodyWith({ variations, remarks }));
    write([['d2-e3A']], { '': said('Tsraa'), 'e2-e3A': said('Kept') });
    const early = await tab.writeBundle();
    await other.import(early);
    write([], { '': said('Tsara') });
    const whole = bodyWith({
      variations: [['d2-e3A']],
      remarks: { '': said('Tsara'), 'e2-e3A': said('Kept') },
    });
    for (const [into, file] of [
      [other, await tab.writeBundle()],
      [tab, early],
    ]) {
      assert.deepEqual((await into.import(file)).counts, [[kind, 1]]);
      assert.deepEqual(into.kind(kind).value.get('a'), whole);
      assert.deepEqual((await into.import(file)).counts, []);
    }
  }
});

test('an opponent’s export brings their turn, and takes neither seat nor side', async () => {
  const tabs = [await openTab(), await openTab()];
  const record = '1. e2-e3A f4-e5W *';
  const bodies = ['white', 'black'].map((side, i) => ({
    seat: { id: 'a', token: side, side },
    club: { id: 'a', token: side, name: 'Club', organises: i > 0, member: i, seenAt: i },
    game: { ...BY_LINK, player: side, ...(i > 0 && { record }) },
  }));
  for (const [i, tab] of tabs.entries())
    for (const [kind, body] of Object.entries(bodies[i])) tab.kind(kind).change('a', () => body);
  for (const [i, tab] of tabs.entries()) {
    const { counts } = await tab.import(await tabs[1 - i].writeBundle());
    assert.deepEqual(counts, i > 0 ? [] : [['game', 1]]);
    bodies[i].game.record = record;
    for (const [kind, body] of Object.entries(bodies[i]))
      assert.equal(canonical(tab.kind(kind).value.get('a')), canonical(body));
  }
});

test('an upgrade that is cut off at any write loses nothing', async () => {
  const old = Object.assign({}, ...['browser-1', 'daily-1', 'coach-1', 'study-1'].map(sample));
  const whole = await openTab(new Storage(old));
  for (let writes = 0; writes <= Object.keys(whole.storage).length; writes++) {
    const storage = new Storage(old);
    storage.failAfter(writes);
    await openTab(storage);
    storage.failAfter(Number.POSITIVE_INFINITY);
    const tab = await openTab(storage);
    assert.equal(tab.work(), whole.work(), `after ${writes} writes`);
    assert.deepEqual(tab.kind('settings').value, whole.kind('settings').value);
  }
});

test('a board on which an old tab goes on stays one board, with a date, and can be deleted', async () => {
  const old = JSON.parse(sample('profile-1').slots['fanorona.analysis']);
  const storage = new Storage();
  const boardsAfter = async (turns, at = 0) => {
    const main = { ...old.main, turns };
    const text = JSON.stringify({ ...old, main, variations: [], at });
    storage['fanorona.analysis'] = text;
    const boards = (await openTab(storage)).kind('board');
    assert.equal(storage['fanorona.analysis'], text);
    return boards;
  };
  await boardsAfter(['e2-e3A']);
  const boards = await boardsAfter(['e2-e3A', 'f4-e5W']);
  const [[id, { main }], ...others] = boards.value;
  assert.deepEqual([main.turns, others], [['e2-e3A', 'f4-e5W'], []]);
  assert.ok(Date.now() - boards.documents.get(id).edits[0].at < 60_000);
  boards.remove(id);
  assert.equal((await boardsAfter(main.turns, 1)).value.size, 0);
});

test('to undo a deletion keeps what has been done since', async () => {
  const games = (await openTab()).kind('game');
  const noted = (...variations) => ({ ...BY_LINK, notes: { variations, remarks: {} } });
  games.change('a', () => noted(['d2-e3A']));
  const undo = games.remove('a');
  games.change('a', () => noted(['f2-e3A']));
  undo();
  assert.deepEqual(games.value.get('a'), noted(['d2-e3A'], ['f2-e3A']));
});

test('of two copies of a game the further stands, and two continuations both survive', () => {
  const { kind } = COLLECTIONS.find(({ kind }) => kind.name === 'game');
  const game = (record, ended) => ({
    opponent: { kind: 'person' },
    player: 'white',
    record,
    at: 0,
    ended,
  });
  const begun = game('1. e2-e3A *');
  const inChain = game('[Chain "f4-e5W"]\n\n1. e2-e3A *');
  const further = game('1. e2-e3A f4-e5W-e4A *');
  const resigned = game('1. e2-e3A 1-0', '2026-12-25');
  const merged = (...copies) => canonical(copies.reduce(kind.merge));
  assert.equal(merged(further, begun, inChain), canonical(further));
  assert.equal(merged(resigned, begun), canonical(resigned));
  assert.equal(merged(resigned, further), canonical({ ...further, forks: [resigned] }));
  assert.equal(merged(further, resigned, begun), canonical({ ...resigned, forks: [further] }));
});
