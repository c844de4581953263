import { Stage } from '../board/board';
import { Introduction } from '../guide/introduction';
import { messages } from '../messages';
import { TypedStep } from '../play/typed-step';
import { useController } from '../play/use-controller';
import { usePlayback, useResultSound } from '../play/use-playback';
import type { Services } from '../services';
import { profile, updateProfile } from '../storage/profile';
import { useObserved } from '../ui/observable';
import { Prompt } from './prompt';
import { ResultCard } from './result-card';
import { Scoreboard } from './scoreboard';

export function StreakScreen(services: Services) {
  const { gameWasm, geometry, game } = services;
  const run = useObserved(game.shown);
  const { introduced } = useObserved(profile);
  const { scene, moving } = usePlayback(run);
  const replying = moving && scene.motion?.side === 'black';
  const phase = replying ? 'opponent' : run.phase;
  const controller = useController({ view: run, send: game.send, scene, enabled: !replying });
  const ended = run.phase === 'over' && !moving;
  useResultSound(ended, run.continues);

  return (
    <main class="game table" data-phase={run.interrupted ? 'interrupted' : phase}>
      <h1 class="unseen" tabIndex={-1}>
        {messages.screens.game}
      </h1>
      <Scoreboard
        run={{ ...run, phase, board: scene.stones }}
        strength={gameWasm.opponentStrength(run.question.streak)}
      />
      <Stage geometry={geometry} scene={controller.scene} input={controller.input} />
      <Prompt run={{ ...run, phase }} controller={controller} replying={replying} />
      {ended ? <ResultCard {...services} run={run} /> : <TypedStep controller={controller} />}
      {!introduced && (
        <Introduction {...services} onClose={() => updateProfile({ introduced: true })} />
      )}
    </main>
  );
}
