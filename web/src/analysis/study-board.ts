// What is on the analysis board: a main line and its variations. Each variation is kept whole, from
// the first turn, so that no tree is needed.

import { areTexts, isCount, isFields } from '../storage/checks';
import { Kept } from '../storage/kept';
import { Slot } from '../storage/slot';
import { type Result, SIDES, type Side } from '../wasm/constants';
import { isLine } from '../wasm/lines';
import type { Line } from '../wasm/types';

/** Past this many, the oldest variation makes way. */
const MAX_VARIATIONS = 200;

export interface StudyBoard {
  main: Line;
  variations: string[][];
  /** 0 is the main line, and 1 the first variation. */
  current: number;
  /** How many of its turns have been played. */
  at: number;
  flipped: boolean;
  /** One's own colour in a game that is being played elsewhere. */
  following?: Side | undefined;
  /** What the record said of the main line. */
  stated?: { result: Result; names: Partial<Record<Side, string>> } | undefined;
}

export const boardFor = (main: Line, at = main.turns.length): StudyBoard => ({
  main,
  variations: [],
  current: 0,
  at,
  flipped: false,
});

const boardSlotNamed = (name: string) =>
  new Slot<StudyBoard>(
    name,
    ({ main, variations, current, at, flipped, following, stated }) =>
      isLine(main) &&
      Array.isArray(variations) &&
      variations.every(areTexts) &&
      isCount(current) &&
      current <= variations.length &&
      isCount(at) &&
      typeof flipped === 'boolean' &&
      (following === undefined || SIDES.some((side) => side === following)) &&
      (stated === undefined ||
        (isFields(stated) &&
          typeof stated.result === 'string' &&
          isFields(stated.names) &&
          areTexts(Object.values(stated.names)))),
  );

export const boardSlot = boardSlotNamed('analysis');

/** The last board to be replaced that had any turns on it. */
export const previousSlot = boardSlotNamed('analysis-before');

export const EMPTY_BOARD = boardFor({ rules: 'traditional', start: '', turns: [] });
export const studyBoard = new Kept(boardSlot, EMPTY_BOARD);

export const show = (board: StudyBoard) => void studyBoard.update(() => board);

export function replaceBoard(board: StudyBoard): void {
  const old = studyBoard.value;
  if (old.main.turns.length > 0 || old.main.start) previousSlot.write(old);
  show(board);
}

const allTurns = (board: StudyBoard) => [board.main.turns, ...board.variations];

export const currentTurns = (board: StudyBoard) => allTurns(board)[board.current] ?? [];

export const lineShown = (board: StudyBoard): Line => ({
  ...board.main,
  turns: currentTurns(board).slice(0, board.at),
});

const begins = (turns: string[], first: string[]) => first.every((turn, i) => turns[i] === turn);

/** The turns that have been tried as turn `index` of the current line, the main line's first. */
export function turnsTriedAt(board: StudyBoard, index: number): string[] {
  if (board.variations.length === 0) return board.main.turns.slice(index, index + 1);
  const before = currentTurns(board).slice(0, index);
  return [
    ...new Set(
      allTurns(board).flatMap((turns) =>
        begins(turns, before) ? turns.slice(index, index + 1) : [],
      ),
    ),
  ];
}

/** Follows a line that has this turn, lengthens the current one, or else starts a variation. */
export function withTurn(board: StudyBoard, turn: string): StudyBoard {
  const turns = [...lineShown(board).turns, turn];
  const moved = { ...board, at: turns.length };
  if (begins(currentTurns(board), turns)) return moved;
  const known = allTurns(board).findIndex((other) => begins(other, turns));
  if (known >= 0) return { ...moved, current: known };
  if (
    board.at < currentTurns(board).length ||
    (board.current === 0 && board.stated && board.stated.result !== '*')
  ) {
    const variations = [...board.variations, turns].slice(-MAX_VARIATIONS);
    return { ...moved, variations, current: variations.length };
  }
  return board.current === 0
    ? { ...moved, main: { ...board.main, turns } }
    : {
        ...moved,
        variations: board.variations.map((old, i) => (i === board.current - 1 ? turns : old)),
      };
}

/** Goes to where the current variation left it. */
export function backOnMainLine(board: StudyBoard): StudyBoard {
  const parting = lineShown(board).turns.findIndex((turn, i) => board.main.turns[i] !== turn);
  return { ...board, current: 0, at: parting < 0 ? board.at : parting };
}

export const withoutVariation = (board: StudyBoard): StudyBoard => ({
  ...backOnMainLine(board),
  variations: board.variations.filter((_, i) => i !== board.current - 1),
});

/** The old main line becomes a variation. */
export const withVariationAsMain = (board: StudyBoard): StudyBoard => ({
  ...board,
  main: { ...board.main, turns: currentTurns(board) },
  variations: board.variations.map((turns, i) =>
    i === board.current - 1 ? board.main.turns : turns,
  ),
  current: 0,
  stated: undefined,
});
