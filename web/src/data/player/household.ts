// The owners of this browser: listing, adding, switching and removing them.
import { Observable } from '../../base/observable';
import { TEACHER_ID } from '../../terms';
import { settings } from '../documents/profile';
import { to } from '../routes';
import { randomId } from '../store/collection';
import { inherited } from '../store/document';
import { DATABASE } from '../store/large-collection';
import {
  FIRST_OWNER,
  keyOf,
  OWNER,
  PLAYER_KEY,
  PLAYING_KEY,
  reopenAt,
  withStorage,
} from '../store/owners';
import { identityOf, isPupil, type Joined } from './account';
import { giveUpKey } from './devices';
import {
  changeIdentity,
  type Identity,
  identity,
  identityText,
  nameAtDevice,
  readIdentity,
} from './identity';
import { wishFor } from './naming';

/** They share localStorage's few megabytes, in which each one's streak must always find room. */
export const MAX_OWNERS = 8;

export interface Owner {
  id: string;
  /** It is empty for someone who has not chosen one. */
  name: string;
  accountId: string | undefined;
  isPupil: boolean;
}

/** A classroom's teacher is reached by the teacher's link alone, as pupils may use this browser. */
export const isOpenToAll = ({ accountId }: Owner) => accountId !== TEACHER_ID;

export const isSameName = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

const storedKeys = () => withStorage(Object.keys) ?? [];

function ownerCalled(id: string): Owner {
  const text = withStorage((storage) => storage.getItem(keyOf(id, PLAYER_KEY))) ?? undefined;
  const known = id === OWNER ? identity.value : readIdentity(text);
  const who: Identity = typeof known === 'string' ? { name: '' } : known;
  return { id, name: nameAtDevice(who), accountId: who.account?.id, isPupil: !!who.account?.pupil };
}

function listOwners(): Owner[] {
  const ids = storedKeys().flatMap((key) => {
    const id = key === PLAYER_KEY ? FIRST_OWNER : key.match(/^\w+(?=:)/)?.[0];
    return id && key === keyOf(id, PLAYER_KEY) ? id : [];
  });
  return [...new Set([OWNER, ...ids])]
    .map(ownerCalled)
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
}

/** In the order of their names. This page's own is always among them. */
export const owners = new Observable(listOwners());

const relist = () => owners.set(listOwners());
identity.listen(relist);
addEventListener('storage', ({ key }) => (key?.endsWith(PLAYER_KEY) ?? true) && relist());

/** The other owner here who is this player already, if there is one. */
export const otherOwnerWith = (accountId: string) =>
  listOwners().find((owner) => owner.id !== OWNER && owner.accountId === accountId);

/** Two of one name could not be told apart when switching. */
export const isNameHere = (name: string) =>
  listOwners().some((owner) => isSameName(owner.name, name));

const put = (key: string, text: string) =>
  withStorage((storage) => {
    storage.setItem(key, text);
    return true;
  }) ?? false;

/** Reloads the page as another owner. False if storage is full or blocked, and nothing has changed. */
export function switchTo(owner: string, address = to('play', 'new')): boolean {
  // An owner who has no name has had nothing stored to be listed by.
  const isListed = !!withStorage((storage) => storage.getItem(keyOf(OWNER, PLAYER_KEY)));
  if (!(isListed || changeIdentity(() => ({}))) || !put(PLAYING_KEY, owner)) return false;
  reopenAt(address);
  return true;
}

function eraseKeys(owner: string): void {
  const isOwn = (key: string) => key.startsWith(keyOf(owner, 'fanorona.'));
  for (const key of storedKeys().filter(isOwn)) withStorage((storage) => storage.removeItem(key));
}

/** A new owner begins with this one's language and sound, but not with a look that must be earned. */
function passOnSettings(owner: string): void {
  const { look, puzzleRules, ...usual } = settings.value;
  const document = inherited(settings.collection.kind, '', usual);
  put(keyOf(owner, 'fanorona.device/settings/'), JSON.stringify(document));
}

/** Adds someone by a name that they chose or a player that they joined, and reloads as them. */
export function addOwner(
  who: Joined | { name: string },
  address = to('game'),
): 'added' | 'tooMany' | 'notStored' {
  if (listOwners().length >= MAX_OWNERS) return 'tooMany';
  const id = randomId();
  const first = 'key' in who ? identityOf(who) : { name: who.name, ...wishFor(who.name) };
  if (put(keyOf(id, PLAYER_KEY), identityText(first))) {
    passOnSettings(id);
    if (switchTo(id, address)) return 'added';
  }
  eraseKeys(id);
  return 'notStored';
}

const deleteDatabase = (name: string) =>
  new Promise((settle, fail) => {
    Object.assign(indexedDB.deleteDatabase(name), { onsuccess: settle, onerror: fail });
  }).catch(() => {});

/**
 * Erases all that this browser holds of this page's owner, and reloads as another, or as a newcomer.
 * No id is used again, so a tab that is still open cannot write them back. After a pupil, anyone
 * may sit down, so the page opens as a guest and asks for a card.
 */
export async function removeOwner(): Promise<void> {
  const wasPupil = isPupil();
  const other = listOwners().find(
    (one) => one.id !== OWNER && isOpenToAll(one) && !(wasPupil && one.name),
  )?.id;
  const next = other ?? randomId();
  const { account } = identity.value;
  if (account && !account.lost) void giveUpKey(account);
  // Other tabs stop writing once these two steps are done, so the erasing comes after them.
  withStorage((storage) => storage.removeItem(keyOf(OWNER, PLAYER_KEY)));
  const hadRoom = put(PLAYING_KEY, next);
  eraseKeys(OWNER);
  if (!hadRoom) put(PLAYING_KEY, next);
  if (!other) passOnSettings(next);
  // The first owner also has the History of the release before documents.
  const databases = [keyOf(OWNER, DATABASE), ...(OWNER === FIRST_OWNER ? ['fanorona'] : [])];
  await Promise.all(databases.map(deleteDatabase));
  eraseKeys(OWNER);
  reopenAt(wasPupil ? to('you', 'card') : other ? to('you', 'player') : to('game'));
}
