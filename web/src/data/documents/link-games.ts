// Games that are played by passing a link back and forth. The link holds the whole game, and this
// device remembers only its side, and the latest turns.

import { attempt, WasmError } from '../../core/calls';
import { keyOf, lineUntil } from '../../core/lines';
import { readGame, studyWasm } from '../../core/study';
import type { Line, LinkedGame, Side } from '../../terms';
import { to } from '../routes';
import { randomId } from '../store/collection';
import { type ListedGame, storeGame } from './games';

export const BY_LINK = { kind: 'friend', name: '' } as const;

export interface LinkGame {
  /** As in its address. */
  id: string;
  side: Side;
  link: string;
}

const PREFIX = 'link-';

export const idOfLinkGame = (id: string) => PREFIX + id;

export const addressOfGame = ({ id, link }: Omit<LinkGame, 'side'>) => to('link', id, link);

/** There is none if the game is of another kind, or damaged. */
export function linkGameOf(game: ListedGame): LinkGame | undefined {
  const read = game.id.startsWith(PREFIX) && readGame(game);
  if (!read || read instanceof WasmError) return undefined;
  const link = studyWasm.writeLink(read.line, read.result);
  return { id: game.id.slice(PREFIX.length), side: game.player, link };
}

/** Gives its address. */
function storeLinkGame({ id, side, link }: LinkGame): string {
  const { line, result } = studyWasm.readLink(link);
  const record = studyWasm.writeRecord(line, result, undefined, undefined);
  storeGame(idOfLinkGame(id), { opponent: BY_LINK, player: side, record });
  return addressOfGame({ id, link: studyWasm.writeLink(line, result) });
}

/** Stores it, and shows it. */
export const openLinkGame = (game: LinkGame) => location.replace(storeLinkGame(game));

/** Stores a new game, and gives its address. */
export const startLinkGame = (line: Line, side: Side) =>
  storeLinkGame({ id: randomId().slice(-8), side, link: studyWasm.writeLink(line, '*') });

export function readGameLink(link: string) {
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
