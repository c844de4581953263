// Collections without a browser: their file, their merging, their exercises and their progress.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openTab, Storage } from '../support/device.js';
import { data } from '../support/program.js';
import { picker } from '../support/random-bodies.js';
import { importSource, importWithStudy, startGameWasm, startStudyWasm } from '../support/source.js';

const [studyWasm, gameWasm] = [await startStudyWasm(), await startGameWasm()];
const { PENS, joinComment, splitComment, withShapeToggled } = await importSource('data/shapes.ts');
const boards = await importSource('data/documents/study-board.ts');
const { answerTo, markTry, startOf } = await importWithStudy(
  'screens/collection/solution.ts',
  studyWasm,
);
const page = await openTab();

const SAMPLE = data('formats/collection-1.fgn');
const read = (record) => page.readCollection(record).contents;
const boardOf = (record) => read(record).chapters[0].board;

test('a comment holds arrows and points as PGN does, and keeps its words exactly', () => {
  assert.deepEqual(splitComment('[%csl Ge3] [%cal Re2e3, Ba1a2] Look [%clk 0:01] [%cal Gz9]'), {
    text: 'Look [%clk 0:01] [%cal Gz9]',
    arrows: [
      { pen: 'R', from: 'e2', to: 'e3' },
      { pen: 'B', from: 'a1', to: 'a2' },
    ],
    points: [{ pen: 'G', point: 'e3' }],
  });
  assert.deepEqual(splitComment('Hi\u00a0[%csl\u00a0Ge3]'), splitComment('Hi [%csl Ge3]'));
  const none = { arrows: [], points: [] };
  const drawn = withShapeToggled(withShapeToggled(none, 'G', 'e2', 'e3'), 'Y', 'a1', 'a1');
  assert.equal(joinComment({ ...drawn, text: 'Hi' }), 'Hi [%csl Ya1][%cal Ge2e3]');
  for (const text of ['', ' ', 'half a word ', '\n', ' a\n\n'])
    assert.deepEqual(splitComment(joinComment({ ...drawn, text })), { ...drawn, text });
  assert.deepEqual(withShapeToggled(drawn, 'R', 'e2', 'e3').arrows, [
    { pen: 'R', from: 'e2', to: 'e3' },
  ]);
  assert.deepEqual(
    withShapeToggled(withShapeToggled(drawn, 'G', 'e2', 'e3'), 'Y', 'a1', 'a1'),
    none,
  );
});

test('typed text is tidied to what a file keeps, and an older comment when it joins a chapter', () => {
  const typed = ' \u200eAkory \t anao?\x07 \r\n\n\n {Tsara}\u2028👩‍👧\u00a0! ';
  const tidy = 'Akory anao?\n\n{Tsara}\n👩‍👧\u00a0!';
  assert.equal(page.tidyText(typed), tidy);
  assert.equal(page.tidyTitle(typed), 'Akory anao? {Tsara} 👩‍👧 !');
  const old = boards.withRemark(boards.boardFor(), [], { comment: `${typed} [%cal Ga1a2]` });
  const record = page.recordOf({ title: '', chapters: [page.newChapter(old)] });
  assert.equal(boardOf(record).remarks[''].comment, `${tidy} [%cal Ga1a2]`);
});

test('the sample file opens whole, and is written back byte for byte', () => {
  const { title, chapters } = read(SAMPLE);
  assert.equal(title, 'Lesona "voalohany"');
  assert.deepEqual(
    chapters.map(({ board, ...heading }) => heading),
    [
      { id: 'opening', name: 'The vakiloha', solver: null, reversed: false },
      { id: 'stop', name: 'Stop in time', solver: 'white', reversed: false },
      { id: 'dimy', name: '', solver: null, reversed: true },
    ],
  );
  assert.equal(
    chapters[0].board.remarks[''].comment,
    'White has five first turns.\nThis is the {oldest}. [%cal Ge2e3,Rd2e3]',
  );
  assert.equal(page.recordOf({ title, chapters }), SAMPLE);
});

