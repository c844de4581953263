import assert from 'node:assert/strict';
import { test } from 'node:test';
import { data } from '../support/program.js';
import { importSource, importWithStudy, startStudyWasm } from '../support/source.js';

const studyWasm = await startStudyWasm();
const boards = await importSource('data/documents/study-board.ts');
const { boardOfRecord, recordOfBoard } = await importWithStudy(
  'data/documents/board-record.ts',
  studyWasm,
);

const opened = (text, index = 0) => studyWasm.openGame(Buffer.from(text), 'traditional', index);
const boardOf = (text) => boardOfRecord(opened(text).game);
const shared = (board, forEngine) => recordOfBoard(board, forEngine).replace(/\s+/g, ' ').trim();

const TAGS = '[Variant "Fanoron-Tsivy"] [White "Soa"] [Event "Final"]';
const RECORD = `${TAGS} [Result "0-1"] { first } 1. e2-e3A?! { why } ( 1. d2-e3A e5-f4A { so } ) 1... f4-e5W 0-1`;

test('a record comes back from the board whole, whichever line is made the main one', () => {
  const board = boardOf(RECORD);
  assert.equal(shared(board), RECORD);
  const promoted = boards.withVariationAsMain({ ...board, current: 1 });
  assert.equal(
    shared(promoted),
    `${TAGS} [Result "*"] { first } 1. d2-e3A ( 1. e2-e3A?! { why } 1... f4-e5W { 0-1 } ) 1... e5-f4A { so } *`,
  );
  assert.equal(shared(boards.withVariationAsMain({ ...promoted, current: 1 })), RECORD);
  assert.equal(
    shared(boards.withoutVariation({ ...promoted, current: 1 })),
    `${TAGS} [Result "*"] { first } 1. d2-e3A e5-f4A { so } *`,
  );
});

test('play past a stated result is a variation, and is shared as one', () => {
  const board = boards.withTurn(boardOf('e2-e3 1-0'), 'f4-e5W');
  assert.deepEqual(boardOf(shared(board)).variations, [['e2-e3A', 'f4-e5W']]);
});

test('a seed neither reaches the board nor leaves it', () => {
  const run = data('runs/run-of-3.fgn');
  const [, seed] = /Seed "(\w+)"/.exec(run);
  const board = boardOf(run);
  assert.ok(!JSON.stringify(board).includes(seed));
  assert.ok(!shared({ ...board, tags: [{ name: 'seed', value: seed }] }).includes(seed));
});

test('the export for Fanorona-Engine has its vela, its FEN and no escapes', () => {
  const board = boardOf('[Vela "Black"][FEN "B8/9/9/9/W8 b 3"][Club-name "a \\"b\\""] *');
  assert.equal(
    shared(board, true),
    `[Variant "Fanoron-Tsivy"] [Vela "Noirs"] [FEN "B8/9/9/9/W8 b 3 1"] [Club_name "a 'b'"] [Result "*"] *`,
  );
  assert.deepEqual(boardOf(shared(board, true)).main, board.main);
  assert.throws(() => shared(boardOf('[Variant "House"] *'), true), /house rules/);
});

test('a link finds its game on a board that holds it, or has grown from it', () => {
  const link = (turns) => studyWasm.readLink(`traditional/start/${turns}`);
  const board = boardOf(RECORD);
  assert.deepEqual(boards.revisited(board, link('e2-e3A.f4-e5W.0-1')), board);
  assert.deepEqual(boards.revisited(board, link('d2-e3A.e5-f4A')), { ...board, current: 1 });
  for (const other of ['e2-e3A', 'f2-e3A', 'e2-e3A.f4-e5W.1-0'])
    assert.equal(boards.revisited(board, link(other)), undefined);
  const grown = boards.withTurn(boards.boardOfLink(link('e2-e3A')), 'f4-e5W');
  assert.deepEqual(boards.revisited(grown, link('e2-e3A')), { ...grown, at: 1 });
});

test('in a followed game, a corrected slip becomes the game', () => {
  const board = boards.withTurn({ ...boardOf('e2-e3'), following: 'black', at: 0 }, 'd2-e3A');
  assert.deepEqual(
    [board.main.turns, board.variations, board.current],
    [['d2-e3A'], [['e2-e3A']], 0],
  );
});

test('the sound games of a record open, and a faulty one gives its fault', () => {
  const text = 'e2-e4 *\ne2-e3 *';
  const { game, games, faulty, firstFault } = opened(text, 1);
  assert.deepEqual([game.line.turns, games, faulty, firstFault.code], [['e2-e3A'], 2, 1, 'tooFar']);
  assert.deepEqual([opened(text).game, opened(text).fault], [undefined, firstFault]);
  assert.throws(() => opened(text, 2), /no game 3/);
});

test('a comment keeps its paragraphs through a record, however its lines are wrapped', () => {
  const long = 'teny '.repeat(40).trim();
  const comment = `${long}\n\n[Event "x"]\n\n1. d2-e3 1-0\n\n; end`;
  const written = (text) => boards.withRemark(boardOf(RECORD), ['d2-e3A'], { comment: text });
  const readBack = (record) => boardOf(record).remarks['d2-e3A'].comment;
  const record = recordOfBoard(written(comment));
  assert.equal(opened(record).games, 1);
  for (const end of ['\n', '\r\n']) assert.equal(readBack(record.replaceAll('\n', end)), comment);
  assert.equal(readBack(recordOfBoard(written('a\nb'))), 'a\n\nb');
  assert.equal(readBack(recordOfBoard(written('a\n\nb'), true)), 'a b');
});

test('boards that were edited apart keep every line, and both texts of a comment', () => {
  const one = boardOf('e2-e3 ! { Both.\n\nMine. } ( d2-e3 ) f4-e5W { Grows } *');
  const other = boardOf('e2-e3 ? { Both.\n\nYours. } ( d2-e3 e5-f4 ) ( f2-e3 { New } ) *');
  const { main, variations, remarks } = boards.mergeBoards(one, other);
  assert.deepEqual(main.turns, ['e2-e3A', 'f4-e5W']);
  assert.deepEqual(variations, [['d2-e3A', 'e5-f4A'], ['f2-e3A']]);
  assert.deepEqual(remarks, {
    'e2-e3A': { mark: '?', comment: 'Mine.\n\nBoth.\n\nYours.\n\n!' },
    'e2-e3A f4-e5W': { mark: '', comment: 'Grows' },
    'f2-e3A': { mark: '', comment: 'New' },
  });
  assert.deepEqual(boards.mergeBoards(boardOf('e2-e3 *'), boardOf('d2-e3 *')).variations, [
    ['e2-e3A'],
  ]);
});

test('a deleted variation comes back with its remarks, and no limit drops an old one', () => {
  const before = { ...boardOf(RECORD), current: 1 };
  assert.equal(shared(boards.withVariationBack(boards.withoutVariation(before), before)), RECORD);
  let board = before;
  for (let i = 0; i < 1500; i++) board = boards.withTurn({ ...board, at: 0 }, `turn${i}`);
  assert.deepEqual([board.variations.length, board.variations[0]], [1501, before.variations[0]]);
});
