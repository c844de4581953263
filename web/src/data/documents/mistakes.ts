// The player's own mistakes, once they have been tried as exercises. Each holds all that is needed to
// set it again, so it outlasts its game and that game's review. When it is due follows from its attempts.
import * as v from 'valibot';
import { addDays, today } from '../../base/day';
import { RULES } from '../../terms';
import { COUNT, canonical } from '../store/document';
import { LargeCollection } from '../store/large-collection';
import { DAY } from './daily-runs';
import { GAME } from './games';
import { noteMarks } from './marks';

/** The days until it comes back, after each day on which it was due and solved with no miss. */
const INTERVALS = [2, 5, 14];
const DAYS_AFTER_A_MISS = 1;

/** A turn that went wrong, as the review found it. `line` leads up to it. */
const WRONG_TURN = v.object({
  line: v.object({ rules: v.picklist(RULES), start: v.string(), turns: v.array(v.string()) }),
  played: v.string(),
  best: v.string(),
  chances: COUNT,
  bestChances: COUNT,
});

/** By the player's own date. A look at the answer is a miss. */
const ATTEMPT = v.object({ day: DAY, solved: v.boolean() });

const MISTAKE = v.object({
  ...WRONG_TURN.entries,
  game: v.object({ id: v.string(), opponent: GAME.entries.opponent, ended: DAY }),
  attempts: v.array(ATTEMPT),
});

export type WrongTurn = v.InferOutput<typeof WRONG_TURN>;
export type Mistake = v.InferOutput<typeof MISTAKE>;
export type ListedMistake = Mistake & { id: string };
type Attempt = v.InferOutput<typeof ATTEMPT>;

/** By day, and a day's miss before its success. */
const union = (...lists: Attempt[][]) =>
  [...new Map(lists.flat().map((attempt) => [canonical(attempt), attempt])).values()].sort(
    (a, b) => a.day.localeCompare(b.day) || Number(a.solved) - Number(b.solved),
  );

/** By a hash of the rules and the position, so a position is one exercise however often it was met. */
export const mistakes = new LargeCollection<Mistake>({
  name: 'mistake',
  owner: 'player',
  schema: MISTAKE,
  merge: (earlier, later) => ({ ...earlier, attempts: union(earlier.attempts, later.attempts) }),
});

export function noteTry({ id, ...mistake }: ListedMistake, solved: boolean): void {
  if (solved) noteMarks();
  mistakes.change(id, (kept = mistake) => ({
    ...kept,
    attempts: union(kept.attempts, [{ day: today(), solved }]),
  }));
}

/** The day on which it comes back, or undefined once it is known. Solving it early changes nothing. */
export function dueDay({ attempts }: Pick<Mistake, 'attempts'>): string | undefined {
  let due: string | undefined = '';
  let successes = 0;
  for (const { day, solved } of union(attempts)) {
    if (!solved) {
      successes = 0;
      due = addDays(day, DAYS_AFTER_A_MISS);
    } else if (due !== undefined && due <= day) {
      const interval = INTERVALS[successes++];
      due = interval === undefined ? undefined : addDays(day, interval);
    }
  }
  return due;
}
