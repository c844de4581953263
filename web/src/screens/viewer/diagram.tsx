// The page's own wood and stones, without the settings, the sound and the input of its board.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { DrawnShapes } from '../../game/board/drawn-shapes';
import { Layout } from '../../game/board/layout';
import { Trail } from '../../game/board/marks';
import { sceneAfter } from '../../game/board/scene';
import { Moving, Stones } from '../../game/board/stones';
import { Surface } from '../../game/board/surface';
import { followMs, SLIDE_MS } from '../../game/board/tempo';
import type { Geometry } from '../../terms';
import type { Node } from './tree';
import { words } from './words';

interface Props {
  geometry: Geometry;
  node: Node;
  flipped: boolean;
  /** The node's turn is shown a step at a time. */
  plays: boolean;
  onTap: (() => void) | undefined;
}

/** The index of the step that is being shown. After the last, it is their count. */
function useStep(node: Node, plays: boolean): number {
  const run = useMemo(() => ({ first: plays ? 0 : node.steps.length }), [node]);
  const [shown, setShown] = useState({ run, index: run.first });
  const index = shown.run === run ? shown.index : run.first;
  useEffect(() => {
    const step = node.steps[index];
    const timer = step && setTimeout(() => setShown({ run, index: index + 1 }), followMs(step));
    return () => clearTimeout(timer);
  }, [run, index]);
  return index;
}

export function Diagram({ geometry, node, flipped, plays, onTap }: Props) {
  const layout = useMemo(() => new Layout(geometry, undefined, { flipped }), [geometry, flipped]);
  const surface = useMemo(() => <Surface layout={layout} look={null} />, [layout]);
  const index = useStep(node, plays);
  const motion = node.steps[index];
  const scene = sceneAfter(motion?.after ?? node.stones, node.steps.slice(0, index + 1), motion);
  const stones = { layout, scene, look: null, drag: undefined, sliding: motion?.to };
  const viewBox = `0 0 ${layout.width} ${layout.height}`;
  return (
    <div class="stage" style={{ '--ratio': `${layout.width / layout.height}` }}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys and the buttons do the same */}
      <div
        class="board"
        role="img"
        aria-label={words.picture(node.stones)}
        style={{ '--pace': '1', '--slide': `${SLIDE_MS}ms` }}
        onClick={onTap}
      >
        {surface}
        <div class="pieces">
          <svg viewBox={viewBox} aria-hidden="true">
            <Trail layout={layout} scene={scene} />
            <Stones {...stones} />
          </svg>
          <Moving {...stones} />
          <svg viewBox={viewBox} aria-hidden="true">
            {index >= node.steps.length - 1 && (
              <DrawnShapes layout={layout} shapes={node.comment} />
            )}
          </svg>
        </div>
      </div>
    </div>
  );
}
