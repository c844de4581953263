import { messages } from '../messages';
import type { SavedRun } from '../storage/device-hall';
import { useObserved } from '../ui/observable';
import { isWaiting, sending } from './outbox';

/** How a saved run stands with the shared Hall of Fame. Nothing, where there is none. */
export function useSharingWords(run: SavedRun): string | undefined {
  const words = messages.sharing;
  const isOnItsWay = useObserved(sending) === run.seed;
  if (run.refusal !== undefined) return words.refused(run.refusal);
  if (isWaiting(run)) return isOnItsWay ? words.sending : words.waiting;
  if (!run.shared) return undefined;
  const { rank, streak } = run.shared;
  return streak < run.streak ? words.sharedInPart(rank, streak) : words.shared(rank);
}
