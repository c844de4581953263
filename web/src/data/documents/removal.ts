import { Observable } from '../../base/observable';
import { type Game, games, storeGame } from './games';

interface Removal {
  /** As it was before. */
  game: Game;
  /** Only its match was ended. */
  isOfMatch: boolean;
  undo: () => void;
}

/** Those that can still be undone, by the game's id. */
export const removals = new Observable<ReadonlyMap<string, Removal>>(new Map());

export function removeGame(id: string, isOfMatch = false): void {
  const game = games.value.get(id);
  if (!game) return;
  if (isOfMatch) storeGame(id, { next: '' });
  const undo = isOfMatch ? () => storeGame(id, { next: undefined }) : games.remove(id);
  removals.set(new Map(removals.value).set(id, { game, isOfMatch, undo }));
}

// A game that has come back, in whatever way, has nothing left to undo.
games.listen(() => {
  const left = [...removals.value].filter(([id, { isOfMatch }]) =>
    isOfMatch ? games.value.get(id)?.next === '' : !games.value.has(id),
  );
  if (left.length < removals.value.size) removals.set(new Map(left));
});
