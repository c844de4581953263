// Keeps the analysis board, and the one before it.
import { areTexts, type Fields, isCount, isFields } from '../../base/checks';
import { isLine } from '../../core/lines';
import { SIDES } from '../../terms/constants';
import type { LinkedGame } from '../../terms/study-types';
import { Kept } from './kept';
import { Slot } from './slot';
import {
  boardOfLink,
  EMPTY_BOARD,
  isUntouchedLink,
  pathOf,
  revisited,
  type StudyBoard,
} from './study-board';

const PLAYER_TAGS: Fields = { white: 'White', black: 'Black' };

/** Version 1 kept only a record's result and players. */
function withTags({ stated, ...board }: Fields): Fields {
  const { result = '*', names } = isFields(stated) ? stated : ({} as Fields);
  return {
    ...board,
    tags: Object.entries(isFields(names) ? names : {}).map(([side, value]) => ({
      name: PLAYER_TAGS[side],
      value,
    })),
    remarks: {},
    ending:
      result !== '*' && isLine(board.main) ? { path: pathOf(board.main.turns), result } : undefined,
  };
}

const hasTexts = (value: unknown, ...keys: string[]) =>
  isFields(value) && areTexts(keys.map((key) => value[key]));

const isBoard = (board: Fields) =>
  isLine(board.main) &&
  Array.isArray(board.variations) &&
  board.variations.every(areTexts) &&
  isCount(board.current) &&
  board.current <= board.variations.length &&
  isCount(board.at) &&
  typeof board.flipped === 'boolean' &&
  (board.following === undefined || SIDES.some((side) => side === board.following)) &&
  (board.link === undefined || typeof board.link === 'string') &&
  (board.ending === undefined || hasTexts(board.ending, 'path', 'result')) &&
  Array.isArray(board.tags) &&
  board.tags.every((tag) => hasTexts(tag, 'name', 'value')) &&
  isFields(board.remarks) &&
  Object.values(board.remarks).every((remark) => hasTexts(remark, 'mark', 'comment'));

export const boardSlot = new Slot<StudyBoard>('analysis', isBoard, [withTags]);

/** The last board to be replaced that had anything on it. */
export const previousSlot = new Slot<StudyBoard>('analysis-before', isBoard, [withTags]);

export const studyBoard = new Kept(boardSlot, EMPTY_BOARD);

export const show = (board: StudyBoard) => void studyBoard.update(() => board);

export function swapBoard(board: StudyBoard): void {
  const old = studyBoard.value;
  const added = old.variations.length + Object.keys(old.remarks).length;
  if (old.main.turns.length > 0 || old.main.start || added > 0) previousSlot.write(old);
  show(board);
}

/** A link can be opened again, so a board that is only a link never pushes out a person's work. */
export function replaceBoard(board: StudyBoard): void {
  const previous = previousSlot.read();
  if (isUntouchedLink(studyBoard.value) && previous && !isUntouchedLink(previous)) show(board);
  else swapBoard(board);
}

/** A game that is already on either board is shown there, with all that was added to it. */
export function openLinked(game: LinkedGame): void {
  const here = revisited(studyBoard.value, game);
  const previous = previousSlot.read();
  const before = previous && revisited(previous, game);
  if (here) show(here);
  else if (before) swapBoard(before);
  else replaceBoard(boardOfLink(game));
}
