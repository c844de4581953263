import { useState } from 'preact/hooks';
import { messages } from '../messages';
import { words } from '../messages/study';
import { Button } from '../ui/button';
import { LEVELS, SIDES } from '../wasm/constants';
import { Choices } from '../widgets/fields';
import { PLAIN_RULES, RulesChoices } from '../widgets/rules-choices';
import { PERSON, type Setup } from './free-game';

const MINUTE = 60_000;
const USUAL_LEVEL = 2;

const CLOCKS = [
  { start: 0, increment: 0 },
  { start: 3 * MINUTE, increment: 2000 },
  { start: 10 * MINUTE, increment: 5000 },
  { start: 30 * MINUTE, increment: 0 },
] as const;

interface Props {
  /** Its choices are offered again. */
  last: Setup | undefined;
  /** The last game would be lost. */
  unfinished: boolean;
  onStart: (setup: Setup) => void;
  onCancel: () => void;
}

export function SetupForm({ last, unfinished, onStart, onCancel }: Props) {
  const [rules, setRules] = useState(
    PLAIN_RULES.find((name) => name === last?.rules) ?? 'traditional',
  );
  const [person, setPerson] = useState(last?.level === PERSON);
  const [level, setLevel] = useState(last?.level || USUAL_LEVEL);
  const [player, setPlayer] = useState(last?.player ?? 'white');
  const [clock, setClock] = useState(
    CLOCKS.find(({ start }) => start === last?.start) ?? CLOCKS[0],
  );
  const text = words.setup;
  return (
    <main class="page">
      <h1 tabIndex={-1}>{messages.screens.play}</h1>
      <form
        class="setup"
        onSubmit={(event) => {
          event.preventDefault();
          onStart({
            rules,
            level: person ? PERSON : level,
            player: person ? 'white' : player,
            ...clock,
          });
        }}
      >
        <RulesChoices value={rules} onChange={setRules} note={text.rulesNotes[rules]} />
        <Choices
          label={text.opponent}
          options={[false, true]}
          nameOf={(two) => (two ? text.person : text.computer)}
          value={person}
          onChange={setPerson}
        />
        {!person && (
          <>
            <Choices
              label={text.level}
              options={Array.from({ length: LEVELS }, (_, i) => i + 1)}
              nameOf={String}
              value={level}
              onChange={setLevel}
              note={text.levelNotes[level - 1]}
            />
            <Choices
              label={text.colour}
              options={SIDES}
              nameOf={(side) => words.sides[side]}
              value={player}
              onChange={setPlayer}
            />
          </>
        )}
        <Choices
          label={text.clock}
          options={CLOCKS}
          nameOf={text.clockName}
          value={clock}
          onChange={setClock}
          note={clock.start ? text.clockNote(clock) : undefined}
        />
        {unfinished && <p class="fault">{text.replaces}</p>}
        <div class="actions">
          {last && <Button label={text.back} onClick={onCancel} />}
          <button type="submit" class="button primary">
            {text.start}
          </button>
        </div>
      </form>
    </main>
  );
}
