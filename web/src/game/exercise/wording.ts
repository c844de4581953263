// Puts a fault into the present language's words.

import { otherSide } from '../../core/lines';
import { words } from '../../messages/study';
import type { Fault, Side } from '../../terms';

/** `side` played the turn. */
export const reasonOf = (fault: Fault, side: Side) =>
  words.reasons(fault, words.sides[side], words.sides[otherSide(side)])[fault.reason];

/** What is said of a wrong try. It never names the answer. */
export function correctionOf(fault: Fault, side: Side, good = false): string {
  const { reason } = fault;
  const why =
    reason === 'tooFar' || reason === 'tooSoon' ? words.hints[reason] : reasonOf(fault, side);
  if (!good) return why;
  return reason === 'none' ? words.exercise.good : `${words.exercise.good} ${why}`;
}
