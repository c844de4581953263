// Choosing a name makes a player: here at once, and on the server as soon as it can be reached.
import * as v from 'valibot';
import { clearNotice, raiseNotice } from '../../base/notices';
import { updateProfile } from '../documents/profile';
import { type Answer, askServer } from '../server/ask-server';
import { backOffMs } from '../server/back-off';
import { HALL_ADDRESS } from '../server/hall-api';
import { askAsPlayer, retryUnknownKey } from './account';
import { deviceLabel } from './device-label';
import { changeIdentity, drawKey, followIdentity, type Identity, identity, WORD } from './identity';

const DONE = { kind: 'done', value: undefined } as const;
const NAMED = v.object({ id: WORD, name: v.string() });

type Named = v.InferOutput<typeof NAMED>;

/** The host does not allow it, has named the player, or a club of theirs has it already. */
const NAME_REFUSALS = ['invalid_name', 'conflict', 'name_taken'];

const isAboutName = (answer: Answer<unknown>) =>
  answer.kind === 'refused' && NAME_REFUSALS.includes(answer.refusal.code);

/** What must be stored for the server to hear of a name. A player with no good key gets a new one. */
export const wishFor = (name: string, { account, newKey }: Partial<Identity> = {}) =>
  HALL_ADDRESS === undefined
    ? {}
    : {
        unsent: name,
        newKey: account && !account.lost ? undefined : (newKey ?? drawKey()),
      };

async function makeAccount(name: string, key: string): Promise<Answer<Named>> {
  const answer = await askServer<Named>('api/players', NAMED, {
    body: { name, key, device: deviceLabel() },
  });
  if (answer.kind === 'done')
    changeIdentity(({ newKey, account }) => {
      // Another tab may have had the answer already, or the owner may have joined a player since.
      if (newKey !== key) return {};
      // Consent to sync outlasts a restored backup, but not a deletion.
      const syncs = account?.lost === 'unknown' ? account.syncs : undefined;
      return { newKey: undefined, account: { id: answer.value.id, key, syncs } };
    });
  // The key has been spent, on a player who was then deleted or who shut this device out.
  else if (answer.kind === 'refused' && !isAboutName(answer))
    changeIdentity(({ newKey }) => (newKey === key ? { newKey: undefined } : {}));
  return answer;
}

async function sendName(): Promise<Answer<unknown>> {
  followIdentity();
  // A new player would take the place of the old key for good.
  const retried = identity.value.newKey ? await retryUnknownKey() : undefined;
  if (retried?.kind === 'later') return retried;
  const { unsent: name, newKey, account } = identity.value;
  if (name === undefined) return DONE;
  // The account was deleted before it heard of its new name.
  if (!newKey && !account) {
    changeIdentity(() => ({ unsent: undefined }));
    return DONE;
  }
  const answer = newKey
    ? await makeAccount(name, newKey)
    : await askAsPlayer(`players/${account?.id}/actions`, { action: 'rename', name }, v.object({}));
  if (answer.kind === 'later') return answer;
  // An earlier request, whose answer was lost, may have made the player under an earlier name.
  if (newKey && answer.kind === 'done' && (answer.value as Named).name !== name) return sendName();
  changeIdentity(({ unsent }) =>
    unsent === name ? { unsent: undefined, ...(answer.kind === 'done' && { name }) } : {},
  );
  return answer;
}

let retry: ReturnType<typeof setTimeout> | undefined;
let failures = 0;
let queue: Promise<unknown> = Promise.resolve();

/** One request at a time, so that an earlier name cannot overtake a later one. */
function sendInTurn(): Promise<Answer<unknown>> {
  const sent = queue.then(sendName);
  queue = sent.then((answer) => {
    clearTimeout(retry);
    if (answer.kind === 'later')
      retry = setTimeout(sendWaitingName, backOffMs(failures++, answer.afterSeconds));
    else failures = 0;
  });
  return sent;
}

/** Sends a name that was chosen while the server could not be reached, if there is one. */
export async function sendWaitingName(): Promise<void> {
  const { unsent } = identity.value;
  const answer = await sendInTurn();
  if (!isAboutName(answer)) return;
  changeIdentity(() => ({ refused: unsent }));
  raiseNotice('nameRefused');
}

/** It gives `later` if the name holds here, and the server will be told when it can be. */
export async function chooseName(name: string): Promise<Answer<unknown>> {
  // The wish is stored before it is sent, so a lost answer or a closed page makes no second player.
  const { unsent } = identity.value;
  changeIdentity((old) => wishFor(name, old));
  const answer = await sendInTurn();
  if (answer.kind === 'refused') {
    changeIdentity(() => ({ unsent }));
    return answer;
  }
  changeIdentity(() => ({ name, refused: undefined }));
  clearNotice('nameRefused');
  updateProfile({ name });
  return answer;
}

export function startNaming(): void {
  if (HALL_ADDRESS === undefined) return;
  addEventListener('online', sendWaitingName);
  void sendWaitingName();
}
