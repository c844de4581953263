import { useMemo } from 'preact/hooks';
import { useObserved } from '../ui/observable';
import { attempt, WasmError } from '../wasm/calls';
import type { StudyWasm } from '../wasm/exports';
import type { freePlay } from './free-game';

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
