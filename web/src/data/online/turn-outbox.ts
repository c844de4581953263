// A turn is stored before it is sent, and is sent until the server answers. It plays a copy only once.

import { Observable } from '../../base/observable';
import { type Seat, type SentTurn, seats } from '../documents/seats';
import type { Answer } from '../server/ask-server';
import { type GameState, isMissing } from '../server/online-api';
import { askAtSeat, changeSeat, isOwn, seatIn } from './seating';

const RETRY_MS = 1000;

/** The latest answer to a turn. It is set before the turn stops being pending. */
export const delivery = new Observable<{ id: string; answer: Answer<GameState> } | undefined>(
  undefined,
);

const underWay = new Set<string>();

async function deliver({ id, token, pending }: Seat): Promise<void> {
  const key = JSON.stringify([id, pending]);
  if (!pending || underWay.has(key)) return;
  underWay.add(key);
  const isPending = () => JSON.stringify([id, seatIn(id)?.pending]) === key;
  while (isPending()) {
    const { answer } = await askAtSeat<GameState>(`games/${id}/turns`, token, pending);
    delivery.set({ id, answer });
    // The turn stays pending, and is sent again when the game is next heard of.
    if (isMissing(answer)) break;
    if (answer.kind === 'later') await new Promise((resume) => setTimeout(resume, RETRY_MS));
    else if (isPending()) changeSeat(id, { pending: undefined });
  }
  underWay.delete(key);
}

export function sendPendingTurns(): void {
  for (const seat of seats.value.games.filter(isOwn)) void deliver(seat);
}

/** Resolves once the server has answered for any turn that is on its way. */
export async function turnDelivered(id: string): Promise<void> {
  while (seatIn(id)?.pending)
    await new Promise<void>((resume) => {
      const stop = seats.listen(() => {
        stop();
        resume();
      });
    });
}

export function sendTurn(id: string, pending: SentTurn): void {
  changeSeat(id, { pending });
  sendPendingTurns();
}
