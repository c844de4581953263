import { useMemo } from 'preact/hooks';
import { gameWasm } from '../../core/game';
import { messages } from '../../messages';
import type { RulesName } from '../../terms';
import { Stage } from '../board/board';
import type { BoardInput } from '../board/points';
import type { Scene } from '../board/scene';

interface Props {
  rules: RulesName;
  flipped: boolean;
  scene: Scene;
  /** Without it, the board is a picture. */
  input?: BoardInput;
}

/** The board of any rule set. */
export function StudyStage({ rules, flipped, scene, input }: Props) {
  const geometry = useMemo(() => gameWasm.geometry(rules), [rules]);
  return (
    <Stage
      key={geometry.files}
      geometry={geometry}
      flipped={flipped}
      scene={scene}
      input={input}
      description={input ? undefined : messages.board.picture(scene.stones)}
    />
  );
}
