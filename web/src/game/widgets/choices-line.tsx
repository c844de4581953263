// The one line that says how the next game will be played, and the dialog behind it.

import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import {
  choices,
  type GameChoices,
  rememberChoices,
  USUAL_CHOICES,
} from '../../data/documents/choices';
import { messages, words } from '../../messages/study';
import { RULES, type RulesName, SIDES, TRAITS } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';
import { Choices } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { ClockChoices } from './clock-choices';
import { faultInNames, NameFields } from './name-fields';
import { RulesChoices } from './rules-choices';

type Change = Partial<GameChoices>;

interface Occasion {
  /** What can be chosen for this kind of game. */
  offers: readonly (keyof GameChoices | 'vela')[];
  /** It stands until the player has ever chosen otherwise. */
  usual?: Change;
  /** It comes before what is remembered, until the player changes it here. */
  given?: Change;
}

interface Props extends Pick<Occasion, 'offers'> {
  chosen: GameChoices;
  onChange: (change: Change) => void;
}

/** Gives the line's props, of which `chosen` is what a game starts on. */
export function useChoices({ offers, usual, given }: Occasion): Props {
  const remembered = useObserved(choices);
  const [changedHere, setChangedHere] = useState<string[]>([]);
  const stillGiven = Object.entries(given ?? {}).filter(([name]) => !changedHere.includes(name));
  const chosen = { ...USUAL_CHOICES, ...usual, ...remembered, ...Object.fromEntries(stillGiven) };
  if (offers.includes('rules') && !offers.includes('vela'))
    chosen.rules = TRAITS[chosen.rules].plain;
  function onChange(change: Change) {
    rememberChoices(change);
    setChangedHere([...changedHere, ...Object.keys(change)]);
  }
  return { offers, chosen, onChange };
}

function VelaChoices({ value, onChange }: { value: RulesName; onChange(rules: RulesName): void }) {
  const { plain, eater } = TRAITS[value];
  const handicaps = RULES.filter((rules) => TRAITS[rules].plain === plain);
  if (handicaps.length < 2) return null;
  return (
    <Choices
      label={words.match.handicap}
      options={handicaps}
      nameOf={(rules) => words.match.eats(TRAITS[rules].eater)}
      value={value}
      onChange={onChange}
      note={eater ? words.free.velaNote(eater) : undefined}
    />
  );
}

function ChoicesDialog({ offers, chosen, onChange, onClose }: Props & { onClose: () => void }) {
  const [change, setChange] = useState<Change>({});
  const choose = (more: Change) => setChange((old) => ({ ...old, ...more }));
  const { rules, side, clock, names } = { ...chosen, ...change };
  const { plain } = TRAITS[rules];
  const fault = offers.includes('names') && faultInNames(names);
  const text = words.setup;
  function submit(event: Event) {
    event.preventDefault();
    if (fault) return;
    onChange(change);
    onClose();
  }
  return (
    <Dialog title={words.play.choices} onClose={onClose}>
      <form class="setup choosing sticky-actions" onSubmit={submit}>
        {offers.includes('rules') && (
          <RulesChoices
            value={plain}
            onChange={(rules) => choose({ rules })}
            note={text.rulesNotes[plain]}
          />
        )}
        {offers.includes('vela') && (
          <VelaChoices value={rules} onChange={(rules) => choose({ rules })} />
        )}
        {offers.includes('side') && (
          <Choices
            label={text.colour}
            options={[...SIDES, 'random'] as const}
            nameOf={(option) => (option === 'random' ? words.online.random : words.sides[option])}
            value={side}
            onChange={(side) => choose({ side })}
          />
        )}
        {offers.includes('clock') && (
          <ClockChoices value={clock} onChange={(clock) => choose({ clock })} />
        )}
        {offers.includes('names') && (
          <details open={Boolean(chosen.names.white || chosen.names.black)}>
            <summary>{words.play.names}</summary>
            <NameFields value={names} onChange={(names) => choose({ names })} />
          </details>
        )}
        <div class="actions">
          <FaultLine text={fault} />
          <Button label={messages.cancel} onClick={onClose} />
          <button type="submit" class="button primary">
            {words.play.done}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** It holds a form of its own, so it cannot stand inside another. */
export function ChoicesLine(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const { rules, side, clock } = props.chosen;
  const parts = {
    rules: words.rules[rules],
    side: side === 'random' ? words.play.eitherColour : words.sides[side],
    clock: clock.start ? words.setup.clockName(clock) : words.online.noClock,
  };
  const said = Object.entries(parts).filter(([name]) => props.offers.some((one) => one === name));
  return (
    <>
      <button
        type="button"
        class="row choices-line"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="unseen">{words.play.choices}: </span>
        <span>{said.map(([, part]) => part).join(' · ')}</span>
        <Icon name="edit" />
      </button>
      {isOpen && <ChoicesDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
