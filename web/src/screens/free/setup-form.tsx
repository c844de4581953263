import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { geometryOf } from '../../core/game';
import { namesIn, type Setup } from '../../data/documents/free-game';
import type { Game } from '../../data/documents/games';
import { BY_LINK } from '../../data/documents/link-games';
import { levelsBeaten } from '../../data/documents/marks';
import { Board } from '../../game/board/board';
import { ClockChoices, NO_CLOCK } from '../../game/widgets/clock-choices';
import { RulesChoices } from '../../game/widgets/rules-choices';
import { SideChoices } from '../../game/widgets/side-choices';
import { messages, words } from '../../messages/study';
import {
  ALL_LEVELS,
  RULES,
  type RulesName,
  type TimeControl,
  TRAITS,
  type View,
} from '../../terms';
import { Button } from '../../ui/button';
import { Choices } from '../../ui/fields';
import { Page } from '../../ui/page';
import { faultInNames, NameFields, namesOf } from './name-fields';

const USUAL_LEVEL = 2;

type Opponent = 'computer' | 'person' | 'byLink';

interface StartProps {
  value: RulesName;
  onChange: (rules: RulesName) => void;
}

function StartChoices({ value, onChange }: StartProps) {
  const { plain, eater } = TRAITS[value];
  const handicaps = RULES.filter((rules) => TRAITS[rules].plain === plain);
  return (
    <>
      <RulesChoices value={plain} onChange={onChange} note={words.setup.rulesNotes[plain]} />
      {handicaps.length > 1 && (
        <Choices
          label={words.match.handicap}
          options={handicaps}
          nameOf={(rules) => words.match.eats(TRAITS[rules].eater)}
          value={value}
          onChange={onChange}
          note={eater ? words.free.velaNote(eater) : undefined}
        />
      )}
    </>
  );
}

function ChosenStart({ view }: { view: View }) {
  const { line, board, side } = view;
  return (
    <figure class={`picture files-${geometryOf(line.rules).files}`}>
      <Board rules={line.rules} scene={{ stones: board }} thumbnail />
      <figcaption class="aside">
        {words.rules[line.rules]} · {words.prompt.step(side)}
      </figcaption>
    </figure>
  );
}

interface LevelProps {
  rules: RulesName;
  level: number;
  onChange: (level: number) => void;
}

function LevelChoices({ rules, level, onChange }: LevelProps) {
  const beaten = useObserved(levelsBeaten);
  const { captures } = TRAITS[rules];
  const note = captures ? words.setup.levelNotes[level - 1] : words.telo.level(level);
  return (
    <Choices
      label={words.setup.level}
      options={ALL_LEVELS}
      nameOf={(each) => (captures && beaten.has(String(each)) ? `${each}✓` : String(each))}
      value={level}
      onChange={onChange}
      note={`${words.levels.names[level - 1]}. ${note}`}
    />
  );
}

interface Props {
  /** Its choices are offered again. */
  last: { game: Game; view: View } | undefined;
  /** These come before the last game's. */
  wanted: { level?: number | undefined; rules?: RulesName | undefined };
  /** The position to start from, in place of a choice of rules. */
  from: View | undefined;
  onStart: (setup: Setup) => void;
  onCancel: (() => void) | undefined;
}

export function SetupForm({ last, wanted, from, ...props }: Props) {
  const [rules, setRules] = useState(
    from?.line.rules ?? wanted.rules ?? TRAITS[last?.view.line.rules ?? 'traditional'].plain,
  );
  const lastOpponent = last?.game.opponent;
  const [opponent, setOpponent] = useState<Opponent>(
    !wanted.level && lastOpponent?.kind === 'person' ? 'person' : 'computer',
  );
  const [level, setLevel] = useState(
    wanted.level ?? (lastOpponent?.kind === 'level' ? lastOpponent.level : USUAL_LEVEL),
  );
  const [player, setPlayer] = useState(from?.side ?? last?.game.player ?? 'white');
  const [names, setNames] = useState((last && namesIn(last.game)) ?? { white: '', black: '' });
  const [{ start, increment }, setClock] = useState<TimeControl>(last?.view.clocks ?? NO_CLOCK);
  const text = words.setup;
  const fault = opponent === 'person' && faultInNames(names);

  function submit(event: Event) {
    event.preventDefault();
    if (fault) return;
    const opponents = {
      computer: { kind: 'level', level },
      person: { kind: 'person', names: namesOf(names) },
      byLink: BY_LINK,
    } as const;
    props.onStart({
      line: { rules, start: from?.line.start ?? '', turns: [] },
      opponent: opponents[opponent],
      player: opponent === 'person' ? 'white' : player,
      start,
      increment,
    });
  }
  return (
    <Page title={from ? words.match.fromHere : messages.screens.play}>
      <form class="setup" onSubmit={submit}>
        {from ? <ChosenStart view={from} /> : <StartChoices value={rules} onChange={setRules} />}
        <Choices<Opponent>
          label={text.opponent}
          options={from ? ['computer', 'person', 'byLink'] : ['computer', 'person']}
          nameOf={(name) => text[name]}
          value={opponent}
          onChange={setOpponent}
        />
        {opponent === 'computer' && (
          <LevelChoices rules={rules} level={level} onChange={setLevel} />
        )}
        {opponent === 'person' ? (
          <NameFields value={names} onChange={setNames} />
        ) : (
          <SideChoices value={player} onChange={setPlayer} />
        )}
        {opponent !== 'byLink' && (
          <ClockChoices
            value={{ start, increment }}
            onChange={setClock}
            note={start ? text.clockNote({ start, increment }) : undefined}
          />
        )}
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
    </Page>
  );
}
