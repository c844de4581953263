// What a game of free play starts from: a rule set with any vela, or a position.

import { geometryOf } from '../../core/game';
import { Board } from '../../game/board/board';
import { RulesChoices } from '../../game/widgets/rules-choices';
import { words } from '../../messages/study';
import { RULES, type RulesName, TRAITS, type View } from '../../terms';
import { Choices } from '../../ui/fields';

interface Props {
  value: RulesName;
  onChange: (rules: RulesName) => void;
}

export function StartChoices({ value, onChange }: Props) {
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

export function ChosenStart({ view }: { view: View }) {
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
