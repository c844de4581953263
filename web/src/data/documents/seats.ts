// This device's places in online games and clubs. The latest come first.

import { areTexts, isFields } from '../../base/checks';
import type { Side } from '../../terms/constants';
import { Kept } from './kept';
import { Slot } from './slot';

export interface Key {
  id: string;
  token: string;
}

export interface SentTurn {
  number: number;
  turn: string;
  takeBacks: number;
}

export interface Seat extends Key {
  side: Side;
  /** It has been played here, and the server has not yet said that it has it. */
  pending?: SentTurn | undefined;
  /** The game is over, and in the history if it has a result. */
  done?: boolean;
  /** Since then the server has not found the game, which the host may have hidden. */
  missingSince?: number | undefined;
}

export interface ClubSeat extends Key {
  name: string;
  organises: boolean;
  member: number | null;
  /** When it was last on screen, or 0 once the evening is over. */
  seenAt: number;
}

const areKeys = (keys: unknown) =>
  Array.isArray(keys) && keys.every((key) => isFields(key) && areTexts([key.id, key.token]));

/** `joining` is kept before it is sent, so that a seat is not lost with the server's answer. */
export const seats = new Kept<{ games: Seat[]; clubs: ClubSeat[]; joining?: Key }>(
  new Slot('online', ({ games, clubs }) => areKeys(games) && areKeys(clubs)),
  { games: [], clubs: [] },
);
