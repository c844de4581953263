// Finished games. They are in IndexedDB, so that they can never crowd a streak out of localStorage.

import { raiseNotice } from '../../base/notices';
import type { Side } from '../../terms/constants';
import type { RunView } from '../../terms/types';
import { Slot } from './slot';

export type Opponent =
  | { kind: 'streak'; streak: number }
  | { kind: 'daily'; streak: number; date: string }
  | { kind: 'level'; level: number }
  /** Someone on another device. In a game by link, the name is empty. */
  | { kind: 'friend'; name: string }
  | { kind: 'person'; names?: Record<Side, string> | undefined };

export interface PastGame {
  id: string;
  /** When it ended, in ISO 8601. */
  date: string;
  opponent: Opponent;
  player: Side;
  /** A streak game's has its seed. */
  record: string;
  /** Undo or a hint was used. */
  helped?: boolean | undefined;
}

export const idOfRunGame = ({ question: { seed, streak } }: RunView) => `streak-${seed}-${streak}`;

const FORFEIT_TAG = '[Termination "forfeit"]\n';

/** The turns of a record cannot show that it was forfeited, so a tag says so. */
export const asForfeit = (record: string) => record.replace('\n', `\n${FORFEIT_TAG}`);
export const isForfeit = ({ record }: PastGame) => record.includes(FORFEIT_TAG);

const VERSION = 1;
const GAMES = 'games';

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('fanorona', VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(GAMES, { keyPath: 'id' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Runs one transaction, which either happens whole or is rejected. */
export async function withGames<Answer>(
  mode: IDBTransactionMode,
  use: (games: IDBObjectStore) => Answer,
): Promise<Answer> {
  const database = await openDatabase();
  return new Promise<Answer>((resolve, reject) => {
    const transaction = database.transaction(GAMES, mode);
    const answer = use(transaction.objectStore(GAMES));
    transaction.oncomplete = () => resolve(answer);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

/** A game has one row, with its latest ending. Gives the number that were not there before. */
export async function addGames(added: PastGame[]): Promise<number> {
  const fresh = new Set<string>();
  await withGames('readwrite', (games) => {
    for (const game of added) {
      const request: IDBRequest<PastGame | undefined> = games.get(game.id);
      request.onsuccess = () => {
        const known = request.result;
        if (!known) fresh.add(game.id);
        if (!(known && Date.parse(known.date) >= Date.parse(game.date))) games.put(game);
      };
    }
  });
  return fresh.size;
}

/**
 * A finished game is noted whenever it is shown, in case an earlier write was cut off. `last` keeps
 * the ending that last got through for its kind of game, so that one which was deleted stays so.
 */
export function noteFinished(game: Omit<PastGame, 'date'>, ending = game.id): void {
  const last = new Slot<{ id: string }>(
    `noted-${game.opponent.kind}`,
    ({ id }) => typeof id === 'string',
  );
  if (last.read()?.id === ending) return;
  addGames([{ ...game, date: new Date().toISOString() }]).then(
    () => last.write({ id: ending }),
    () => raiseNotice('noHistory'),
  );
}
