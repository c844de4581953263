// What the learner has done, in lessons, in puzzles and against the levels.

import { areTexts, type Fields, isCount, isFields } from '../../base/checks';
import { isDay, today } from '../../base/day';
import { raiseNotice } from '../../base/notices';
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
  /** The levels that have been beaten with no help. */
  beaten?: number[] | undefined;
  /** Those on which a game, a task or a puzzle was finished. */
  days?: string[] | undefined;
}

export const isProgress = ({
  lessons,
  begun,
  tried,
  missed,
  rating,
  beaten = [],
  days = [],
}: Fields) =>
  Array.isArray(beaten) &&
  beaten.every(isCount) &&
  Array.isArray(days) &&
  days.every(isDay) &&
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

export const hasBegun = ({ lessons, begun = {}, tried, days = [] }: Progress) =>
  days.length + lessons.length + Object.keys(begun).length + tried.length > 0;

export const union = <Item>(a: Item[] = [], b: Item[] = []) => [...new Set([...a, ...b])];

/** It writes only what is news, as every look at the history calls it. */
export function noteMarks(added: Pick<Progress, 'beaten' | 'days'>): void {
  const merged = ({ beaten, days }: Progress) => ({
    beaten: union(beaten, added.beaten),
    days: union(days, added.days),
  });
  const { beaten, days } = merged(progress.value);
  const known = progress.value;
  if (beaten.length > (known.beaten?.length ?? 0) || days.length > (known.days?.length ?? 0))
    updateProgress(merged);
}

export const noteToday = () => noteMarks({ days: [today()] });

/** Loses nothing of either. The rating is that of the one with more puzzles behind it. */
export function mergeProgress(other: Progress): void {
  updateProgress((own) => ({
    lessons: union(own.lessons, other.lessons),
    begun: other.begun ? { ...other.begun, ...own.begun } : own.begun,
    tried: union(own.tried, other.tried),
    missed: [...own.missed, ...other.missed.filter(({ id }) => !own.tried.includes(id))],
    rating: other.tried.length > own.tried.length ? other.rating : own.rating,
  }));
  noteMarks(other);
}
