import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import type { StudyWasm } from '../../core/exports';
import { isRulesName } from '../../core/lines';
import type { Tools } from '../../core/tools';
import { freePlay, newGame, type Setup, setupOf, storeGame } from '../../data/documents/free-game';
import { openLinkGame } from '../../data/documents/link-games';
import { updateProfile } from '../../data/documents/profile';
import { route } from '../../data/route';
import { to } from '../../data/routes';
import { randomHex } from '../../data/server/seating';
import { words } from '../../messages/study';
import { ALL_LEVELS } from '../../terms/levels';
import { FreeView } from './free-view';
import { SetupForm } from './setup-form';
import { useStoredGame } from './use-stored-game';

function start(studyWasm: StudyWasm, setup: Setup, byLink: boolean): void {
  const { rules, from, player } = setup;
  if (byLink) {
    const link = studyWasm.writeLink({ rules, start: from, turns: [] }, '*');
    openLinkGame({ id: randomHex(4), side: player, link });
    return;
  }
  storeGame(newGame(studyWasm, setup));
  if (!from) updateProfile({ prefersTradition: rules !== 'house' });
  location.replace(to('play'));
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
  const stored = useStoredGame(tools.studyWasm, freePlay);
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
  const [level, rules] = from ? [] : rest;
  return (
    <SetupForm
      key={rest.join()}
      {...tools}
      last={stored && setupOf(stored.game, stored.view)}
      wanted={{
        level: ALL_LEVELS.find((known) => String(known) === level),
        rules: isRulesName(rules) ? rules : undefined,
      }}
      from={from}
      unfinished={
        stored !== undefined && stored.view.phase !== 'over' && stored.view.line.turns.length > 1
      }
      onStart={(setup, byLink) => start(tools.studyWasm, setup, byLink)}
      onCancel={from ? () => history.back() : stored && (() => location.replace(to('play')))}
    />
  );
}
