// What is on the analysis board: a main line and its variations. Each variation is kept whole, from
// the first turn, so that no tree is needed. What is said of a turn is kept by its path, and so
// stays with it whichever line is the main one.

import { keyOf } from '../../core/lines';
import type { Result, Side } from '../../terms/constants';
import type { LinkedGame, Remark, Tag } from '../../terms/study-types';
import type { Line } from '../../terms/types';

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
  /** The key of the line that a link put here. */
  link?: string | undefined;
  /** The result that the record gave, and the line that it gave it for. */
  ending?: { path: string; result: Result } | undefined;
  tags: Tag[];
  /** By path. The empty one is the first position's. */
  remarks: Record<string, Remark>;
}

/** Names the last of these turns. */
export const pathOf = (turns: string[]) => turns.join(' ');

export const boardFor = (main: Line): StudyBoard => ({
  main,
  variations: [],
  current: 0,
  at: main.turns.length,
  flipped: false,
  tags: [],
  remarks: {},
});

export const EMPTY_BOARD = boardFor({ rules: 'traditional', start: '', turns: [] });

export const endingOf = ({ line, result }: LinkedGame) =>
  result === '*' ? undefined : { path: pathOf(line.turns), result };

export const boardOfLink = (game: LinkedGame): StudyBoard => ({
  ...boardFor(game.line),
  ending: endingOf(game),
  link: keyOf(game.line),
});

export const isUntouchedLink = (board: StudyBoard) =>
  board.link === keyOf(board.main) &&
  board.variations.length === 0 &&
  Object.keys(board.remarks).length === 0;

export const resultOf = ({ ending }: StudyBoard, turns: string[]): Result =>
  ending?.path === pathOf(turns) ? ending.result : '*';

export const playerOf = (board: StudyBoard, side: Side) =>
  board.tags.find(({ name }) => name.toLowerCase() === side)?.value;

const allTurns = (board: StudyBoard) => [board.main.turns, ...board.variations];

export const currentTurns = (board: StudyBoard) => allTurns(board)[board.current] ?? [];

export const currentLine = (board: StudyBoard): Line => ({
  ...board.main,
  turns: currentTurns(board),
});

export const lineShown = (board: StudyBoard): Line => ({
  ...board.main,
  turns: currentTurns(board).slice(0, board.at),
});

const begins = (turns: string[], first: string[]) => first.every((turn, i) => turns[i] === turn);

/** The board at the end of a link's game, if it holds that game or has grown from it. */
export function revisited(board: StudyBoard, game: LinkedGame): StudyBoard | undefined {
  const { line, result } = game;
  const stated = resultOf(board, line.turns);
  if (line.rules !== board.main.rules || line.start !== board.main.start) return undefined;
  if (result !== '*' && stated !== '*' && result !== stated) return undefined;
  const current = allTurns(board).findIndex(
    (turns) =>
      begins(turns, line.turns) &&
      (turns.length === line.turns.length || board.link === keyOf(line)),
  );
  return current < 0
    ? undefined
    : { ...board, current, at: line.turns.length, ending: board.ending ?? endingOf(game) };
}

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
function advanced(board: StudyBoard, turn: string): StudyBoard {
  const turns = [...lineShown(board).turns, turn];
  const moved = { ...board, at: turns.length };
  if (begins(currentTurns(board), turns)) return moved;
  const known = allTurns(board).findIndex((other) => begins(other, turns));
  if (known >= 0) return { ...moved, current: known };
  if (board.at < currentTurns(board).length || resultOf(board, currentTurns(board)) !== '*') {
    const variations = [...board.variations, turns];
    return { ...moved, variations, current: variations.length };
  }
  return board.current === 0
    ? { ...moved, main: { ...board.main, turns } }
    : {
        ...moved,
        variations: board.variations.map((old, i) => (i === board.current - 1 ? turns : old)),
      };
}

/** In a game that is being followed, another turn corrects a slip, and so becomes the game. */
export function withTurn(board: StudyBoard, turn: string): StudyBoard {
  const next = advanced(board, turn);
  return board.following ? withVariationAsMain(next) : next;
}

/** Goes to where the current variation left it. */
export function backOnMainLine(board: StudyBoard): StudyBoard {
  const parting = lineShown(board).turns.findIndex((turn, i) => board.main.turns[i] !== turn);
  return { ...board, current: 0, at: parting < 0 ? board.at : parting };
}

/** What was said of turns that no other line has goes with it. */
export function withoutVariation(board: StudyBoard): StudyBoard {
  const rest = {
    ...backOnMainLine(board),
    variations: board.variations.filter((_, i) => i !== board.current - 1),
  };
  const paths = allTurns(rest).map((turns) => `${pathOf(turns)} `);
  const remains = (path: string) => !path || paths.some((whole) => whole.startsWith(`${path} `));
  return {
    ...rest,
    ending: board.ending && remains(board.ending.path) ? board.ending : undefined,
    remarks: Object.fromEntries(Object.entries(board.remarks).filter(([path]) => remains(path))),
  };
}

/** The old main line becomes a variation. */
export const withVariationAsMain = (board: StudyBoard): StudyBoard => ({
  ...board,
  main: currentLine(board),
  variations: board.variations.map((turns, i) =>
    i === board.current - 1 ? board.main.turns : turns,
  ),
  current: 0,
});

const NO_REMARK: Remark = { mark: '', comment: '' };

/** On the last of these turns. With none, it is on the first position. */
export const remarkOn = (board: StudyBoard, turns: string[]) =>
  board.remarks[pathOf(turns)] ?? NO_REMARK;

/** Replaces the one on the turn that is shown. An empty one is not kept. */
export function withRemark(board: StudyBoard, remark: Remark): StudyBoard {
  const path = pathOf(lineShown(board).turns);
  const { [path]: _, ...others } = board.remarks;
  return {
    ...board,
    remarks: remark.mark || remark.comment ? { ...others, [path]: remark } : others,
  };
}

/** For each other turn that was tried as turn `index`, the first line that has it. */
export function alternativesAt(board: StudyBoard, index: number) {
  const turns = currentTurns(board);
  return turnsTriedAt(board, index)
    .filter((turn) => turn !== turns[index])
    .map((turn) => {
      const path = [...turns.slice(0, index), turn];
      const current = allTurns(board).findIndex((other) => begins(other, path));
      return { ...board, current, at: index + 1 };
    });
}
