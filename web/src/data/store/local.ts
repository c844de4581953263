// The owner's keys in localStorage. None of this throws, even where storage is full or blocked.
import { raiseNotice } from '../../base/notices';
import { isOwnerRemoved, ownKey, PLAYER_KEY, withStorage } from './owners';

const PREFIX = ownKey('fanorona.');

export const localText = (key: string) =>
  withStorage((storage) => storage.getItem(PREFIX + key)) ?? undefined;

export const putLocal = (key: string, text: string) =>
  withStorage((storage) => {
    if (isOwnerRemoved()) return false;
    storage.setItem(PREFIX + key, text);
    return true;
  }) ?? false;

export const removeLocal = (key: string) =>
  withStorage((storage) => storage.removeItem(PREFIX + key));

export const localKeys = (start = '') =>
  (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** Calls back when another tab may have changed a key that begins so, with the key if it is known. */
export function watchLocal(start: string, listener: (key?: string) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX + start) ?? true) listener(key?.slice(PREFIX.length));
  });
  // Storage events do not reach a page in the back/forward cache.
  addEventListener('pageshow', ({ persisted }) => persisted && listener());
}

export function parseJson(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const putAside = (key: string, text: string) =>
  putLocal(`damaged.${Date.now()}.${PREFIX}${key}`, text);

/** Moves what cannot be read out of the way. False if there is no room, so that it must stay. */
export function setAside(key: string): boolean {
  const isMoved = putAside(key, localText(key) ?? '');
  if (isMoved) removeLocal(key);
  raiseNotice('damaged');
  return isMoved;
}

/** The file may be shown to others, so it must not hold the player's key or pupils' codes, even set aside. */
const holdsKey = (key: string) =>
  `fanorona.${key}`.endsWith(PLAYER_KEY) || key.includes('/class-cards/');

/** All of the owner's, what was set aside included, for someone to repair by hand. */
export const everythingStored = () =>
  JSON.stringify(
    Object.fromEntries(
      localKeys()
        .filter((key) => !holdsKey(key))
        .map((key) => [PREFIX + key, localText(key)]),
    ),
    null,
    2,
  );
