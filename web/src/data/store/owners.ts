// The people who share this browser. Each owner has a space of their own in every kind of storage, and
// a page works in one space for its whole life, so nothing can pass from one owner to another.

/** Its keys have no prefix, so what was stored before there were several owners is this owner's. */
export const FIRST_OWNER = 'first';

/** This key belongs to no owner. It says who is playing. */
export const PLAYING_KEY = 'fanorona-playing';

/** An owner who is not playing exists for as long as their space has this key. */
export const PLAYER_KEY = 'fanorona.player';

/** Even naming localStorage throws where storage is blocked. */
export function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/** The same for sessionStorage, which is this tab's alone. */
export function withTabStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(sessionStorage);
  } catch {
    return undefined;
  }
}

export const ownerPlaying = () =>
  withStorage((storage) => storage.getItem(PLAYING_KEY)?.match(/^\w+$/)?.[0]) ?? FIRST_OWNER;

/** Whose page this is. Switching reloads it. */
export const OWNER = ownerPlaying();

export const keyOf = (owner: string, key: string) =>
  owner === FIRST_OWNER ? key : `${owner}:${key}`;

/** For a database, a channel or a key of sessionStorage. local.ts does this to its own keys. */
export const ownKey = (key: string) => keyOf(OWNER, key);

/** A tab that outlives its owner must not write them back. */
export const isOwnerRemoved = () =>
  ownerPlaying() !== OWNER && !withStorage((storage) => storage.getItem(ownKey(PLAYER_KEY)));

/** The present address may name a game or a seat of this owner's, so the next owner does not get it. */
export function reopenAt(address: string): void {
  history.replaceState(null, '', address);
  location.reload();
}
