// Which puzzle comes next, and what solving or missing one does to the learner's progress.
import type { Puzzle, Theme } from '../core/coach-types';
import type { Master } from '../core/master';
import { words } from '../messages/study';
import { type Progress, progress, union, updateProgress } from '../storage/progress';
import { randomSeed } from '../study/lines';

/** So many other puzzles come between a miss and its return. */
const PUZZLES_BEFORE_RETURN = 4;

const DAY_MS = 86_400_000;

export type Mode = 'daily' | 'rated' | 'missed' | Theme;

export const isTheme = (name: string): name is Theme => Object.hasOwn(words.themes, name);

export const isMode = (name = ''): name is Mode =>
  ['daily', 'rated', 'missed'].includes(name) || isTheme(name);

export const ratingOf = (master: Master, { rating }: Progress) =>
  rating ?? master.puzzleFacts().firstRating;

/** The day turns at the learner's own midnight. */
export function todaysPuzzle(master: Master): Puzzle | null {
  const now = new Date();
  return master.dailyPuzzle(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** A later version may have dropped a puzzle. Its entry stays, and is passed over. */
export const missedPuzzles = (master: Master, { missed }: Progress) =>
  missed.flatMap(({ id, due }) => {
    const puzzle = master.puzzle(id);
    return puzzle ? [{ puzzle, due }] : [];
  });

export function nextPuzzle(master: Master, mode: Mode): Puzzle | null {
  if (mode === 'daily') return todaysPuzzle(master);
  const { tried } = progress.value;
  const theme = isTheme(mode) ? mode : '';
  const returning = missedPuzzles(master, progress.value).find(
    ({ puzzle, due }) =>
      mode === 'missed' || (due <= tried.length && (!theme || puzzle.themes.includes(theme))),
  );
  if (returning || mode === 'missed') return returning?.puzzle ?? null;
  return master.pickPuzzle(ratingOf(master, progress.value), theme, tried, randomSeed());
}

/** Only the first meeting with a puzzle moves the rating. */
export function noteAttempt(master: Master, { id }: Puzzle, solved: boolean): void {
  updateProgress((old) => {
    const tried = union(old.tried, [id]);
    const others = old.missed.filter((missed) => missed.id !== id);
    return {
      tried,
      missed: solved ? others : [...others, { id, due: tried.length + PUZZLES_BEFORE_RETURN }],
      rating: old.tried.includes(id)
        ? old.rating
        : master.ratingAfter(id, ratingOf(master, old), old.tried.length, solved),
    };
  });
}
