import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import type { Tools } from '../../core/tools';
import { PERSON, type Setup } from '../../data/documents/free-game';
import { progress } from '../../data/documents/progress';
import { useResults } from '../../data/documents/use-results';
import { ClockChoices, NO_CLOCK } from '../../game/widgets/clock-choices';
import { plainRulesOf } from '../../game/widgets/rules-choices';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import { type RulesName, SIDES } from '../../terms/constants';
import { ALL_LEVELS } from '../../terms/levels';
import type { View } from '../../terms/types';
import { Button } from '../../ui/button';
import { Choices } from '../../ui/fields';
import { faultInNames, NameFields, namesOf } from './name-fields';
import { ChosenStart, StartChoices } from './start-choices';

const USUAL_LEVEL = 2;

type Opponent = 'computer' | 'person' | 'byLink';

interface Props extends Pick<Tools, 'gameWasm' | 'studyWasm'> {
  /** Its choices are offered again. */
  last: Setup | undefined;
  /** These come before the last game's. */
  wanted: { level?: number | undefined; rules?: RulesName | undefined };
  /** The position to start from, in place of a choice of rules. */
  from: View | undefined;
  /** The last game would be lost. */
  unfinished: boolean;
  onStart: (setup: Setup, byLink: boolean) => void;
  onCancel: (() => void) | undefined;
}

interface LevelProps extends Pick<Tools, 'studyWasm'> {
  rules: RulesName;
  level: number;
  onChange: (level: number) => void;
}

function LevelChoices({ studyWasm, rules, level, onChange }: LevelProps) {
  // Reading the history brings the marks up to date.
  useResults(studyWasm);
  const { beaten = [] } = useObserved(progress);
  const isTelo = rules === 'telo';
  const note = isTelo ? words.telo.level(level) : words.setup.levelNotes[level - 1];
  return (
    <Choices
      label={words.setup.level}
      options={ALL_LEVELS}
      nameOf={(each) => (!isTelo && beaten.includes(each) ? `${each}✓` : String(each))}
      value={level}
      onChange={onChange}
      note={`${words.levels.names[level - 1]}. ${note}`}
    />
  );
}

export function SetupForm({ gameWasm, studyWasm, last, wanted, from, ...props }: Props) {
  const [rules, setRules] = useState(
    from?.line.rules ?? wanted.rules ?? plainRulesOf(last?.rules ?? 'traditional'),
  );
  const [opponent, setOpponent] = useState<Opponent>(
    !wanted.level && last?.level === PERSON ? 'person' : 'computer',
  );
  const [level, setLevel] = useState(wanted.level || last?.level || USUAL_LEVEL);
  const [player, setPlayer] = useState(from?.side ?? last?.player ?? 'white');
  const [names, setNames] = useState(last?.names ?? { white: '', black: '' });
  const [{ start, increment }, setClock] = useState(last ?? NO_CLOCK);
  const text = words.setup;
  const fault = opponent === 'person' && faultInNames(names);

  function submit(event: Event) {
    event.preventDefault();
    if (fault) return;
    const players =
      opponent === 'person'
        ? ({ level: PERSON, player: 'white', names: namesOf(names) } as const)
        : { level, player };
    const setup = { rules, from: from?.line.start ?? '', start, increment, ...players };
    props.onStart(setup, opponent === 'byLink');
  }
  return (
    <main class="page">
      <h1 tabIndex={-1}>{from ? words.match.fromHere : messages.screens.play}</h1>
      <form class="setup" onSubmit={submit}>
        {from ? (
          <ChosenStart gameWasm={gameWasm} view={from} />
        ) : (
          <StartChoices value={rules} onChange={setRules} />
        )}
        <Choices<Opponent>
          label={text.opponent}
          options={from ? ['computer', 'person', 'byLink'] : ['computer', 'person']}
          nameOf={(name) => text[name]}
          value={opponent}
          onChange={setOpponent}
        />
        {opponent === 'computer' && (
          <LevelChoices studyWasm={studyWasm} rules={rules} level={level} onChange={setLevel} />
        )}
        {opponent === 'person' ? (
          <NameFields value={names} onChange={setNames} />
        ) : (
          <Choices
            label={text.colour}
            options={SIDES}
            nameOf={(side) => words.sides[side]}
            value={player}
            onChange={setPlayer}
          />
        )}
        {opponent !== 'byLink' && (
          <ClockChoices
            value={{ start, increment }}
            onChange={setClock}
            note={start ? text.clockNote({ start, increment }) : undefined}
          />
        )}
        {props.unfinished && opponent !== 'byLink' && <p class="fault">{text.replaces}</p>}
        <div class="actions">
          {fault && (
            <p role="alert" class="fault">
              {fault}
            </p>
          )}
          {props.onCancel && (
            <Button label={from ? messages.cancel : text.back} onClick={props.onCancel} />
          )}
          <button type="submit" class="button primary">
            {text.start}
          </button>
        </div>
      </form>
    </main>
  );
}
