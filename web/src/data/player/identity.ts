// Who the owner is: their name, and their account. It is no document, as a key must never travel.
import * as v from 'valibot';
import { isCount, isFields } from '../../base/checks';
import { clearNotice, raiseNotice } from '../../base/notices';
import { Observable } from '../../base/observable';
import { randomHex } from '../store/collection';
import { localText, parseJson, putLocal, setAside, watchLocal } from '../store/local';

const KEY = 'player';
const VERSION = 1;
const RETRY_MS = 3000;
const KEY_BYTES = 16;

/** The page draws a device's key, so that a request can be repeated if its answer is lost. */
export const drawKey = () => randomHex(KEY_BYTES);

/** It is safe in an address or a header. */
export const WORD = v.pipe(v.string(), v.regex(/^\w+$/));

const ACCOUNT = v.object({
  id: WORD,
  key: WORD,
  /** The player has been told what sync stores, and has agreed. */
  syncs: v.optional(v.boolean()),
  /** Why the server no longer takes the key. */
  lost: v.optional(v.picklist(['shutOut', 'unknown'])),
  /** A pupil's real name is kept apart from the owner's, so no request for a seat or an entry can carry it. */
  pupil: v.optional(v.object({ class: WORD, name: v.string() })),
});

const IDENTITY = v.object({
  /** It is empty until it is chosen. */
  name: v.string(),
  account: v.optional(ACCOUNT),
  /** A name that the server has yet to hear of. */
  unsent: v.optional(v.string()),
  /** The key that a new account will have. Asking twice with one key makes one player. */
  newKey: v.optional(WORD),
  /** The server refused the last name, when nobody was waiting for its answer. */
  refused: v.optional(v.string()),
});

export type Account = v.InferOutput<typeof ACCOUNT>;
export type Identity = v.InferOutput<typeof IDENTITY>;

/** What the people at this device call the owner. */
export const nameAtDevice = ({ name, account }: Identity) => account?.pupil?.name ?? name;

export const identityText = (body: Identity) => JSON.stringify({ version: VERSION, ...body });

export function readIdentity(text?: string): Identity | 'newer' | 'damaged' {
  if (text === undefined) return { name: '' };
  const stored = parseJson(text);
  const version = isFields(stored) && stored.version;
  if (isCount(version) && version > VERSION) return 'newer';
  const { success, output } = v.safeParse(IDENTITY, stored);
  return success ? output : 'damaged';
}

export const identity = new Observable<Identity>({ name: '' });

/** It is set while this tab has a change that storage has refused. */
let retry: ReturnType<typeof setTimeout> | undefined;

/** Takes in what other tabs have stored. False if that must not be replaced. */
export function followIdentity(): boolean {
  const stored = readIdentity(localText(KEY));
  if (stored === 'damaged') return setAside(KEY);
  if (stored === 'newer') raiseNotice('newer');
  else if (!retry && identityText(stored) !== identityText(identity.value)) identity.set(stored);
  return stored !== 'newer';
}

/** False if it could not be stored. It then holds in this tab, and is tried again. */
export function changeIdentity(change: (old: Identity) => Partial<Identity>): boolean {
  const isFree = followIdentity();
  const changed = { ...identity.value, ...change(identity.value) };
  const isStored = isFree && putLocal(KEY, identityText(changed));
  clearTimeout(retry);
  retry = isStored ? undefined : setTimeout(() => changeIdentity(() => ({})), RETRY_MS);
  (isStored ? clearNotice : raiseNotice)('playerNotKept');
  if (identityText(changed) !== identityText(identity.value)) identity.set(changed);
  return isStored;
}

followIdentity();
watchLocal(KEY, followIdentity);
