import { useMemo } from 'preact/hooks';
import type { Tools } from '../study/tools';
import { useObserved } from '../ui/observable';
import { route } from '../ui/route';
import { attempt, WasmError } from '../wasm/calls';
import { freePlay, freeSlot, newGame, setupOf, storeGame } from './free-game';
import { FreeView } from './free-view';
import { SetupForm } from './setup-form';

export function FreeScreen(tools: Tools) {
  const [, part] = useObserved(route);
  const { game } = useObserved(freePlay);
  const view = useMemo(() => {
    const seen = game && attempt(() => tools.studyWasm.sessionRestore(game.saved));
    if (!(seen instanceof WasmError)) return seen;
    freeSlot.setAside();
    return undefined;
  }, [game?.saved]);
  if (game && view && part !== 'new')
    return <FreeView key={game.id} {...tools} game={game} view={view} />;
  return (
    <SetupForm
      last={game && view && setupOf(game, view)}
      unfinished={view !== undefined && view.phase !== 'over' && view.line.turns.length > 1}
      onStart={(setup) => {
        storeGame(newGame(tools.studyWasm, setup));
        location.replace('#/play');
      }}
      onCancel={() => location.replace('#/play')}
    />
  );
}
