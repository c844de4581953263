import { useObserved } from '../../base/observable';
import { profile, updateProfile } from '../../data/documents/profile';
import { streakGame } from '../../game/run/streak-game';
import { messages } from '../../messages';
import { Introduction } from '../guide/introduction';
import { type HelpProps, PlayOn } from './result-card';
import { RunBoard } from './run-board';
import { NewButton } from './start-again';

/** The introduction, for someone who has not seen it. */
export function Welcome() {
  const { introduced } = useObserved(profile);
  return !introduced && <Introduction onClose={() => updateProfile({ introduced: true })} />;
}

export function StreakScreen({ Help }: HelpProps) {
  return (
    <RunBoard
      game={streakGame}
      Help={Help}
      title={messages.screens.game}
      action={<NewButton game={streakGame} />}
      onward={(run) => <PlayOn game={streakGame} run={run} />}
    >
      <Welcome />
    </RunBoard>
  );
}
