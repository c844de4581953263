import { nameFault, tidyName } from '../../data/names';
import { messages, words } from '../../messages/study';
import { MAX_NAME_BYTES, SIDES, type Side } from '../../terms';

type Names = Record<Side, string>;

/** Names are optional, but one that is left out beside another needs something to stand for it. */
export function namesOf(typed: Names): Names | undefined {
  const [white, black] = [tidyName(typed.white), tidyName(typed.black)];
  if (!white && !black) return undefined;
  return { white: white || words.match.player(1), black: black || words.match.player(2) };
}

export function faultInNames(typed: Names): string | undefined {
  const names = namesOf(typed);
  const [fault] = SIDES.flatMap((side) => {
    const wrong = names && nameFault(names[side]);
    return wrong ? `${words.sides[side]} · ${messages.save.faults[wrong]}` : [];
  });
  return fault;
}

interface Props {
  value: Names;
  onChange: (names: Names) => void;
}

export function NameFields({ value, onChange }: Props) {
  return (
    <div class="menu">
      {SIDES.map((side) => (
        <label key={side} class="stacked">
          {words.match.nameOf(side)}
          <input
            value={value[side]}
            maxLength={MAX_NAME_BYTES}
            autocomplete="off"
            dir="auto"
            onInput={({ currentTarget }) => onChange({ ...value, [side]: currentTarget.value })}
          />
        </label>
      ))}
    </div>
  );
}