const WORDS = [
  ...'{ } {} ( ) [ ] " \\ \\" “ ” ; % * 1-0 e2-e3A 2. $1 ?! <b> &amp; Hélène œ 石 مرحبا 🙂 👩‍👧 ½'.split(
    ' ',
  ),
  '[Event "x"]',
  '(;GM[1])',
  'a'.repeat(90),
  ...[
    '\u200e',
    '\u202e',
    '\0',
    '\x1b[0m',
    '\ud83d',
    '\u00a0',
    '\ufeff',
    '\ufffd',
    'Ã©',
    '[%',
    '[%clk 1]',
  ],
];

function randomContents(pick) {
  const some = (counts, make) => Array.from({ length: pick(counts) }, make);
  const phrase = (gaps) =>
    some([1, 2, 5, 20], (_, i) => (i > 0 ? pick(gaps) : '') + pick(WORDS)).join('');
  function randomBoard() {
    const rules = pick(['traditional', 'house', 'dimy', 'telo', 'vela-black']);
    let board = boards.boardFor({ rules, start: '', turns: [] });
    for (let left = pick([0, 1, 8, 25]); left >= 0; left--) {
      const line = boards.lineShown(board);
      const { position, outcome } = studyWasm.view(line);
      const points = gameWasm.geometry(rules).points.map(({ name }) => name);
      const drawn = some([0, 0, 1, 3], () => [pick(PENS), pick(points), pick(points)]).reduce(
        (shapes, shape) => withShapeToggled(shapes, ...shape),
        { arrows: [], points: [] },
      );
      const text = pick([
        '',
        page.tidyText(phrase([' ', ' ', '', '\n', '\n\n', ' \t ', '\r\n \n\n', '\u2028'])),
      ]);
      board = boards.withRemark(board, line.turns, {
        mark: board.at > 0 ? pick(['', '', '!', '?!', '??']) : '',
        comment: joinComment({ ...drawn, text }),
      });
      if (outcome.result === '*')
        board = boards.withTurn(board, pick(gameWasm.survey(rules, position).turns).text);
      board = { ...board, at: Math.max(0, board.at - pick([0, 0, 0, 1, 3])) };
    }
    const tags = some([0, 1], () => ({ name: 'White', value: page.tidyTitle(phrase([' '])) }));
    return { ...page.partOf(board, pick(page.PARTS)), tags };
  }
  return {
    title: page.tidyTitle(phrase([' ', '\t', '\n'])),
    chapters: some([1, 2, 4], (_, i) => ({
      id: `c${i}`,
      name: page.tidyTitle(pick(['', phrase([' ', ''])])),
      solver: pick([null, 'white', 'black']),
      reversed: pick([true, false]),
      board: randomBoard(),
    })),
  };
}

test('any collection reads back the same from its file', () => {
  // A record has no order of variations but the tree's, and always gives a result that the board shows.
  const meaningOf = ({ title, chapters }) => ({
    title,
    chapters: chapters.map(({ board: { main, variations, remarks, tags }, ...heading }) => ({
      ...heading,
      ...{ remarks, tags, turns: main.turns, rules: main.rules },
      start: studyWasm.view({ ...main, turns: [] }).position,
      variations: variations.map(String).sort(),
    })),
  });
  for (let seed = 1; seed <= Number(process.env.COLLECTION_SEEDS ?? 30); seed++) {
    const contents = randomContents(picker(seed));
    const record = page.recordOf(contents);
    assert.deepEqual(meaningOf(read(record)), meaningOf(contents), `seed ${seed}`);
    assert.equal(page.recordOf(read(record)), record, `seed ${seed}`);
  }
});

test('games with no id, or with one that is taken or unsafe, get the same ids at each reading', () => {
  const record = '[ChapterId "a"] *\n[ChapterId "a"] *\n[ChapterId "x/y.z"] *\n[Event "?"] *';
  const ids = read(record).chapters.map(({ id }) => id);
  assert.equal(new Set(ids).size, 4);
  for (const id of ids) assert.match(id, /^[\w-]+$/);
  assert.deepEqual(
    read(record).chapters.map(({ id }) => id),
    ids,
  );
});

