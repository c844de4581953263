import { useEffect, useMemo, useState } from 'preact/hooks';
import { gameWasm } from '../../core/game';
import { Board } from '../../game/board/board';
import {
  EXAMPLES,
  type ExampleName,
  type PlayedExample,
  playExample,
} from '../../game/board/examples';
import { timeToFollow } from '../../game/board/pace';
import { ringsOf, type Scene, sceneAfter } from '../../game/board/scene';
import { words } from '../../messages/study';
import type { Step } from '../../terms';
import { IconButton } from '../../ui/icon';

const LINGER_MS = 1300;

/** First a still of what the first turn will do, then a scene for each step. */
function scenesOf({ start, turns }: PlayedExample, ringed: Step[]): Scene[] {
  return [
    { stones: start, path: turns[0], rings: ringsOf(ringed) },
    ...turns.flatMap((steps) =>
      steps.map((step, i) => sceneAfter(step.after, steps.slice(0, i + 1), step)),
    ),
  ];
}

interface Props {
  name: ExampleName;
  caption: string;
}

export function Diagram({ name, caption }: Props) {
  const scenes = useMemo(() => {
    const example = playExample(gameWasm, name);
    const ringed =
      name === 'choice'
        ? gameWasm.survey('house', EXAMPLES.choice.position).turns.flatMap(({ steps }) => steps)
        : (example.turns[0] ?? []);
    return scenesOf(example, ringed);
  }, [name]);
  const [playing, setPlaying] = useState<number>();
  const scene = scenes[playing ?? 0];

  useEffect(() => {
    if (playing === undefined) return;
    const isLast = playing === scenes.length - 1;
    const wait =
      (scene?.motion ? timeToFollow(scene.motion) : LINGER_MS) + (isLast ? LINGER_MS : 0);
    const timer = setTimeout(() => setPlaying(isLast ? undefined : playing + 1), wait);
    return () => clearTimeout(timer);
  }, [playing, scene, scenes]);

  if (!scene) return null;
  return (
    <figure class="diagram">
      <Board rules="house" scene={scene} />
      <figcaption class="row">
        <span>{caption}</span>
        {scenes.length > 1 && (
          <IconButton icon="play" label={words.guide.play} onClick={() => setPlaying(1)} />
        )}
      </figcaption>
    </figure>
  );
}
