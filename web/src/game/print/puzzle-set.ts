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

/** They are traditional, like the printed rules. More pages only add puzzles after the same first ones. */
export function puzzlesOf({ theme, difficulty, pages, number }: PuzzleSet): Puzzle[] {
  const puzzles: Puzzle[] = [];
  for (let index = 0; index < pages * PUZZLES_A_PAGE; index++) {
    const ids = puzzles.map(({ id }) => id);
    const seed = number * 100 + index;
    const puzzle = studyWasm.pickPuzzle(DIFFICULTIES[difficulty], theme, 'traditional', ids, seed);
    if (puzzle && !ids.includes(puzzle.id)) puzzles.push(puzzle);
  }
  return puzzles;
}