test('a part of a board keeps the notes that follow its first position, and no others', () => {
  const board = { ...boards.atEndOf(read(SAMPLE).chapters[0].board), at: 1 };
  const start = studyWasm.view(boards.lineShown(board)).position;
  const remarks = { '': { mark: '', comment: 'It takes two stones. [%csl Be4,Ye5]' } };
  const rest = { variations: [], remarks, ending: undefined };
  assert.deepEqual(page.partOf(board, 'onward'), {
    ...rest,
    main: { rules: 'traditional', start, turns: ['f4-e5W'] },
    tags: board.tags,
  });
  assert.deepEqual(page.partOf(board, 'position'), {
    ...rest,
    main: { rules: 'traditional', start, turns: [] },
    tags: [],
  });
});

/** Two devices that have the sample. The second's clock is a minute ahead. */
async function twoDevices() {
  const tabs = [await openTab(), await openTab(new Storage(), 60_000)];
  const id = tabs[0].makeCollection(read(SAMPLE));
  async function meet() {
    for (const [from, to] of [tabs, [...tabs].reverse()])
      for (const { kind, documents } of from.own)
        await to.kind(kind.name).bringIn([...documents.values()]);
    assert.equal(tabs[0].work(), tabs[1].work());
    return tabs[0].ownCollection(id);
  }
  await meet();
  return { tabs, id, meet };
}

const comment = (tab, key, path, text) =>
  tab.chapters.change(key, (old) => ({
    ...old,
    remarks: { ...old.remarks, [path]: { mark: '', comment: text } },
  }));

test('two devices that order, add, name and delete apart lose none of it', async () => {
  const { tabs, id, meet } = await twoDevices();
  const [one, other] = tabs;
  const blank = (name) => [{ ...one.newChapter(boardOf('*')), id: name }];
  one.moveChapter(id, 'dimy', 0);
  one.addChapters(id, blank('early'));
  one.changeHeading(`${id}.opening`, 'name', 'Renamed');
  other.renameCollection(id, 'Later title');
  other.addChapters(id, blank('late'));
  other.changeHeading(`${id}.opening`, 'solver', 'black');
  other.chapters.remove(`${id}.stop`);
  const { title, chapters } = await meet();
  assert.equal(title, 'Later title');
  assert.deepEqual(
    chapters.map((chapter) => chapter.id),
    ['dimy', 'opening', 'early', 'late'],
  );
  assert.deepEqual([chapters[1].name, chapters[1].solver], ['Renamed', 'black']);
  // Its clock is behind, but it has seen the title that it replaces.
  one.renameCollection(id, 'Last title');
  other.moveChapter(id, 'late', 0);
  assert.equal((await meet()).title, 'Last title');
});

test('drawings made apart are joined, and the words beside them are said once', async () => {
  const { tabs, id, meet } = await twoDevices();
  comment(tabs[0], `${id}.dimy`, '', 'Look. [%cal Ga1a2]');
  comment(tabs[1], `${id}.dimy`, '', 'Look. [%csl Rc3][%cal Bb1b2]');
  assert.equal(
    (await meet()).chapters[2].board.remarks[''].comment,
    'Look. [%csl Rc3][%cal Ga1a2,Bb1b2]',
  );
});

test('work on a chapter outlives the deletion of its collection elsewhere', async () => {
  const { tabs, id, meet } = await twoDevices();
  comment(tabs[0], `${id}.dimy`, '', 'New words');
  tabs[1].removeCollection(id);
  assert.equal(tabs[1].ownCollection(id), undefined);
  const { chapters } = await meet();
  assert.deepEqual(
    chapters.map(({ board }) => board.remarks[''].comment),
    ['New words'],
  );
});

test('an import brings back a lost drawing, and revives no old words', async () => {
  const { tabs, id, meet } = await twoDevices();
  comment(tabs[0], `${id}.dimy`, '', 'Tsraa [%cal Ga1a2]');
  const early = await tabs[0].writeBundle();
  comment(tabs[0], `${id}.dimy`, '', 'Tsara');
  await tabs[0].import(early);
  assert.equal((await meet()).chapters[2].board.remarks[''].comment, 'Tsara [%cal Ga1a2]');
});

