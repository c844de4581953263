import type { ComponentChildren } from 'preact';
import { Stage } from '../board/board';
import { TypedStep } from '../play/typed-step';
import { useController } from '../play/use-controller';
import { usePlayback, useResultSound } from '../play/use-playback';
import type { Services } from '../services';
import { useObserved } from '../ui/observable';
import type { RunView } from '../wasm/types';
import { Prompt } from './prompt';
import { ResultCard } from './result-card';
import { Scoreboard } from './scoreboard';

interface Props extends Services {
  title: string;
  /** What follows a game, on its result card. */
  onward: (run: RunView) => ComponentChildren;
  /** Any dialog over the board. */
  children?: ComponentChildren;
}

/** A run on the board: the streak game, or the daily run. */
export function RunBoard({ gameWasm, geometry, game, title, onward, children }: Props) {
  const run = useObserved(game.shown);

  const { scene, moving } = usePlayback(run);
  const replying = moving && scene.motion?.side === 'black';
  const phase = replying ? 'opponent' : run.phase;
  const controller = useController({ view: run, send: game.send, scene, enabled: !replying });
  const ended = run.phase === 'over' && !moving;
  useResultSound(ended, run.continues);

  return (
    <main class="game table" data-phase={run.interrupted ? 'interrupted' : phase}>
      <h1 class="unseen" tabIndex={-1}>
        {title}
      </h1>
      <Scoreboard
        run={{ ...run, phase, board: scene.stones }}
        strength={gameWasm.opponentStrength(run.question.streak)}
      />
      <Stage geometry={geometry} scene={controller.scene} input={controller.input} />
      <Prompt run={{ ...run, phase }} controller={controller} replying={replying} />
      {ended ? (
        <ResultCard game={game} run={run}>
          {onward(run)}
        </ResultCard>
      ) : (
        <TypedStep controller={controller} />
      )}
      {children}
    </main>
  );
}
