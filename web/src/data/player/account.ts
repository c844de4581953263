// The owner's lasting player on this site, and asking the server as that player.
import type * as v from 'valibot';
import { Observable } from '../../base/observable';
import { type Answer, askServer, WITH_ID } from '../server/ask-server';
import { type Account, changeIdentity, type Identity, identity, nameAtDevice } from './identity';

export type { Account };

/** Its listeners hear only of changes to that part. */
function partOfIdentity<Part>(pick: (whole: Identity) => Part): Observable<Part> {
  const part = new Observable(pick(identity.value));
  identity.listen(() => {
    const now = pick(identity.value);
    if (JSON.stringify(now) !== JSON.stringify(part.value)) part.set(now);
  });
  return part;
}

/** There is none on a static host, or until the server has answered. */
export const account = partOfIdentity((whole) => whole.account);

/** The name that anyone may see, which for a pupil is an alias. It is empty until it is chosen. */
export const playerName = partOfIdentity(({ name }) => name);

export const ownerName = partOfIdentity(nameAtDevice);

export const isPupil = () => account.value?.pupil !== undefined;

export const ownKeyIfAny = () => (account.value?.lost ? undefined : account.value?.key);

/** False if the change could not be stored at once. */
export const changeAccount = (change: (old?: Account) => Account | undefined) =>
  changeIdentity((old) => ({ account: change(old.account) }));

/** What the server answers to making or joining a player. */
export interface Joined {
  id: string;
  name: string;
  key: string;
  /** A card gives it, and the name is then the pupil's real one. */
  class?: string | undefined;
}

/** It stands until the server has told the pupil's alias. */
const SOME_PUPIL = 'Pupil';

/** A pupil has read what is stored on the way in, and always syncs. */
export const identityOf = ({ id, name, key, class: group }: Joined, syncs?: boolean): Identity =>
  group
    ? { name: SOME_PUPIL, account: { id, key, syncs: true, pupil: { class: group, name } } }
    : { name, account: { id, key, syncs } };

/** Makes this owner the player who was joined. All that the owner holds becomes that player's. */
export const adoptAccount = (joined: Joined) =>
  changeIdentity(({ account: old }) => ({
    ...identityOf(joined, old?.id === joined.id ? old.syncs : undefined),
    unsent: undefined,
    newKey: undefined,
    refused: undefined,
  }));

const askWithKey = ({ id, key }: Account) =>
  askServer(`api/players/${id}/devices`, WITH_ID, { token: key });

/** Call it with any answer to a request that bore the key, to note if the key itself was refused. */
export async function noteIfLost(answer: Answer<unknown>, asking: Account): Promise<void> {
  const codeOf = (given: Answer<unknown>) => given.kind === 'refused' && given.refusal.code;
  let code = codeOf(answer);
  // A good key gets this code too, at another's seat. At its own devices it never does.
  if (code === 'wrong_token') code = codeOf(await askWithKey(asking));
  const lost = code === 'shut_out' ? 'shutOut' : code === 'wrong_token' ? 'unknown' : undefined;
  if (lost) changeAccount((now) => (now?.key === asking.key ? { ...now, lost } : now));
}

/** The host may have served the wrong database for a while. If the key works again, it is kept. */
export async function retryUnknownKey(): Promise<Answer<unknown> | undefined> {
  const tried = account.value;
  if (tried?.lost !== 'unknown') return undefined;
  const answer = await askWithKey(tried);
  if (answer.kind === 'done')
    changeIdentity(({ account: now }) =>
      now?.key === tried.key ? { account: { ...now, lost: undefined }, newKey: undefined } : {},
    );
  return answer;
}

/** `path` is under api/. With a body it is a POST. It sends the key even if that is lost. */
export async function askAsPlayer<Value>(
  path: string,
  body?: object,
  shape: v.GenericSchema = WITH_ID,
): Promise<Answer<Value>> {
  const asking = account.value;
  const answer = await askServer<Value>(`api/${path}`, shape, { token: asking?.key, body });
  if (asking) await noteIfLost(answer, asking);
  return answer;
}
