import type { ComponentChildren } from 'preact';
import { useObserved } from '../../base/observable';
import { gameWasm } from '../../core/game';
import { to } from '../../data/routes';
import { Stage } from '../../game/board/board';
import { AgainButton } from '../../game/play/again-button';
import { GameLayout } from '../../game/play/game-layout';
import { useController } from '../../game/play/use-controller';
import { usePlayback, useResultSound } from '../../game/play/use-playback';
import type { StreakGame } from '../../game/run/streak-game';
import { messages } from '../../messages';
import type { RunView } from '../../terms';
import { Status } from './prompt';
import { type HelpProps, RunResult } from './result-card';
import { Scoreboard } from './scoreboard';

interface Props extends HelpProps {
  game: StreakGame;
  title: string;
  /** For the scoreboard. */
  action?: ComponentChildren;
  /** What follows a game, on its result card. */
  onward: (run: RunView) => ComponentChildren;
  /** Under the board, until the game's first step. */
  beforePlay?: ComponentChildren;
  /** Any dialog over the board. */
  children?: ComponentChildren;
}

/** A run on the board: the streak game, or the daily run. */
export function RunBoard({ game, Help, title, action, onward, beforePlay, children }: Props) {
  const run = useObserved(game.shown);

  const playback = usePlayback(run);
  const { scene, moving } = playback;
  const replying = moving && scene.motion?.side === 'black';
  const phase = replying ? 'opponent' : run.phase;
  function finish() {
    playback.finish();
    game.hurry();
  }
  const controller = useController({
    view: run,
    send: game.send,
    playback: { ...playback, lagging: replying, finish },
  });
  const strength = gameWasm.opponentStrength(run.question.streak);
  const ended = run.phase === 'over' && !moving;
  useResultSound(ended, run.continues);
  const warns =
    run.limitIsNear && !run.chain && !run.choice && (phase === 'player' || phase === 'opponent');

  return (
    <GameLayout
      name="game"
      phase={run.interrupted ? 'interrupted' : phase}
      title={title}
      controller={controller}
      head={
        <Scoreboard
          run={{ ...run, phase, board: scene.stones }}
          strength={strength}
          action={action}
        />
      }
      board={<Stage rules="house" scene={controller.scene} input={controller.input} />}
      panel={
        <>
          <h2>{messages.opponent.title(run.question.streak)}</h2>
          <p class="aside">{messages.opponent.about(strength)}</p>
          <a href={to('practise', run.question.streak)}>{messages.opponent.practise}</a>
        </>
      }
      moves={{ view: run, turns: run.line.turns }}
      status={<Status run={{ ...run, phase }} controller={controller} replying={replying} />}
      actions={
        <>
          {warns && (
            <p class="warning">{messages.prompt.stepsLeft(run.clockLimit - run.board.clock)}</p>
          )}
          {run.board.clock === 0 ? beforePlay : <AgainButton controller={controller} />}
        </>
      }
      result={
        ended && (
          <RunResult game={game} run={run} Help={Help}>
            {onward(run)}
          </RunResult>
        )
      }
    >
      {children}
    </GameLayout>
  );
}
