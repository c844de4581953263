// What a game of free play starts from: a rule set with any vela, or a position.
import { useMemo } from 'preact/hooks';
import type { GameWasm } from '../../core/exports';
import { Board } from '../../game/board/board';
import { plainRulesOf, RulesChoices } from '../../game/widgets/rules-choices';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import type { RulesName } from '../../terms/constants';
import type { View } from '../../terms/types';
import { Choices } from '../../ui/fields';

const EATERS = { traditional: undefined, 'vela-white': 'white', 'vela-black': 'black' } as const;

const hasVelas = (rules: RulesName): rules is keyof typeof EATERS => Object.hasOwn(EATERS, rules);

interface Props {
  value: RulesName;
  onChange: (rules: RulesName) => void;
}

export function StartChoices({ value, onChange }: Props) {
  const plain = plainRulesOf(value);
  const eater = hasVelas(value) && EATERS[value];
  return (
    <>
      <RulesChoices value={plain} onChange={onChange} note={words.setup.rulesNotes[plain]} />
      {hasVelas(value) && (
        <Choices
          label={words.match.handicap}
          options={['traditional', 'vela-white', 'vela-black'] as const}
          nameOf={(rules) => words.match.eats(EATERS[rules])}
          value={value}
          onChange={onChange}
          note={eater ? words.free.velaNote(eater) : undefined}
        />
      )}
    </>
  );
}

export function ChosenStart({ gameWasm, view }: { gameWasm: GameWasm; view: View }) {
  const { line, board, side } = view;
  const geometry = useMemo(() => gameWasm.geometry(line.rules), [line.rules]);
  return (
    <figure class={`picture files-${geometry.files}`}>
      <Board
        thumbnail
        geometry={geometry}
        scene={{ stones: board }}
        description={messages.board.picture(board)}
      />
      <figcaption class="aside">
        {words.rules[line.rules]} · {words.prompt.step(side)}
      </figcaption>
    </figure>
  );
}
