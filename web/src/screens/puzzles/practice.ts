// Which puzzle comes next, and what solving or missing one does to the learner's progress.

import { daysSince1970, today } from '../../base/day';
import { studyWasm } from '../../core/study';
import { noteMarks } from '../../data/documents/marks';
import { settings } from '../../data/documents/profile';
import {
  type Progress,
  type PuzzleEvent,
  progress,
  puzzleEvents,
} from '../../data/documents/progress';
import { words } from '../../messages/study';
import type { Puzzle, Theme } from '../../terms';

/** So many other puzzles come between a miss and its return. */
const PUZZLES_BEFORE_RETURN = 4;

export const PUZZLE_RULES = [undefined, 'traditional', 'house'] as const;

export type Mode = 'daily' | 'rated' | 'missed' | Theme;

export const isTheme = (name: string): name is Theme => Object.hasOwn(words.themes, name);

export const isMode = (name = ''): name is Mode =>
  ['daily', 'rated', 'missed'].includes(name) || isTheme(name);

/** Only the first meeting with a puzzle moves the rating. */
export const ratingOf = ({ tried, inheritedRating }: Progress) =>
  tried.reduce(
    (rating, { id, what }, count) =>
      what === 'tried' || !studyWasm.puzzle(id)
        ? rating
        : studyWasm.ratingAfter(id, rating, count, what === 'solved'),
    inheritedRating ?? studyWasm.puzzleFacts().firstRating,
  );

export function standingOf({ tried, missed }: Progress, id = ''): 'untried' | 'missed' | 'solved' {
  if (missed.some((each) => each.id === id)) return 'missed';
  return tried.some((each) => each.id === id) ? 'solved' : 'untried';
}

/** Whether its answer may have been seen since it was last set. */
export const isFreshlyMissed = ({ missed }: Progress, id: string) =>
  missed.some((each) => each.id === id && each.fresh);

/** A later version may have dropped a puzzle. Its entry stays, and is passed over. */
export const missedPuzzles = ({ missed }: Progress) =>
  missed.flatMap(({ id, due }) => {
    const puzzle = studyWasm.puzzle(id);
    return puzzle ? [{ puzzle, due }] : [];
  });

/** Events keep their order even if the device's clock is put back. */
const nextTime = () =>
  [...puzzleEvents.value.values()].reduce(
    (time, events) => Math.max(time, (events.at(-1)?.at ?? 0) + 1),
    Date.now(),
  );

const note = (id: string, event: PuzzleEvent) =>
  void puzzleEvents.change(id, (events = []) => [...events, event]);

/**
 * It changes nothing, and gives the same puzzle until another is tried or the day ends. So the
 * picture on Learn is of the puzzle that opens.
 */
export function nextPuzzle(mode: Mode): Puzzle | null {
  const day = daysSince1970(today());
  const daily = studyWasm.dailyPuzzle(day);
  if (mode === 'daily') return daily;
  const { tried } = progress.value;
  const theme = isTheme(mode) ? mode : undefined;
  const rules = settings.value.puzzleRules;
  const fits = ({ themes, solution }: Puzzle) =>
    (!theme || themes.includes(theme)) && (!rules || rules === solution.rules);
  const returning = missedPuzzles(progress.value).find(
    ({ puzzle, due }) => mode === 'missed' || (due <= tried.length && fits(puzzle)),
  );
  if (returning || mode === 'missed') return returning?.puzzle ?? null;
  const passedOver = [...tried, ...(daily ? [daily] : [])].map(({ id }) => id);
  const seed = day * studyWasm.puzzleFacts().count + tried.length;
  return studyWasm.pickPuzzle(ratingOf(progress.value), theme, rules, passedOver, seed);
}

/** Setting a missed puzzle again gives the learner a new chance to solve it. */
export function setNextPuzzle(mode: Mode): Puzzle | null {
  const puzzle = nextPuzzle(mode);
  if (puzzle && mode !== 'daily' && isFreshlyMissed(progress.value, puzzle.id))
    note(puzzle.id, { what: 'setAgain', at: nextTime() });
  return puzzle;
}

export function noteAttempt({ id }: Puzzle, solved: boolean): void {
  const at = nextTime();
  const others = progress.value.tried.filter((each) => each.id !== id);
  const due = others.length + 1 + PUZZLES_BEFORE_RETURN;
  noteMarks();
  note(id, solved ? { what: 'solved', at } : { what: 'missed', at, due });
}
