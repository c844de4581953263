// The rules and the clock of a game or a club.

import type { Terms } from '../../data/server/online-api';
import { words } from '../../messages/study';
import type { TimeControl } from '../../terms';
import { ClockChoices } from '../widgets/clock-choices';
import { type PlainRules, RulesChoices } from '../widgets/rules-choices';

export interface ChosenTerms extends Terms {
  rules: PlainRules;
}

export const USUAL_TERMS: ChosenTerms = { rules: 'traditional', clock: null };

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

interface Props {
  terms: ChosenTerms;
  onChange: (terms: ChosenTerms) => void;
}

export function TermsFields({ terms: { rules, clock }, onChange }: Props) {
  const text = words.online;
  return (
    <>
      <RulesChoices value={rules} onChange={(chosen) => onChange({ rules: chosen, clock })} />
      <ClockChoices
        value={controlOf(clock)}
        onChange={(chosen) => onChange({ rules, clock: clockOf(chosen) })}
        note={clock ? text.clockNote(clock.seconds / 60, clock.increment) : text.noClockNote}
      />
    </>
  );
}
