import { type ClubSeat, seats } from '../documents/seats';
import { route } from '../route';
import { to } from '../routes';
import { type ClubState, pairingOf } from './club-state';
import { ask } from './online-api';
import { claimSeat, isOpen, seatIn } from './seating';

/** A club that has not been looked at for so long is no longer asked after. */
const EVENING_MS = 6 * 3_600_000;

export const isTonight = ({ seenAt }: ClubSeat) => Date.now() - seenAt < EVENING_MS;

/**
 * Takes the member's seat in a new round, and goes to it from the club or from its last game.
 * If the game `wasHidden`, it goes to a seat that it holds already too, as the clocks run again.
 */
export async function takeNewSeat(
  { id, token, member, organises }: ClubSeat,
  club: ClubState,
  wasHidden = false,
): Promise<void> {
  const { game, result } = pairingOf(club, member) ?? {};
  if (!game) return;
  if (seatIn(game) ? !wasHidden : (await claimSeat({ id: game, token })).kind !== 'done') return;
  const [screen, shown = ''] = route.value;
  // The organiser's screen may be on a projector.
  const isWaiting =
    screen === 'club'
      ? shown === id && !organises
      : screen === 'online' && seatIn(shown)?.token === token;
  if (isWaiting && result === '*') location.assign(to('online', game));
}

/** For a member who is between games, and is not looking at the club. */
export async function followRound(place: ClubSeat): Promise<void> {
  const isPlaying = seats.value.games.some((seat) => seat.token === place.token && isOpen(seat));
  if (place.member === null || !isTonight(place) || isPlaying || route.value[1] === place.id)
    return;
  const answer = await ask<ClubState>(`clubs/${place.id}`);
  if (answer.kind === 'done') await takeNewSeat(place, answer.value);
}
