// Which puzzles go on the sheets.
import { studyWasm } from '../../core/study';
import type { Puzzle, Theme } from '../../terms';

export const PUZZLES_A_PAGE = 6;

/** The rating that each aims at. */
export const DIFFICULTIES = { easy: 600, middling: 1000, hard: 1450 };

export interface PuzzleSet {
  theme: Theme | undefined;
  difficulty: keyof typeof DIFFICULTIES;
  pages: number;
  /** With the rest, it settles the puzzles, so that lost answers can be printed again. */
  number: number;
}

const firstStepOf = ({ solution }: Puzzle) => solution.turns[0]?.split('-', 2).join();

/** No two answers on a page begin alike, or one would give the other away. */
function puzzleAfter(
  earlier: Puzzle[],
  { theme, difficulty, number }: PuzzleSet,
): Puzzle | undefined {
  const onPage = earlier.slice(earlier.length - (earlier.length % PUZZLES_A_PAGE)).map(firstStepOf);
  const passedOver = earlier.map(({ id }) => id);
  const seed = number * 100 + earlier.length;
  for (;;) {
    const puzzle = studyWasm.pickPuzzle(
      DIFFICULTIES[difficulty],
      theme,
      'traditional',
      passedOver,
      seed,
    );
    // The core repeats itself only when it has no other.
    if (!puzzle || passedOver.includes(puzzle.id)) return undefined;
    if (!onPage.includes(firstStepOf(puzzle))) return puzzle;
    passedOver.push(puzzle.id);
  }
}

/** They are traditional, like the printed rules. More pages only add puzzles after the same first ones. */
export function puzzlesOf(set: PuzzleSet): Puzzle[] {
  const puzzles: Puzzle[] = [];
  while (puzzles.length < set.pages * PUZZLES_A_PAGE) {
    const puzzle = puzzleAfter(puzzles, set);
    if (!puzzle) break;
    puzzles.push(puzzle);
  }
  return puzzles;
}
