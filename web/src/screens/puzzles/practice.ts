// Which puzzle comes next, and what solving or missing one does to the learner's progress.

import { daysSince1970, today } from '../../base/day';
import { randomSeed } from '../../core/lines';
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

/** Setting a missed puzzle again gives the learner a new chance to solve it. */
export function setNextPuzzle(mode: Mode): Puzzle | null {
  if (mode === 'daily') return studyWasm.dailyPuzzle(daysSince1970(today()));
  const { tried } = progress.value;
  const theme = isTheme(mode) ? mode : undefined;
  const rules = settings.value.puzzleRules;
  const fits = ({ themes, solution }: Puzzle) =>
    (!theme || themes.includes(theme)) && (!rules || rules === solution.rules);
  const returning = missedPuzzles(progress.value).find(
    ({ puzzle, due }) => mode === 'missed' || (due <= tried.length && fits(puzzle)),
  );
  if (returning && isFreshlyMissed(progress.value, returning.puzzle.id))
    note(returning.puzzle.id, { what: 'setAgain', at: nextTime() });
  if (returning || mode === 'missed') return returning?.puzzle ?? null;
  return studyWasm.pickPuzzle(
    ratingOf(progress.value),
    theme,
    rules,
    tried.map(({ id }) => id),
    randomSeed(),
  );
}

export function noteAttempt({ id }: Puzzle, solved: boolean): void {
  const at = nextTime();
  const others = progress.value.tried.filter((each) => each.id !== id);
  const due = others.length + 1 + PUZZLES_BEFORE_RETURN;
  noteMarks();
  note(id, solved ? { what: 'solved', at } : { what: 'missed', at, due });
}
