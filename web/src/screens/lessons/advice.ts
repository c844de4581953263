// Which one thing would help most after a game against the streak opponent that was not won.

import type { Progress } from '../../data/documents/progress';
import type { LessonName } from '../../game/path/syllabus';
import type { Reason, Review } from '../../terms';

export const LESSON_FOR = {
  runOpen: 'rows',
  tooFar: 'stopping',
  tooSoon: 'chains',
  missedCapture: 'chains',
  forcedCapture: 'sacrifice',
  stepLimit: 'lead',
} satisfies Partial<Record<Reason, LessonName>>;

type TaughtReason = keyof typeof LESSON_FOR;

/** Both lose most of their games to the streak opponent, even from fair starts. */
const GENTLE_LEVELS = [1, 2];

/** The kinds of help take turns, so that a player who passes one over is offered the next. */
const ROUND = 3;

export type Advice =
  | { kind: 'level'; level: number }
  | { kind: 'lesson'; reason: TaughtReason; index: number }
  | { kind: 'replay'; index: number }
  | { kind: 'course' };

const isTaught = (reason: Reason): reason is TaughtReason => Object.hasOwn(LESSON_FOR, reason);

/** `losses` is how many games in a row have not been won, this one included. */
export function adviceAfter(losses: number, review: Review, { lessons, beaten }: Progress): Advice {
  const level = GENTLE_LEVELS.find((level) => !beaten.includes(level));
  if (level && losses % ROUND === 0) return { kind: 'level', level };
  const index = review.summary?.turningPoint ?? -1;
  const { side, fault } = review.verdicts[index] ?? {};
  if (side !== 'white' || !fault) return { kind: 'course' };
  const { reason } = fault;
  return losses % ROUND === 1 && isTaught(reason) && !lessons.includes(LESSON_FOR[reason])
    ? { kind: 'lesson', reason, index }
    : { kind: 'replay', index };
}
