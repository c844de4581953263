import { attempt, WasmError } from '../../core/calls';
import { isRulesName } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { isFreePlay } from '../../data/documents/free-game';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import { ALL_LEVELS } from '../../terms';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { PlayPlace } from '../play/play-place';
import { Proposal } from '../play/proposal';
import { FreeView } from './free-view';
import { useStoredGame } from './use-free-game';

/** The position at a link's end, as the start of a new game, or else why it cannot be one. */
function startIn(link: string) {
  const view = attempt(() => {
    const { line, position } = studyWasm.readLink(link);
    return studyWasm.view({ rules: line.rules, start: position, turns: [] });
  });
  if (view instanceof WasmError) return words.open.badLink(words.cause(view.cause));
  return view.phase === 'over' ? words.match.isOver : view;
}

/** `#/play/new` is Play. `#/play/new/LEVEL/RULES` and `#/play/from/LINK` propose a game there. */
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
  if (from) return <Proposal key={rest.join()} from={from} />;
  if (part !== 'new') return stored ? <FreeView key={stored.game.id} {...stored} /> : <PlayPlace />;
  const level = ALL_LEVELS.find((known) => String(known) === rest[0]);
  const rules = isRulesName(rest[1]) ? rest[1] : undefined;
  return level || rules ? (
    <Proposal key={rest.join()} level={level} rules={rules} />
  ) : (
    <PlayPlace />
  );
}
