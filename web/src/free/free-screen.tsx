import { useMemo } from 'preact/hooks';
import type { Tools } from '../study/tools';
import { useObserved } from '../ui/observable';
import { route } from '../ui/route';
import { attempt, WasmError } from '../wasm/calls';
import { keyOf } from '../wasm/lines';
import { freePlay, freeSlot, newGame, resultOf } from './free-game';
import { FreeView } from './free-view';
import { SetupForm } from './setup-form';
import { storeGame } from './use-free-game';

export function FreeScreen(tools: Tools) {
  const [, part] = useObserved(route);
  const { game } = useObserved(freePlay);
  const view = useMemo(() => {
    const seen = game && attempt(() => tools.studyWasm.view(game.line, game.chain.at(-1)));
    if (!(seen instanceof WasmError)) return seen;
    freeSlot.setAside();
    return undefined;
  }, [game?.id, game && keyOf(game.line), game?.chain.at(-1)]);
  if (game && view && part !== 'new')
    return <FreeView key={game.id} {...tools} game={game} view={view} />;
  return (
    <SetupForm
      last={view && game}
      unfinished={Boolean(
        game && view && resultOf(game, view) === '*' && game.line.turns.length > 1,
      )}
      onStart={(setup) => {
        storeGame(newGame(setup));
        location.replace('#/play');
      }}
      onCancel={() => location.replace('#/play')}
    />
  );
}
