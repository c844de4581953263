// What is on the analysis board: a main line with its notes, and a reader's place in them.

import * as v from 'valibot';
import { keyOf, usualStart } from '../../core/lines';
import {
  type Line,
  type LinkedGame,
  RESULTS,
  type Remark,
  type Result,
  SIDES,
  type Side,
} from '../../terms';
import { joinComment, type SplitComment, splitComment } from '../shapes';
import { randomId } from '../store/collection';
import { COUNT } from '../store/document';
import { begins, branches, LINE, mergeNotes, NO_NOTES, NOTES, pathOf } from './notes';

export const BOARD = v.object({
  ...NOTES.entries,
  main: LINE,
  /** One's own colour in a game that is being played elsewhere. */
  following: v.optional(v.picklist(SIDES)),
  /** The key of the line that a link put here. */
  link: v.optional(v.string()),
  /** The result that the record gave, and the line that it gave it for. */
  ending: v.optional(v.object({ path: v.string(), result: v.picklist(RESULTS) })),
  tags: v.array(v.object({ name: v.string(), value: v.string() })),
});

export const STUDY_BOARD = v.object({
  ...BOARD.entries,
  /** Of the board's or the game's document, which there may not be yet. */
  id: v.string(),
  /** 0 is the main line, and 1 the first variation. */
  current: COUNT,
  /** How many of its turns have been played. */
  at: COUNT,
  flipped: v.boolean(),
});

export type Board = v.InferOutput<typeof BOARD>;
export type StudyBoard = v.InferOutput<typeof STUDY_BOARD>;

/** Without the reader's place, which is no part of the work. */
export const workOf = ({ id, current, at, flipped, ...work }: StudyBoard): Board => work;

/** If neither main line leads to the other, the earlier becomes a variation. */
export function mergeBoards(earlier: Board, later: Board): Board {
  const main = begins(earlier.main.turns, later.main.turns) ? earlier.main : later.main;
  const { variations, remarks } = mergeNotes(earlier, later);
  return {
    ...later,
    main,
    variations: branches([earlier.main.turns, ...variations], main.turns),
    remarks,
    ending: later.ending ?? earlier.ending,
  };
}

export const boardFor = (main: Line = usualStart('traditional')): StudyBoard => ({
  ...NO_NOTES,
  id: randomId(),
  main,
  current: 0,
  at: main.turns.length,
  flipped: false,
  tags: [],
});

/** A reader's place at the end of a board's main line. */
export const atEndOf = (board: Board, flipped = false): StudyBoard => ({
  ...boardFor(board.main),
  ...board,
  flipped,
});

export const endingOf = ({ line, result }: LinkedGame) =>
  result === '*' ? undefined : { path: pathOf(line.turns), result };

export const boardOfLink = (game: LinkedGame): StudyBoard => ({
  ...boardFor(game.line),
  ending: endingOf(game),
  link: keyOf(game.line),
});

export const resultOf = ({ ending }: Board, turns: string[]): Result =>
  ending?.path === pathOf(turns) ? ending.result : '*';

/** Names match in any letter case, as they do in the core. */
export const tagOf = ({ tags }: Pick<Board, 'tags'>, wanted: string) =>
  tags.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())?.value;

export const playerOf = (board: Board, side: Side) => tagOf(board, side);

/** A class's tournament has the class's name as its event. */
const NAMING_TAGS = [...SIDES, 'event'];

export const withoutNames = <Kind extends Board>(board: Kind): Kind => ({
  ...board,
  tags: board.tags.filter(({ name }) => !NAMING_TAGS.includes(name.toLowerCase())),
});

export const allTurns = (board: Board) => [board.main.turns, ...board.variations];

export const currentTurns = (board: StudyBoard) => allTurns(board)[board.current] ?? [];

export const currentLine = (board: StudyBoard): Line => ({
  ...board.main,
  turns: currentTurns(board),
});

export const lineShown = (board: StudyBoard): Line => ({
  ...board.main,
  turns: currentTurns(board).slice(0, board.at),
});

function turnsInCommon(turns: string[], others: string[]): number {
  const parting = turns.findIndex((turn, i) => others[i] !== turn);
  return parting < 0 ? turns.length : parting;
}

/** A board that may have changed elsewhere, as near as can be to the reader's place on it. */
export function placed(board: Board, place: StudyBoard): StudyBoard {
  const wanted = currentTurns(place);
  const lines = allTurns(board);
  const common = lines.map((turns) => turnsInCommon(wanted, turns));
  const most = Math.max(...common);
  const same = lines.findIndex((turns, i) => common[i] === wanted.length && turns.length === most);
  return {
    ...board,
    id: place.id,
    current: same < 0 ? common.indexOf(most) : same,
    at: Math.min(place.at, most),
    flipped: place.flipped,
  };
}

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

/** The turns that have been tried after these, the main line's first. */
export const triedAfter = (board: Board, before: string[]) => [
  ...new Set(
    allTurns(board).flatMap((turns) =>
      begins(turns, before) ? turns.slice(before.length, before.length + 1) : [],
    ),
  ),
];

/** Those that have been tried as turn `index` of the current line. */
export const turnsTriedAt = (board: StudyBoard, index: number) =>
  board.variations.length === 0
    ? board.main.turns.slice(index, index + 1)
    : triedAfter(board, currentTurns(board).slice(0, index));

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
export const backOnMainLine = (board: StudyBoard): StudyBoard => ({
  ...board,
  current: 0,
  at: turnsInCommon(lineShown(board).turns, board.main.turns),
});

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

/** Undoes `withoutVariation(before)`, and keeps what has been done since. */
export function withVariationBack(board: StudyBoard, before: StudyBoard): StudyBoard {
  const { remarks } = withoutVariation(before);
  const lost = Object.entries(before.remarks).filter(([path]) => !remarks[path]);
  const back = { variations: [currentTurns(before)], remarks: Object.fromEntries(lost) };
  const ending = board.ending ?? before.ending;
  return placed({ ...board, ...mergeNotes(board, back), ending }, before);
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

/** The turns after the position shown become a variation. */
export const withMainEndedHere = (board: StudyBoard): StudyBoard => ({
  ...board,
  main: lineShown(board),
  variations: branches([board.main.turns, ...board.variations], lineShown(board).turns),
  current: 0,
});

const NO_REMARK: Remark = { mark: '', comment: '' };

/** On the last of these turns. With none, it is on the first position. */
export const remarkOn = (board: Board, turns: string[]) =>
  board.remarks[pathOf(turns)] ?? NO_REMARK;

/** Changes the one on the last of these turns, which come back if they were deleted elsewhere. */
export function withRemark(board: StudyBoard, turns: string[], part: Partial<Remark>): StudyBoard {
  const { [pathOf(turns)]: old = NO_REMARK, ...others } = board.remarks;
  const remark = { ...old, ...part };
  const isThere = allTurns(board).some((line) => begins(line, turns));
  return {
    ...board,
    variations: isThere ? board.variations : [...board.variations, turns],
    remarks: remark.mark || remark.comment ? { ...others, [pathOf(turns)]: remark } : others,
  };
}

export const splitCommentOn = (board: Board, turns: string[]) =>
  splitComment(remarkOn(board, turns).comment);

/** Changes a comment's words or its drawing, and leaves the other. */
export const withCommentPart = (board: StudyBoard, turns: string[], part: Partial<SplitComment>) =>
  withRemark(board, turns, { comment: joinComment({ ...splitCommentOn(board, turns), ...part }) });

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
