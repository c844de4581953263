// Taking and keeping places in games and clubs.

import { raiseNotice } from '../../base/notices';
import { MAX_LISTED_GAMES } from '../../terms/constants';
import { type ClubSeat, type Key, type Seat, seats } from '../documents/seats';
import type { Answer } from './ask-server';
import { ask } from './online-api';

const KEPT_CLUBS = 20;
/** The server keeps a hidden game in play for so long. */
const MISSING_MS = 30 * 86_400_000;

export const seatIn = (id: string) => seats.value.games.find((seat) => seat.id === id);
export const placeIn = (id: string) => seats.value.clubs.find((seat) => seat.id === id);

function update(change: (old: typeof seats.value) => Partial<typeof seats.value>): void {
  if (!seats.update((old) => ({ ...old, ...change(old) }))) raiseNotice('awayNotKept');
}

const first = <One extends Key>(one: One, all: One[]) => [
  one,
  ...all.filter(({ id }) => id !== one.id),
];

/** The oldest finished games make way. */
export const keepSeat = (seat: Seat) =>
  update(({ games }) => ({
    games: first(seat, games).filter(({ done }, i) => !done || i < MAX_LISTED_GAMES),
  }));

export const changeSeat = (id: string, change: Partial<Seat>) =>
  update(({ games }) => ({
    games: games.map((seat) => (seat.id === id ? { ...seat, ...change } : seat)),
  }));

/** A hidden game cannot be told from a deleted one, so it is waited for. */
export function noteMissing(id: string): void {
  const seat = seatIn(id);
  if (!seat || seat.done) return;
  if (!seat.missingSince) changeSeat(id, { missingSince: Date.now() });
  else if (Date.now() - seat.missingSince > MISSING_MS) changeSeat(id, { done: true });
}

export const isOpen = ({ done, missingSince }: Seat) => !done && !missingSince;

export const keepPlace = (place: ClubSeat) =>
  update(({ clubs }) => ({ clubs: first(place, clubs).slice(0, KEPT_CLUBS) }));

export const changePlace = (id: string, change: Partial<ClubSeat>) =>
  update(({ clubs }) => ({
    clubs: clubs.map((place) => (place.id === id ? { ...place, ...change } : place)),
  }));

export const randomHex = (bytes: number) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** It is the same until something else is joined, so that asking twice takes one seat. */
export function tokenToJoin(id: string): string {
  const { joining } = seats.value;
  const token = joining?.id === id ? joining.token : randomHex(16);
  update(() => ({ joining: { id, token } }));
  return token;
}

/** Keeps the seat that a token opens, if it opens one. */
export async function claimSeat({ id, token }: Key): Promise<Answer<unknown>> {
  const answer = await ask<Pick<Seat, 'side'>>(`games/${id}/seat`, token);
  if (answer.kind === 'done' && seatIn(id)?.token !== token)
    keepSeat({ id, token, side: answer.value.side });
  return answer;
}

export async function claimPlace({ id, token }: Key): Promise<Answer<unknown>> {
  const answer = await ask<Pick<ClubSeat, 'organises' | 'member'>>(`clubs/${id}/seat`, token);
  if (answer.kind === 'done')
    keepPlace({ ...answer.value, id, token, name: placeIn(id)?.name ?? '', seenAt: Date.now() });
  return answer;
}
