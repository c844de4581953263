// A game that is played on this device: against a level, in practice, or between two people.

import { otherSide, randomSeed } from '../../core/lines';
import { studyWasm } from '../../core/study';
import type { Line, TimeControl } from '../../terms';
import { to } from '../routes';
import { randomId } from '../store/collection';
import { type Game, type ListedGame, resultOf, storeGame } from './games';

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

/** Stores a new game beside all the others, and shows it. Gives its id. */
export function openNewGame(game: Omit<Game, 'at'>): string {
  const id = `free-${randomId()}`;
  storeGame(id, game);
  location.replace(addressOfFreeGame({ ...game, id, at: 0 }));
  return id;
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
