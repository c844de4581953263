import { Stage } from '../board/board';
import { focusPoint } from '../board/points';
import { Introduction } from '../guide/introduction';
import { messages } from '../messages';
import { TypedStep } from '../play/typed-step';
import type { Services } from '../services';
import { profile, updateProfile } from '../storage/profile';
import { useEscape } from '../ui/keys';
import { useObserved } from '../ui/observable';
import { gameScene, movableStones } from './game-scene';
import { Prompt } from './prompt';
import { ResultCard } from './result-card';
import { Scoreboard } from './scoreboard';

export function StreakScreen(services: Services) {
  const { gameWasm, geometry, game } = services;
  const shown = useObserved(game.shown);
  const { introduced } = useObserved(profile);
  const { run } = shown;
  const ended = (run.phase === 'over' && !shown.busy) || run.phase === 'interrupted';

  useEscape(() => {
    game.cancel();
    if (run.choice) focusPoint(run.choice.from);
  });

  return (
    <main class="game table" data-phase={run.phase}>
      <h1 class="unseen" tabIndex={-1}>
        {messages.screens.game}
      </h1>
      <Scoreboard run={run} strength={gameWasm.opponentStrength(run.question.streak)} />
      <Stage
        geometry={geometry}
        scene={gameScene(shown)}
        input={{
          movable: movableStones(run),
          onTouch: (point) => game.touch(point),
          onLift: (point) => game.select(point),
          onDrop: (from, to) => game.step(from, to),
        }}
      />
      <Prompt game={game} shown={shown} />
      {ended ? <ResultCard {...services} run={run} /> : <TypedStep game={game} />}
      {!introduced && (
        <Introduction {...services} onClose={() => updateProfile({ introduced: true })} />
      )}
    </main>
  );
}
