import { useState } from 'preact/hooks';
import { messages } from '../messages';
import { words } from '../messages/study';
import { useResults } from '../progress/use-results';
import { progress } from '../storage/progress';
import { Button } from '../ui/button';
import { useObserved } from '../ui/observable';
import { SIDES } from '../wasm/constants';
import type { StudyWasm } from '../wasm/exports';
import { Choices } from '../widgets/fields';
import { ALL_LEVELS } from '../widgets/levels';
import { PLAIN_RULES, type PlainRules, RulesChoices } from '../widgets/rules-choices';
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
  studyWasm: StudyWasm;
  /** Its choices are offered again. */
  last: Setup | undefined;
  /** These come before the last game's. */
  wanted: { level: number | undefined; rules: PlainRules | undefined };
  /** The last game would be lost. */
  unfinished: boolean;
  onStart: (setup: Setup) => void;
  onCancel: () => void;
}

export function SetupForm({ studyWasm, last, wanted, unfinished, onStart, onCancel }: Props) {
  const [rules, setRules] = useState(
    wanted.rules ?? PLAIN_RULES.find((name) => name === last?.rules) ?? 'traditional',
  );
  const [person, setPerson] = useState(!wanted.level && last?.level === PERSON);
  const [level, setLevel] = useState(wanted.level || last?.level || USUAL_LEVEL);
  const [player, setPlayer] = useState(last?.player ?? 'white');
  const [clock, setClock] = useState(
    CLOCKS.find(({ start }) => start === last?.start) ?? CLOCKS[0],
  );
  // Reading the history brings the marks up to date.
  useResults(studyWasm);
  const { beaten = [] } = useObserved(progress);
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
              options={ALL_LEVELS}
              nameOf={(level) => (beaten.includes(level) ? `${level}✓` : String(level))}
              value={level}
              onChange={setLevel}
              note={`${words.levels.names[level - 1]}. ${text.levelNotes[level - 1]}`}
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
