import type { Tools } from '../study/tools';
import { useObserved } from '../ui/observable';
import { route } from '../ui/route';
import { ALL_LEVELS } from '../widgets/levels';
import { PLAIN_RULES } from '../widgets/rules-choices';
import { freePlay, newGame, setupOf, storeGame } from './free-game';
import { FreeView } from './free-view';
import { SetupForm } from './setup-form';
import { useStoredGame } from './use-stored-game';

/** `#/play/new/LEVEL/RULES` fills in the set-up. */
export function FreeScreen(tools: Tools) {
  const [, part, level, rules] = useObserved(route);
  const stored = useStoredGame(tools.studyWasm, freePlay);
  if (stored && part !== 'new') return <FreeView key={stored.game.id} {...tools} {...stored} />;
  return (
    <SetupForm
      key={level}
      studyWasm={tools.studyWasm}
      last={stored && setupOf(stored.game, stored.view)}
      wanted={{
        level: ALL_LEVELS.find((known) => String(known) === level),
        rules: PLAIN_RULES.find((known) => known === rules),
      }}
      unfinished={
        stored !== undefined && stored.view.phase !== 'over' && stored.view.line.turns.length > 1
      }
      onStart={(setup) => {
        storeGame(newGame(tools.studyWasm, setup));
        location.replace('#/play');
      }}
      onCancel={() => location.replace('#/play')}
    />
  );
}
