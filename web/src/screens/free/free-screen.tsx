import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import type { StudyWasm } from '../../core/exports';
import { isRulesName } from '../../core/lines';
import type { Tools } from '../../core/tools';
import { isFreePlay, newGame, openNewGame, type Setup } from '../../data/documents/free-game';
import { startLinkGame } from '../../data/documents/link-games';
import { updateProfile } from '../../data/documents/profile';
import { route } from '../../data/route';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import { ALL_LEVELS } from '../../terms/levels';
import { FreeView } from './free-view';
import { SetupForm } from './setup-form';
import { useStoredGame } from './use-stored-game';

function start(studyWasm: StudyWasm, setup: Setup): void {
  const { line, opponent, player } = setup;
  if (opponent.kind === 'friend') {
    startLinkGame(studyWasm, line, player);
    return;
  }
  openNewGame(newGame(studyWasm, setup));
  if (!line.start) updateProfile({ prefersTradition: line.rules !== 'house' });
}

/** The position at a link's end, as the start of a new game, or else why it cannot be one. */
function startIn(studyWasm: StudyWasm, link: string) {
  const view = attempt(() => {
    const { line, position } = studyWasm.readLink(link);
    return studyWasm.view({ rules: line.rules, start: position, turns: [] });
  });
  if (view instanceof WasmError) return words.open.badLink(words.cause(view.cause));
  return view.phase === 'over' ? words.match.isOver : view;
}

/** `#/play/new/LEVEL/RULES` fills in the set-up, and `#/play/from/LINK` gives it a position. */
export function FreeScreen(tools: Tools) {
  const [, part, ...rest] = useObserved(route);
  const stored = useStoredGame(tools.studyWasm, isFreePlay);
  const from = part === 'from' ? startIn(tools.studyWasm, rest.join('/')) : undefined;
  if (typeof from === 'string')
    return (
      <main class="page">
        <h1 tabIndex={-1}>{words.match.fromHere}</h1>
        <p class="lead fault">{from}</p>
        <a class="button primary" href={to('play', 'new')}>
          {words.free.newGame}
        </a>
      </main>
    );
  if (stored && part !== 'new' && !from)
    return <FreeView key={stored.game.id} {...tools} {...stored} />;
  const [level, rules] = part === 'new' ? rest : [];
  return (
    <SetupForm
      key={rest.join()}
      {...tools}
      last={stored}
      wanted={{
        level: ALL_LEVELS.find((known) => String(known) === level),
        rules: isRulesName(rules) ? rules : undefined,
      }}
      from={from}
      onStart={(setup) => start(tools.studyWasm, setup)}
      onCancel={from ? () => history.back() : stored && (() => location.replace(to('play')))}
    />
  );
}
