// Makes the player's own what this device holds as a guest: seats, places in clubs and Hall entries.
// The server takes a claim twice without harm, so one whose answer is lost is simply sent again.

import { deviceHall, noteSharing } from '../documents/device-hall';
import { joinings, seats } from '../documents/seats';
import { account, askAsPlayer, ownKeyIfAny, playerName } from '../player/account';
import { isMissing } from '../server/online-api';
import { adoptPlace, changePlace, changeSeat, isTonight } from './seating';

interface Claim {
  of: object;
  /** If it is missing, it may only be hidden, and is worth claiming another time. */
  isLive: boolean;
  granted: () => void;
  refused: () => void;
}

const STAYS = { staysGuest: true };

/** What is under way comes first. */
function claimsOf(player: string): Claim[] {
  const games = seats.value.games
    .filter(({ token, staysGuest }) => token && !staysGuest)
    .map(({ id, token, done }) => ({
      of: { game: id, token },
      isLive: !done,
      granted: () => changeSeat(id, { token: '', player }),
      refused: () => changeSeat(id, STAYS),
    }));
  const clubs = seats.value.clubs.flatMap((place) => {
    const { id, token, name, member } = place;
    if (member === null || place.player || place.staysGuest) return [];
    return {
      of: { club: id, token },
      isLive: isTonight(place),
      granted: () => adoptPlace(id, name, member),
      refused: () => changePlace(id, STAYS),
    };
  });
  const runs = deviceHall.value.flatMap(({ seed, shared, removed, staysGuest }) => {
    if (!shared || shared.player || removed || staysGuest) return [];
    return {
      of: { seed },
      isLive: false,
      granted: () => noteSharing(seed, { shared: { ...shared, player, name: playerName.value } }),
      refused: () => noteSharing(seed, STAYS),
    };
  });
  return [...clubs, ...games, ...runs].sort((a, b) => Number(b.isLive) - Number(a.isLive));
}

/** A restored backup may undo a claim, and then only the guest's token opens the seat. */
function keepTokens(): void {
  const { games, clubs } = seats.value;
  const live = [...games.filter(({ done }) => !done), ...clubs.filter(isTonight)];
  for (const { id, token } of live) if (token) joinings.change(id, () => ({ id, token }));
}

let isClaiming = false;

/** It stops when the server cannot be reached, so call it again now and then. */
export async function claimAll(): Promise<void> {
  const [player, key] = [account.value?.id, ownKeyIfAny()];
  if (!player || !key || isClaiming) return;
  isClaiming = true;
  keepTokens();
  for (const { of, isLive, granted, refused } of claimsOf(player)) {
    const answer = await askAsPlayer(`players/${player}/actions`, { action: 'claim', ...of });
    if (answer.kind === 'later' || ownKeyIfAny() !== key) break;
    if (answer.kind === 'done') granted();
    else if (!(isLive && isMissing(answer))) refused();
  }
  isClaiming = false;
}
