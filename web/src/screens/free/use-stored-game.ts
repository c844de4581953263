import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { studyWasm } from '../../core/study';
import { addressOfFreeGame } from '../../data/documents/free-game';
import { type Game, games, listOf } from '../../data/documents/games';
import { route } from '../../data/route';

/**
 * The game of this sort that the address names, or else the last one played. The bare address gives
 * way to that game's own, so that each tab stays with its game.
 */
export function useStoredGame(isOfSort: (game: Game) => boolean) {
  const [, part, named] = useObserved(route);
  const game = listOf(useObserved(games)).find(
    (one) => isOfSort(one) && (part !== 'game' || one.id === named),
  );
  const view = useMemo(
    () => game && attempt(() => studyWasm.sessionRestore(game.record)),
    [game?.record],
  );
  useLayoutEffect(() => {
    if (game && !part) location.replace(addressOfFreeGame(game));
  }, [game?.id, part]);
  return game && view && !(view instanceof WasmError) ? { game, view } : undefined;
}
