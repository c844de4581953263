// One owner plays at a time. Whoever picks up a tab that was left open must not play as someone else.
import { isRaised, raiseNotice } from '../../base/notices';
import { to } from '../routes';
import {
  isOwnerRemoved,
  OWNER,
  ownerPlaying,
  ownKey,
  PLAYER_KEY,
  PLAYING_KEY,
  reopenAt,
  withStorage,
} from '../store/owners';

/** Whether reloading this tab would lose something that storage has refused. */
export const hasUnstoredWork = () =>
  (['notKept', 'runNotKept', 'playerNotKept'] as const).some(isRaised);

function follow(): void {
  if (ownerPlaying() === OWNER) return;
  if (hasUnstoredWork() && !isOwnerRemoved()) raiseNotice('otherPlayer');
  else reopenAt(to('game'));
}

/** Only a tab can erase its own sessionStorage. Every tab reloads when an owner is removed. */
function forgetRemovedOwners(storage: Storage): void {
  for (const key of Object.keys(sessionStorage)) {
    const space = key.match(/^(\w+:)?(?=fanorona\.)/)?.[0] ?? ownKey('');
    if (space !== ownKey('') && !storage.getItem(space + PLAYER_KEY))
      sessionStorage.removeItem(key);
  }
}

export function followSwitches(): void {
  withStorage(forgetRemovedOwners);
  addEventListener('storage', ({ key }) => (key ?? PLAYING_KEY) === PLAYING_KEY && follow());
  // Storage events do not reach a page that is frozen, or in the back/forward cache.
  for (const type of ['pageshow', 'visibilitychange']) addEventListener(type, follow);
  follow();
}
