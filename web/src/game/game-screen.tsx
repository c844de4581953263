import { Stage } from '../board/board';
import { focusPoint } from '../board/points';
import { Introduction } from '../guide/introduction';
import { messages } from '../messages';
import type { Services } from '../services';
import { profile, updateProfile } from '../storage/profile';
import { useEscape } from '../ui/keys';
import { useObserved } from '../ui/observable';
import { gameScene, movableStones } from './game-scene';
import { Prompt } from './prompt';
import { ResultCard } from './result-card';
import { Scoreboard } from './scoreboard';
import { TypedStep } from './typed-step';

export function GameScreen(services: Services) {
  const { core, geometry, game } = services;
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
      <Scoreboard run={run} strength={core.opponentStrength(run.question.streak)} />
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
