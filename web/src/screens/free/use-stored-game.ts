import { useMemo } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import type { StudyWasm } from '../../core/exports';
import type { freePlay } from '../../data/documents/free-game';

/** A store's game with its view. One that the core refuses is set aside. */
export function useStoredGame(studyWasm: StudyWasm, store: typeof freePlay) {
  const { game } = useObserved(store);
  const view = useMemo(() => {
    const seen = game && attempt(() => studyWasm.sessionRestore(game.saved));
    if (!(seen instanceof WasmError)) return seen;
    store.slot.setAside();
    return undefined;
  }, [game?.saved]);
  return game && view && { game, view };
}
