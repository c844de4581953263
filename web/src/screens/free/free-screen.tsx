import { attempt, WasmError } from '../../core/calls';
import { isRulesName } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { isFreePlay, newGame, openNewGame, type Setup } from '../../data/documents/free-game';
import { startLinkGame } from '../../data/documents/link-games';
import { updateProfile } from '../../data/documents/profile';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import { ALL_LEVELS } from '../../terms';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { FreeView } from './free-view';
import { SetupForm } from './setup-form';
import { useStoredGame } from './use-free-game';

function start(setup: Setup): void {
  const { line, opponent, player } = setup;
  if (opponent.kind === 'friend') {
    startLinkGame(line, player);
    return;
  }
  openNewGame(newGame(setup));
  if (!line.start) updateProfile({ prefersTradition: line.rules !== 'house' });
}

/** The position at a link's end, as the start of a new game, or else why it cannot be one. */
function startIn(link: string) {
  const view = attempt(() => {
    const { line, position } = studyWasm.readLink(link);
    return studyWasm.view({ rules: line.rules, start: position, turns: [] });
  });
  if (view instanceof WasmError) return words.open.badLink(words.cause(view.cause));
  return view.phase === 'over' ? words.match.isOver : view;
}

/** `#/play/new/LEVEL/RULES` fills in the set-up, and `#/play/from/LINK` gives it a position. */
export function FreeScreen() {
  const [, part, ...rest] = useRoute();
  const stored = useStoredGame(isFreePlay);
  const from = part === 'from' ? startIn(rest.join('/')) : undefined;
  if (typeof from === 'string')
    return (
      <Page title={words.match.fromHere} fault={from}>
        <ButtonLink label={words.free.newGame} look="primary" href={to('play', 'new')} />
      </Page>
    );
  if (stored && part !== 'new' && !from) return <FreeView key={stored.game.id} {...stored} />;
  const [level, rules] = part === 'new' ? rest : [];
  return (
    <SetupForm
      key={rest.join()}
      last={stored}
      wanted={{
        level: ALL_LEVELS.find((known) => String(known) === level),
        rules: isRulesName(rules) ? rules : undefined,
      }}
      from={from}
      onStart={(setup) => start(setup)}
      onCancel={from ? () => history.back() : stored && (() => location.replace(to('play')))}
    />
  );
}
