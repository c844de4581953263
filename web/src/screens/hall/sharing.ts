import { useEffect } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { noteSharing, type SavedRun, savedRuns } from '../../data/documents/device-hall';
import { isWaiting, sending } from '../../data/online/hall-outbox';
import { to } from '../../data/routes';
import { fetchStanding, HALL_ADDRESS } from '../../data/server/hall-api';
import { messages } from '../../messages';

/** Entries are asked about one at a time, however long the device's list. */
let asking = Promise.resolve();

/** Learns whether the host has removed or renamed a run's entry. */
async function checkEntry({ seed, shared }: SavedRun): Promise<void> {
  if (!shared) return;
  const answer = await fetchStanding(shared.id);
  const latest = savedRuns.value.get(seed)?.shared;
  if (answer.kind === 'later' || latest?.id !== shared.id) return;
  const entry = answer.kind === 'done' ? answer.value : undefined;
  // A host that starts a new database gives the same ids to other runs.
  if (entry && (entry.name === shared.name || entry.date === shared.date))
    noteSharing(seed, {
      shared: { ...latest, name: entry.name, held: entry.held, player: entry.player },
      removed: undefined,
    });
  else noteSharing(seed, { removed: true });
}

/** How a saved run stands with the shared Hall of Fame. Nothing, where there is none. */
export function useSharingWords(run: SavedRun): string | undefined {
  const words = messages.sharing;
  const isOnItsWay = useObserved(sending) === run.seed;
  useEffect(() => {
    let wanted = HALL_ADDRESS !== undefined;
    asking = asking.then(() => (wanted ? checkEntry(run) : undefined));
    return () => {
      wanted = false;
    };
  }, [run.seed]);
  if (run.refusal !== undefined) return words.refused(run.refusal);
  if (isWaiting(run)) return isOnItsWay ? words.sending : words.waiting;
  if (!run.shared) return undefined;
  if (run.removed) return words.removed;
  const { rank, streak, name, held } = run.shared;
  if (held) return words.held(name);
  // The isolates keep a name in another script from reordering the sentence.
  if (name !== run.name) return words.otherName(`\u2068${name}\u2069`);
  return streak < run.streak ? words.sharedInPart(rank, streak) : words.shared(rank);
}

// Addresses get copied and shared, so a run is named by its date and never by its seed.
export const watchAddress = (run: SavedRun) => to('watch', `device-${Date.parse(run.date)}`);

export const editAddress = (run: SavedRun) => to('run', Date.parse(run.date));
