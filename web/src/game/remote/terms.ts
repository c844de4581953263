// The rules and the clock of a game or a club.

import type { GameChoices } from '../../data/documents/choices';
import type { Terms } from '../../data/server/online-api';
import { words } from '../../messages/study';
import { RATED_RULES, type TimeControl } from '../../terms';

const controlOf = (clock: Terms['clock']): TimeControl => ({
  start: 1000 * (clock?.seconds ?? 0),
  increment: 1000 * (clock?.increment ?? 0),
});

const clockOf = ({ start, increment }: TimeControl): Terms['clock'] =>
  start || increment ? { seconds: start / 1000, increment: increment / 1000 } : null;

export function termsOf({ rules, clock }: Terms): string {
  // Only a program can ask for part of a minute.
  const name = !clock
    ? words.online.noClock
    : clock.seconds % 60
      ? `${clock.seconds} s + ${clock.increment} s`
      : words.setup.clockName(controlOf(clock));
  return `${words.rules[rules]} · ${name}`;
}

export const canBeRated = (rules: Terms['rules']) => RATED_RULES.some((one) => one === rules);

export const termsChosen = ({ rules, clock }: GameChoices): Terms => ({
  rules,
  clock: clockOf(clock),
});
