import { streakGame } from '../../game/run/streak-game';
import { messages } from '../../messages';
import { FairWarning } from '../welcome/fair-warning';
import { type HelpProps, PlayOn } from './result-card';
import { RunBoard } from './run-board';
import { NewButton } from './start-again';

export function StreakScreen({ Help }: HelpProps) {
  return (
    <RunBoard
      game={streakGame}
      Help={Help}
      title={messages.screens.game}
      action={<NewButton game={streakGame} />}
      onward={(run) => <PlayOn game={streakGame} run={run} />}
      beforePlay={<FairWarning />}
    />
  );
}
