import { fetchMasterOffer, type MasterOffer } from '../../data/online/proved-master';
import { usePolled } from '../../ui/use-polled';

const POLL_MS = 15_000;

/** It stands in until a screen's first answer, so that going back to Play moves no button. */
let latest: MasterOffer | null | undefined;

async function ask() {
  const answer = await fetchMasterOffer();
  latest = answer.kind === 'done' ? answer.value.offer : null;
  return latest;
}

/** Null unless the server says that it plays now, and undefined until it has been asked. */
export function useMasterOffer(): MasterOffer | null | undefined {
  const polled = usePolled(ask, POLL_MS);
  return polled === undefined ? latest : polled;
}
