import { useObserved } from '../../base/observable';
import { profile, updateProfile } from '../../data/documents/profile';
import type { Services } from '../../game/run/services';
import { messages } from '../../messages';
import { Introduction } from '../guide/introduction';
import { PlayOn } from './result-card';
import { RunBoard } from './run-board';
import { NewButton } from './start-again';

/** The introduction, for someone who has not seen it. */
export function Welcome(services: Services) {
  const { introduced } = useObserved(profile);
  return (
    !introduced && (
      <Introduction {...services} onClose={() => updateProfile({ introduced: true })} />
    )
  );
}

export function StreakScreen(services: Services) {
  return (
    <RunBoard
      {...services}
      title={messages.screens.game}
      action={<NewButton game={services.game} />}
      onward={(run) => <PlayOn {...services} run={run} />}
    >
      <Welcome {...services} />
    </RunBoard>
  );
}
