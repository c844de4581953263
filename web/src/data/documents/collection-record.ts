// A collection as one file: an ordinary record of several games, whose tags carry the rest.
import { keyOf } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { type AnnotatedGame, type RulesName, SIDES, type Side } from '../../terms';
import { joinComment, spelledOut, splitComment } from '../shapes';
import { randomId } from '../store/collection';
import { hashOf } from '../store/document';
import { boardOfRecord, recordOfBoard } from './board-record';
import { type Chapter, type Contents, MAX_OPENED_CHAPTERS, tidyTitle } from './collections';
import { tidyText } from './notes';
import { atEndOf, type Board, tagOf, withoutNames, workOf } from './study-board';

const OWN_TAGS = ['collection', 'chapter', 'chapterid', 'exercise', 'orientation'];
const SIDE_NAMES: Record<Side, string> = { white: 'White', black: 'Black' };
const SAFE_ID = /^[\w-]{1,40}$/;

const withComments = (board: Board, change: (comment: string) => string): Board => ({
  ...board,
  remarks: Object.fromEntries(
    Object.entries(board.remarks).map(([path, { mark, comment }]) => [
      path,
      { mark, comment: change(comment) },
    ]),
  ),
});

function tidyComment(comment: string): string {
  const split = splitComment(comment);
  return joinComment({ ...split, text: tidyText(split.text) });
}

/** With its comments as a file keeps them, and without the tags that place it in a collection. */
const asPlainBoard = (board: Board): Board => ({
  ...withComments(board, tidyComment),
  tags: board.tags.filter(({ name }) => !OWN_TAGS.includes(name.toLowerCase())),
});

export const newChapter = (board: Board): Chapter => ({
  id: randomId(),
  name: '',
  solver: null,
  reversed: false,
  board: asPlainBoard(board),
});

function recordOfChapter(title: string, { id, name, solver, reversed, board }: Chapter): string {
  const own = {
    Collection: title,
    Chapter: name,
    ChapterId: id,
    Exercise: solver && SIDE_NAMES[solver],
    Orientation: reversed && SIDE_NAMES.black,
  };
  const plain = withComments(asPlainBoard(board), spelledOut);
  const tags = Object.entries(own).flatMap(([name, value]) => (value ? { name, value } : []));
  return recordOfBoard(atEndOf({ ...plain, tags: [...tags, ...plain.tags] }));
}

/** Throws the core's refusal. */
export const recordOf = ({ title, chapters }: Contents) =>
  chapters.map((chapter) => recordOfChapter(title, chapter)).join('\n');

export const namelessRecordOf = ({ title, chapters }: Contents) =>
  recordOf({
    title,
    chapters: chapters.map((one) => ({ ...one, board: withoutNames(one.board) })),
  });

/** `ids` has those of the chapters before it, and gains this one's. */
function chapterOf(game: AnnotatedGame, ids: Set<string>): Chapter {
  const board = workOf(boardOfRecord(game));
  const sideIn = (tag: string) =>
    SIDES.find((side) => side === tagOf(board, tag)?.trim().toLowerCase());
  const given = tagOf(board, 'ChapterId') ?? '';
  // Progress is kept by id, so a game that has none gets the same one each time it is read.
  let id = SAFE_ID.test(given) ? given : hashOf(keyOf(game.line));
  while (ids.has(id)) id = hashOf(id);
  ids.add(id);
  return {
    id,
    name: tidyTitle(tagOf(board, 'Chapter') ?? ''),
    solver: sideIn('Exercise') ?? null,
    reversed: sideIn('Orientation') === 'black',
    board: asPlainBoard(board),
  };
}

/**
 * Reads the first `most` games as chapters, and gives those games too. `count` is of all that the
 * record holds. Throws the core's refusal.
 */
export function readCollection(
  record: Uint8Array | string,
  rules: RulesName = 'traditional',
  most = MAX_OPENED_CHAPTERS,
) {
  const bytes = typeof record === 'string' ? new TextEncoder().encode(record) : record;
  const { first: games, games: count } = studyWasm.openGames(bytes, rules, most);
  const ids = new Set<string>();
  const contents: Contents = {
    title: tidyTitle(games.map((game) => tagOf(game, 'Collection')).find(Boolean) ?? ''),
    chapters: games.map((game) => chapterOf(game, ids)),
  };
  return { contents, games, count };
}
