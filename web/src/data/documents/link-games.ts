// Games that are played by passing a link back and forth. The link holds the whole game, and this
// device remembers only its side, and the latest link.

import { areTexts, isFields } from '../../base/checks';
import { raiseNotice } from '../../base/notices';
import { attempt, type WasmError } from '../../core/calls';
import type { StudyWasm } from '../../core/exports';
import { keyOf, lineUntil } from '../../core/lines';
import { SIDES, type Side } from '../../terms/constants';
import type { LinkedGame } from '../../terms/study-types';
import { to } from '../routes';
import { Kept } from './kept';
import { Slot } from './slot';

const KEPT_GAMES = 50;

export interface LinkGame {
  id: string;
  side: Side;
  link: string;
}

export const linkGames = new Kept<{ games: LinkGame[] }>(
  new Slot(
    'links',
    ({ games }) =>
      Array.isArray(games) &&
      games.every(
        (game) =>
          isFields(game) &&
          areTexts([game.id, game.link]) &&
          SIDES.some((side) => side === game.side),
      ),
  ),
  { games: [] },
);

export const addressOfGame = ({ id, link }: Omit<LinkGame, 'side'>) => to('link', id, link);

export function forgetLinkGame(id: string): void {
  linkGames.update(({ games }) => ({ games: games.filter((game) => game.id !== id) }));
}

/** Stores it, and shows it. */
export function openLinkGame(game: LinkGame): void {
  const kept = linkGames.update(({ games }) => ({
    games: [game, ...games.filter(({ id }) => id !== game.id)].slice(0, KEPT_GAMES),
  }));
  if (!kept) raiseNotice('awayNotKept');
  location.replace(addressOfGame(game));
}

export function readGameLink(studyWasm: StudyWasm, link: string) {
  return attempt(() => {
    const game = studyWasm.readLink(link);
    const { side, outcome } = studyWasm.view(game.line);
    return { ...game, toMove: side, resigned: game.result !== outcome.result };
  });
}

export type ReadLink = Exclude<ReturnType<typeof readGameLink>, WasmError>;

/** The side that a link is sent to. */
export const addresseeOf = ({ toMove, resigned, result }: ReadLink): Side =>
  resigned ? (result === '1-0' ? 'white' : 'black') : toMove;

const beginsWith = (later: LinkedGame, earlier: LinkedGame) =>
  keyOf(lineUntil(later.line, earlier.line.turns.length)) === keyOf(earlier.line);

/** How a link that has come stands to the one that this device knows. */
export function standingOf(come: ReadLink, known: ReadLink, side: Side): 'old' | 'reply' | 'other' {
  if (come.result === '*' && beginsWith(known, come)) return 'old';
  const added = come.line.turns.length - known.line.turns.length;
  const isReply = come.resigned ? added === 0 : added === 1;
  return known.result === '*' && beginsWith(come, known) && isReply && addresseeOf(come) === side
    ? 'reply'
    : 'other';
}
