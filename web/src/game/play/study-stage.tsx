import { useMemo } from 'preact/hooks';
import type { GameWasm } from '../../core/exports';
import { messages } from '../../messages';
import type { RulesName } from '../../terms/constants';
import { Stage } from '../board/board';
import type { BoardInput } from '../board/points';
import type { Scene } from '../board/scene';

interface Props {
  gameWasm: GameWasm;
  rules: RulesName;
  flipped: boolean;
  scene: Scene;
  /** Without it, the board is a picture. */
  input?: BoardInput;
}

/** The board of any rule set. */
export function StudyStage({ gameWasm, rules, flipped, scene, input }: Props) {
  const geometry = useMemo(() => gameWasm.geometry(rules), [gameWasm, rules]);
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
