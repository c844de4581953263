// The rules and the clock of a game or a club.
import { useState } from 'preact/hooks';
import { words } from '../messages/study';
import { MAX_CLOCK_SECONDS, MAX_INCREMENT_SECONDS } from '../wasm/constants';
import { Choices } from '../widgets/fields';
import { type PlainRules, RulesChoices } from '../widgets/rules-choices';
import type { Terms } from './api';

const CLOCKS = [null, { seconds: 180, increment: 2 }, { seconds: 600, increment: 5 }] as const;

export interface ChosenTerms extends Terms {
  rules: PlainRules;
}

export const USUAL_TERMS: ChosenTerms = { rules: 'traditional', clock: null };

function clockName(clock: Terms['clock']): string {
  const { seconds = 0, increment = 0 } = clock ?? {};
  // Only a program can ask for part of a minute.
  if (seconds % 60) return `${seconds} s + ${increment} s`;
  return words.setup.clockName({ start: 1000 * seconds, increment: 1000 * increment });
}

export const termsOf = ({ rules, clock }: Terms) =>
  `${words.rules[rules]} · ${clock ? clockName(clock) : words.online.noClock}`;

interface NumberProps {
  label: string;
  range: [number, number];
  value: number;
  onChange: (value: number) => void;
}

/** The browser holds it to its range, and says why in its own words. */
const NumberField = ({ label, range: [min, max], value, onChange }: NumberProps) => (
  <label class="stacked">
    {label}
    <input
      type="number"
      inputMode="numeric"
      required
      min={min}
      max={max}
      defaultValue={value}
      onInput={({ currentTarget }) => onChange(Number(currentTarget.value))}
    />
  </label>
);

export function TermsFields({
  terms,
  onChange,
}: {
  terms: ChosenTerms;
  onChange: (terms: ChosenTerms) => void;
}) {
  const [other, setOther] = useState(false);
  const { rules, clock } = terms;
  const text = words.online;
  const setClock = (chosen: Terms['clock']) => onChange({ rules, clock: chosen });
  return (
    <>
      <RulesChoices value={rules} onChange={(chosen) => onChange({ rules: chosen, clock })} />
      <Choices<Terms['clock'] | 'other'>
        label={words.setup.clock}
        options={[...CLOCKS, 'other'] as const}
        nameOf={(option) => (option === 'other' ? text.otherClock : clockName(option))}
        value={other ? 'other' : clock}
        onChange={(option) => {
          setOther(option === 'other');
          setClock(option === 'other' ? { seconds: 1800, increment: 0 } : option);
        }}
        note={
          other
            ? undefined
            : clock
              ? text.clockNote(clock.seconds / 60, clock.increment)
              : text.noClockNote
        }
      />
      {other && clock && (
        <div class="menu">
          <NumberField
            label={text.minutes}
            range={[1, MAX_CLOCK_SECONDS / 60]}
            value={clock.seconds / 60}
            onChange={(minutes) => setClock({ ...clock, seconds: 60 * minutes })}
          />
          <NumberField
            label={text.increment}
            range={[0, MAX_INCREMENT_SECONDS]}
            value={clock.increment}
            onChange={(increment) => setClock({ ...clock, increment })}
          />
        </div>
      )}
    </>
  );
}
