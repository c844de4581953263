// A game that is played on this device: against a level, in practice, or between two people.

import { attempt, WasmError } from '../../core/calls';
import { otherSide, randomSeed } from '../../core/lines';
import { studyWasm } from '../../core/study';
import type { Line, Session, TimeControl } from '../../terms';
import { to } from '../routes';
import { randomId } from '../store/collection';
import { canonical } from '../store/document';
import { type Game, games, type ListedGame, listOf, resultOf, storeGame } from './games';

export type Setup = Pick<Game, 'opponent' | 'player'> & TimeControl & { line: Line };

export const USUAL_START: Line = { rules: 'house', start: '', turns: [] };

export const NO_SCORE = { white: 0, black: 0, velas: 0 };

export const hasTwoPlayers = ({ opponent }: Game) => opponent.kind === 'person';
export const isPractice = ({ opponent }: Game) => opponent.kind === 'practice';
export const isFreePlay = (game: Game) => hasTwoPlayers(game) || game.opponent.kind === 'level';

export const namesIn = ({ opponent }: Pick<Game, 'opponent'>) =>
  opponent.kind === 'person' ? opponent.names : undefined;

/** Its match waits for the next game. */
export const isBetweenGames = (game: Game) =>
  game.match !== undefined && game.next === undefined && resultOf(game) !== '*';

const screenOf = (game: Game) => (isPractice(game) ? 'practise' : 'play');

export const addressOfFreeGame = (game: ListedGame) => to(screenOf(game), 'game', game.id);

export const newGameAddress = (game: Game) => to(screenOf(game), 'new');

const newId = () => `free-${randomId()}`;

/** Stores a new game beside all the others, and shows it. Gives its id. */
export function openNewGame(game: Omit<Game, 'at'>): string {
  const id = newId();
  storeGame(id, game);
  location.replace(addressOfFreeGame({ ...game, id, at: 0 }));
  return id;
}

/** It has only been looked at. At most, a level has played the first turn. */
export function isUntouched(game: Game, restored?: Session): boolean {
  const { opponent, player, match = NO_SCORE } = game;
  if (resultOf(game) !== '*' || game.notes || match.white + match.black + match.velas > 0)
    return false;
  const view = restored ?? attempt(() => studyWasm.sessionRestore(game.record));
  if (view instanceof WasmError || view.chain || view.canRedo) return false;
  return view.line.turns.length <= (opponent.kind === 'level' && view.side === player ? 1 : 0);
}

const opponentKey = ({ opponent }: Pick<Game, 'opponent'>) =>
  canonical(opponent.kind === 'practice' ? { ...opponent, seed: '' } : opponent);

/** Stores a new game in place of any untouched one against that opponent. Gives its address. */
export function beginGame(game: Omit<Game, 'at'>): string {
  const untouched = listOf().find(
    (old) => opponentKey(old) === opponentKey(game) && isUntouched(old),
  );
  const id = untouched?.id ?? newId();
  const begun = { ...game, at: Date.now() };
  games.change(id, () => begun);
  return addressOfFreeGame({ ...begun, id });
}

/** Two people who give their names are in a match from its first game. */
export function newGame(setup: Setup): Omit<Game, 'at'> {
  const { line, opponent, player, start, increment } = setup;
  const computer = opponent.kind === 'person' ? undefined : otherSide(player);
  return {
    opponent,
    player,
    record: studyWasm.sessionStart(line, computer, start, increment).saved,
    flipped: player === 'black',
    match: namesIn(setup) && NO_SCORE,
  };
}

export const newPractice = (streak: number, line: Line) =>
  newGame({
    line,
    opponent: { kind: 'practice', streak, seed: randomSeed().toString(16) },
    player: 'white',
    start: 0,
    increment: 0,
  });
