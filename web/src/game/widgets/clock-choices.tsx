import { useState } from 'preact/hooks';
import { words } from '../../messages/study';
import { MAX_CLOCK_SECONDS, MAX_INCREMENT_SECONDS, type TimeControl } from '../../terms';
import { Choices, NumberField } from '../../ui/fields';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

export const NO_CLOCK: TimeControl = { start: 0, increment: 0 };

const USUAL: TimeControl[] = [
  NO_CLOCK,
  { start: 3 * MINUTE, increment: 2 * SECOND },
  { start: 10 * MINUTE, increment: 5 * SECOND },
];

const FIRST_OTHER: TimeControl = { start: 30 * MINUTE, increment: 0 };

interface Props {
  value: TimeControl;
  onChange: (clock: TimeControl) => void;
}

/** The usual clocks, or any other. */
export function ClockChoices({ value, onChange }: Props) {
  const usual = USUAL.find(
    ({ start, increment }) => start === value.start && increment === value.increment,
  );
  const [isOther, setOther] = useState(!usual);
  const text = words.setup;
  return (
    <>
      <Choices<TimeControl | undefined>
        label={text.clock}
        options={[...USUAL, undefined]}
        nameOf={(option) => (option ? text.clockName(option) : words.online.otherClock)}
        value={isOther ? undefined : usual}
        onChange={(option) => {
          setOther(!option);
          onChange(option ?? FIRST_OTHER);
        }}
        note={
          isOther
            ? undefined
            : value.start
              ? words.online.clockNote(value.start / MINUTE, value.increment / SECOND)
              : words.online.noClockNote
        }
      />
      {isOther && (
        <div class="menu">
          <NumberField
            label={words.online.minutes}
            range={[1, MAX_CLOCK_SECONDS / 60]}
            value={value.start / MINUTE}
            onChange={(minutes) => onChange({ ...value, start: minutes * MINUTE })}
          />
          <NumberField
            label={words.online.increment}
            range={[0, MAX_INCREMENT_SECONDS]}
            value={value.increment / SECOND}
            onChange={(seconds) => onChange({ ...value, increment: seconds * SECOND })}
          />
        </div>
      )}
    </>
  );
}
