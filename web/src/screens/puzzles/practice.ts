// Which puzzle comes next, and what solving or missing one does to the learner's progress.

import { daysSince1970, today } from '../../base/day';
import type { StudyWasm } from '../../core/exports';
import { randomSeed } from '../../core/lines';
import { Kept } from '../../data/documents/kept';
import {
  noteToday,
  type Progress,
  progress,
  union,
  updateProgress,
} from '../../data/documents/progress';
import { Slot } from '../../data/documents/slot';
import { words } from '../../messages/study';
import type { Puzzle } from '../../terms/coach-types';
import type { Theme } from '../../terms/constants';

/** So many other puzzles come between a miss and its return. */
const PUZZLES_BEFORE_RETURN = 4;

export const PUZZLE_RULES = [undefined, 'traditional', 'house'] as const;

/** With none, puzzles are of either. The daily puzzle is the same for everyone. */
export const puzzleRules = new Kept<{ rules?: (typeof PUZZLE_RULES)[number] }>(
  new Slot('puzzles', ({ rules }) => PUZZLE_RULES.some((known) => known === rules)),
  {},
);

export type Mode = 'daily' | 'rated' | 'missed' | Theme;

export const isTheme = (name: string): name is Theme => Object.hasOwn(words.themes, name);

export const isMode = (name = ''): name is Mode =>
  ['daily', 'rated', 'missed'].includes(name) || isTheme(name);

export const ratingOf = (studyWasm: StudyWasm, { rating }: Progress) =>
  rating ?? studyWasm.puzzleFacts().firstRating;

export function standingOf({ tried, missed }: Progress, id = ''): 'untried' | 'missed' | 'solved' {
  if (missed.some((each) => each.id === id)) return 'missed';
  return tried.includes(id) ? 'solved' : 'untried';
}

/** Whether its answer may have been seen since it was last set. */
export const isFreshlyMissed = ({ missed }: Progress, id: string) =>
  missed.some((each) => each.id === id && each.fresh);

/** A later version may have dropped a puzzle. Its entry stays, and is passed over. */
export const missedPuzzles = (studyWasm: StudyWasm, { missed }: Progress) =>
  missed.flatMap(({ id, due }) => {
    const puzzle = studyWasm.puzzle(id);
    return puzzle ? [{ puzzle, due }] : [];
  });

/** Setting a missed puzzle again gives the learner a new chance to solve it. */
export function setNextPuzzle(studyWasm: StudyWasm, mode: Mode): Puzzle | null {
  if (mode === 'daily') return studyWasm.dailyPuzzle(daysSince1970(today()));
  const { tried } = progress.value;
  const theme = isTheme(mode) ? mode : undefined;
  const { rules } = puzzleRules.value;
  const fits = ({ themes, solution }: Puzzle) =>
    (!theme || themes.includes(theme)) && (!rules || rules === solution.rules);
  const returning = missedPuzzles(studyWasm, progress.value).find(
    ({ puzzle, due }) => mode === 'missed' || (due <= tried.length && fits(puzzle)),
  );
  if (returning)
    updateProgress(({ missed }) => ({
      missed: missed.map((each) =>
        each.id === returning.puzzle.id ? { ...each, fresh: false } : each,
      ),
    }));
  if (returning || mode === 'missed') return returning?.puzzle ?? null;
  return studyWasm.pickPuzzle(
    ratingOf(studyWasm, progress.value),
    theme,
    rules,
    tried,
    randomSeed(),
  );
}

/** Only the first meeting with a puzzle moves the rating. */
export function noteAttempt(studyWasm: StudyWasm, { id }: Puzzle, solved: boolean): void {
  noteToday();
  updateProgress((old) => {
    const tried = union(old.tried, [id]);
    const others = old.missed.filter((missed) => missed.id !== id);
    return {
      tried,
      missed: solved
        ? others
        : [...others, { id, due: tried.length + PUZZLES_BEFORE_RETURN, fresh: true }],
      rating: old.tried.includes(id)
        ? old.rating
        : studyWasm.ratingAfter(id, ratingOf(studyWasm, old), old.tried.length, solved),
    };
  });
}
