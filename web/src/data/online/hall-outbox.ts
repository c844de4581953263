// Sends the device's saved runs to the shared Hall of Fame, for as long as that takes.

import { Observable } from '../../base/observable';
import { MAX_SHARED_WINS } from '../../terms';
import { deviceHall, noteSharing, type SavedRun } from '../documents/device-hall';
import { account, isPupil, noteIfLost, ownKeyIfAny, playerName } from '../player/account';
import { backOffMs } from '../server/back-off';
import { HALL_ADDRESS, hallAnswered, postRun } from '../server/hall-api';

/** The seed of the run that is on its way. */
export const sending = new Observable<string | undefined>(undefined);

let retry: ReturnType<typeof setTimeout> | undefined;
let failures = 0;
/** The time before which the server has asked not to be sent to. */
let heldUntil = 0;

const winsToShare = (run: SavedRun) => Math.min(run.streak, MAX_SHARED_WINS);

export function isWaiting(run: SavedRun): boolean {
  return (
    HALL_ADDRESS !== undefined &&
    run.refusal === undefined &&
    (run.shared?.streak ?? 0) < winsToShare(run)
  );
}

/** The core begins every game that it writes with its Variant tag. */
function recordToShare(run: SavedRun): string {
  return run.record.split(/(?=\[Variant )/, winsToShare(run)).join('');
}

/** A player's entry waits while this device is shut out of that player. */
const mayBeSent = ({ shared }: SavedRun) => !shared?.player || !account.value?.lost;

/** A refusal of the key says nothing of the run. */
async function send(run: SavedRun): ReturnType<typeof postRun> {
  const [sender, key] = [account.value, ownKeyIfAny()];
  // A pupil may have saved it at home, under their real name.
  const name = isPupil() ? playerName.value : run.name;
  const answer = await postRun(name, recordToShare(run), key);
  if (sender && key) await noteIfLost(answer, sender);
  const isKeyRefused = answer.kind === 'refused' && key !== ownKeyIfAny();
  return isKeyRefused ? { kind: 'later', afterSeconds: 0 } : answer;
}

function tryAgainLater(afterSeconds: number): void {
  const waitMs = backOffMs(failures++, afterSeconds);
  heldUntil = afterSeconds ? Date.now() + waitMs : 0;
  retry = setTimeout(sendWaitingRuns, waitMs);
}

export async function sendWaitingRuns(): Promise<void> {
  if (sending.value !== undefined) return;
  clearTimeout(retry);
  // Each run is sent once a round, whatever the answer says of it.
  const sent = new Set<string>();
  const keyOf = ({ seed, streak }: SavedRun) => `${seed} ${streak}`;
  const next = () =>
    deviceHall.value.find((run) => isWaiting(run) && mayBeSent(run) && !sent.has(keyOf(run)));
  for (let run = next(); run; run = next()) {
    sent.add(keyOf(run));
    sending.set(run.seed);
    const answer = await send(run);
    if (answer.kind === 'later') {
      tryAgainLater(answer.afterSeconds);
      break;
    }
    failures = 0;
    noteSharing(
      run.seed,
      answer.kind === 'done'
        ? { shared: answer.value, removed: answer.value.hidden }
        : { refusal: answer.refusal },
    );
  }
  sending.set(undefined);
}

export function startOutbox(): void {
  const tryNow = () => void (Date.now() >= heldUntil && !document.hidden && sendWaitingRuns());
  addEventListener('online', tryNow);
  document.addEventListener('visibilitychange', tryNow);
  hallAnswered.listen(tryNow);
  account.listen(tryNow);
  void sendWaitingRuns();
}
