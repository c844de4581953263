// Marks a try at a chapter that is an exercise. The answer is its author's: the main line, and any
// variation in which the solver's turn is marked as good.
import { lineUntil, winnerOf } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { begins } from '../../data/documents/notes';
import { type Board, remarkOn, triedAfter } from '../../data/documents/study-board';
import type { Line, Marking, Side } from '../../terms';

const GOOD_MARKS = ['!', '!!'];

function rightAfter(board: Board, turns: string[]): string[] {
  const markOf = (turn: string) => remarkOn(board, [...turns, turn]).mark;
  const tried = triedAfter(board, turns);
  const isFirstRight = (turn: string) =>
    begins(board.main.turns, [...turns, turn]) || !markOf(turn).startsWith('?');
  return tried.filter(
    (turn, i) => (i === 0 && isFirstRight(turn)) || GOOD_MARKS.includes(markOf(turn)),
  );
}

/** If the other side is to move, its first turn is played for the solver. */
export function startOf({ main }: Board, solver: Side): Line {
  const bare = lineUntil(main, 0);
  return studyWasm.view(bare).side === solver ? bare : lineUntil(main, 1);
}

export const answerTo = (board: Board, { turns }: Line) => rightAfter(board, turns)[0] ?? '';

/** A wrong turn that the author foresaw gets the author's reply. A win is never wrong. */
export function markTry(board: Board, solver: Side, line: Line): Marking {
  const { result } = studyWasm.view(line).outcome;
  if (winnerOf(result) === solver) return { mark: 'solved', points: [] };
  const { turns } = line;
  const [reply] = triedAfter(board, turns);
  const isRight = rightAfter(board, turns.slice(0, -1)).includes(turns.at(-1) ?? '');
  // Turns that go on past the main line's end are for reading only.
  const isPastEnd = (played: string[]) => begins(played, board.main.turns);
  if (isRight && isPastEnd(turns)) return { mark: 'solved', points: [] };
  const next = reply && [...turns, reply];
  const goesOn = next && !isPastEnd(next) && rightAfter(board, next).length > 0;
  return { mark: !isRight ? 'wrong' : goesOn ? 'onward' : 'solved', reply, points: [] };
}
