// What the learner has done, in lessons and in puzzles.
import { raiseNotice } from '../notices';
import { areTexts, type Fields, isCount, isFields } from './checks';
import { Kept } from './kept';
import { Slot } from './slot';

export interface Progress {
  lessons: string[];
  /** For each lesson that is under way, the number of its tasks that are done. */
  begun?: Record<string, number> | undefined;
  /** The puzzles that have been tried, the oldest first. */
  tried: string[];
  /**
   * Each comes back once `tried` is as long as its `due`. Until it does it is `fresh`, and
   * cannot count as solved.
   */
  missed: { id: string; due: number; fresh?: boolean }[];
  /** There is none before the first puzzle. */
  rating?: number | undefined;
}

export const isProgress = ({ lessons, begun, tried, missed, rating }: Fields) =>
  areTexts(lessons) &&
  (begun === undefined || (isFields(begun) && Object.values(begun).every(isCount))) &&
  areTexts(tried) &&
  Array.isArray(missed) &&
  missed.every((one) => isFields(one) && typeof one.id === 'string' && isCount(one.due)) &&
  (rating === undefined || (isCount(rating) && rating < 10_000));

export const progress = new Kept<Progress>(new Slot('progress', isProgress), {
  lessons: [],
  tried: [],
  missed: [],
});

export function updateProgress(change: (old: Progress) => Partial<Progress>): void {
  if (!progress.update((old) => ({ ...old, ...change(old) }))) raiseNotice('progressNotKept');
}

export const hasBegun = ({ lessons, begun = {}, tried }: Progress) =>
  lessons.length + Object.keys(begun).length + tried.length > 0;

export const union = (a: string[], b: string[]) => [...new Set([...a, ...b])];

/** Loses nothing of either. The rating is that of the one with more puzzles behind it. */
export function mergeProgress(other: Progress): void {
  updateProgress((own) => ({
    lessons: union(own.lessons, other.lessons),
    begun: { ...other.begun, ...own.begun },
    tried: union(own.tried, other.tried),
    missed: [...own.missed, ...other.missed.filter(({ id }) => !own.tried.includes(id))],
    rating: other.tried.length > own.tried.length ? other.rating : own.rating,
  }));
}
