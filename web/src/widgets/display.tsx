import { useMemo } from 'preact/hooks';
import { Stage } from '../board/board';
import type { BoardInput } from '../board/points';
import type { Scene } from '../board/scene';
import { messages } from '../messages';
import { words } from '../messages/study';
import { Kept } from '../storage/kept';
import { Slot } from '../storage/slot';
import { useObserved } from '../ui/observable';
import type { RulesName } from '../wasm/constants';
import type { GameWasm } from '../wasm/exports';
import { Check } from './fields';

const display = new Kept<{ coordinates: boolean; lying: boolean }>(
  new Slot('display', (fields) =>
    [fields.coordinates, fields.lying].every((value) => typeof value === 'boolean'),
  ),
  { coordinates: true, lying: false },
);

export function DisplayChecks() {
  const shown = useObserved(display);
  return (
    <>
      {(['coordinates', 'lying'] as const).map((name) => (
        <Check
          key={name}
          label={words.display[name]}
          checked={shown[name]}
          onChange={(checked) => display.update((old) => ({ ...old, [name]: checked }))}
        />
      ))}
    </>
  );
}

interface Props {
  gameWasm: GameWasm;
  rules: RulesName;
  flipped: boolean;
  scene: Scene;
  /** Without it, the board is a picture. */
  input?: BoardInput;
}

/** The board, as this person likes to see it. */
export function StudyStage({ gameWasm, rules, flipped, scene, input }: Props) {
  const { coordinates, lying } = useObserved(display);
  const geometry = useMemo(() => gameWasm.geometry(rules), [gameWasm, rules]);
  const pose = useMemo(
    () => ({ flipped, lying, bare: !coordinates }),
    [flipped, lying, coordinates],
  );
  return (
    <Stage
      key={geometry.files}
      geometry={geometry}
      pose={pose}
      scene={scene}
      input={input}
      description={input ? undefined : messages.board.picture(scene.stones)}
    />
  );
}
