// Taking and keeping places in games and clubs.

import type { Api } from '../../terms';
import {
  type ClubSeat,
  clubSeats,
  gameSeats,
  joinings,
  type Key,
  type Seat,
  seats,
} from '../documents/seats';
import { route } from '../route';
import { to } from '../routes';
import type { Answer } from '../server/ask-server';
import { ask, type ClubState, pairingOf } from '../server/online-api';
import { randomHex } from '../store/collection';

/** The server keeps a hidden game in play for so long. */
const MISSING_MS = 30 * 86_400_000;

export const seatIn = (id: string) => gameSeats.value.get(id);
export const placeIn = (id: string) => clubSeats.value.get(id);

export const keepSeat = (seat: Seat) =>
  gameSeats.change(seat.id, () => ({ ...seat, at: Date.now() }));

export const changeSeat = (id: string, change: Partial<Seat>) =>
  gameSeats.change(id, (seat) => seat && { ...seat, ...change });

/** A hidden game cannot be told from a deleted one, so it is waited for. */
export function noteMissing(id: string): void {
  const seat = seatIn(id);
  if (!seat || seat.done) return;
  if (!seat.missingSince) changeSeat(id, { missingSince: Date.now() });
  else if (Date.now() - seat.missingSince > MISSING_MS) changeSeat(id, { done: true });
}

export const isOpen = ({ done, missingSince }: Seat) => !done && !missingSince;

export const keepPlace = (place: Omit<ClubSeat, 'seenAt'>) =>
  clubSeats.change(place.id, () => ({ ...place, seenAt: Date.now() }));

export const changePlace = (id: string, change: Partial<ClubSeat>) =>
  clubSeats.change(id, (place) => place && { ...place, ...change });

/** It is always the same, so that asking twice takes one seat. */
export function tokenToJoin(id: string): string {
  const token = joinings.value.get(id)?.token ?? randomHex(16);
  joinings.change(id, () => ({ id, token }));
  return token;
}

/** Keeps the seat that a token opens, if it opens one. */
export async function claimSeat({ id, token }: Key): Promise<Answer<unknown>> {
  const answer = await ask<Api['SeatedSide']>(`games/${id}/seat`, token);
  if (answer.kind === 'done' && seatIn(id)?.token !== token)
    keepSeat({ id, token, side: answer.value.side });
  return answer;
}

export async function claimPlace({ id, token }: Key): Promise<Answer<unknown>> {
  const answer = await ask<Api['ClubPart']>(`clubs/${id}/seat`, token);
  if (answer.kind === 'done')
    keepPlace({ ...answer.value, id, token, name: placeIn(id)?.name ?? '' });
  return answer;
}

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