test('another version of a file replaces a collection, and keeps its link and progress', async () => {
  const { tabs, id, meet } = await twoDevices();
  const [tab] = tabs;
  const link = { id: 'link', player: 'me' };
  tab.noteLink(id, link);
  tab.noteDone(`${id}.stop`, 'solved');
  const [opening, stop, dimy] = read(SAMPLE).chapters;
  const file = {
    title: 'Second edition',
    chapters: [{ ...dimy, id: 'new' }, stop, { ...opening, name: '', board: boardOf('d2-e3A *') }],
  };
  assert.ok(tab.isVersionOf(read(SAMPLE), file));
  assert.ok(!tab.isVersionOf(read(SAMPLE), { ...file, chapters: [stop] }));
  assert.ok(!tab.isVersionOf(file, { ...file, chapters: [{ ...dimy, id: 'stop' }] }));
  tab.replaceContents(id, file);
  const now = await meet();
  assert.equal(tab.recordOf(now), tab.recordOf(file));
  assert.deepEqual([now.link, tab.progressIn(id, tab.outlineOf(now)).done], [link, 1]);
});

test('an exercise takes the main line and variations marked good, and answers foreseen mistakes', () => {
  const marked = (board, solver, ...turns) => {
    const { mark, reply } = markTry(board, solver, { ...board.main, turns });
    return [mark, reply];
  };
  const { board } = read(SAMPLE).chapters[1];
  assert.deepEqual(marked(board, 'white', 'f3-f4A'), ['onward', 'g5-h5']);
  assert.deepEqual(marked(board, 'white', 'f3-f4A-e3W'), ['wrong', 'c1-d2A-c3A-b3W']);
  assert.deepEqual(marked(board, 'white', 'f3-f4A', 'g5-h5', 'f4-g3'), ['solved', undefined]);
  assert.deepEqual(marked(board, 'white', 'f3-f4A', 'g5-h5', 'd3-e3'), ['wrong', undefined]);
  assert.equal(answerTo(board, { ...board.main, turns: ['f3-f4A', 'g5-h5'] }), 'f4-g3');

  const several = boardOf('e2-e3A (d2-e3A! e5-f4A) (f2-e3A) f4-e5W *');
  assert.deepEqual(marked(several, 'white', 'd2-e3A'), ['solved', 'e5-f4A']);
  assert.deepEqual(marked(several, 'white', 'f2-e3A'), ['wrong', undefined]);
  assert.deepEqual(startOf(several, 'black').turns, ['e2-e3A']);
  assert.deepEqual(marked(several, 'black', 'e2-e3A', 'f4-e5W'), ['solved', undefined]);

  for (const [at, reply] of [
    [1, undefined],
    [2, 'g5-h5'],
  ]) {
    const ended = boards.withMainEndedHere({ ...boards.atEndOf(board), at });
    const kept = boardOf(page.recordOf({ title: '', chapters: [page.newChapter(ended)] }));
    assert.deepEqual(kept.remarks, board.remarks);
    assert.deepEqual(marked(kept, 'white', 'f3-f4A'), ['solved', reply]);
  }

  const twoWins = boardOf('[FEN "9/9/1WB1W4/9/9 w"] b3-a3W 1-0');
  assert.deepEqual(marked(twoWins, 'white', 'e3-d3A'), ['solved', undefined]);
});

test('progress counts solved exercises from any documents, or chapters read if it has none', async () => {
  const tab = await openTab();
  const done = async () =>
    tab.exercisesDone('p', (await page.readBundle(new Blob([await tab.writeBundle()]))).documents);
  const keep = (record) =>
    tab.publishedCopies.change('p', () => ({
      ...{ title: '', author: 'Soa', updated: 1, site: '', record },
      chapters: tab.outlineOf(read(record)),
    }));
  assert.deepEqual(await done(), { done: 0, of: 1 });
  keep(SAMPLE);
  tab.noteDone('p.stop', 'read');
  tab.noteDone('p.stop', { shown: 1 });
  tab.noteDone('other.stop', 'solved');
  assert.deepEqual(await done(), { done: 0, of: 1 });
  tab.noteDone('p.stop', 'solved');
  tab.noteDone('p.stop', 'read');
  assert.deepEqual(await done(), { done: 1, of: 1 });
  // An exercise in which its side has no turn could never be solved.
  keep('[ChapterId "stop"] [Exercise "Black"] e2-e3A *\n[Exercise "White"] *');
  assert.deepEqual(await done(), { done: 1, of: 2 });
});
