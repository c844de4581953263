// The player's latest games, and what their reviews say of the player's own turns.

import { WasmError } from '../../core/calls';
import { lineUntil } from '../../core/lines';
import { readGame, studyWasm } from '../../core/study';
import { finishedGames, type Game, games } from '../../data/documents/games';
import type { ListedMistake, WrongTurn } from '../../data/documents/mistakes';
import { keptReview, reviews } from '../../data/documents/reviews';
import { hashOf } from '../../data/store/document';
import type { Line, ReadGame, Reason, Review, Verdict } from '../../terms';

/** Older games say little of today's player. It also bounds the work that a large import brings. */
const RECENT_GAMES = 20;

export interface FoundMistake {
  /** Of its turn. */
  index: number;
  reason: Reason;
  /** In winning chances. */
  cost: number;
  exercise: ListedMistake;
}

export interface RecentGame extends ReadGame {
  id: string;
  /** The costliest first. There is no list until the game has been reviewed. */
  mistakes: FoundMistake[] | undefined;
}

export function wrongTurnAt(line: Line, index: number, verdict: Verdict): WrongTurn {
  const { fault, chances, bestChances } = verdict;
  const [played = '', best = ''] = [fault?.line[0], fault?.bestLine[0]];
  return { line: lineUntil(line, index), played, best, chances, bestChances };
}

/** The player's turns that are worse than an inaccuracy, for a reason that can be told. */
export function clearMistakes(id: string, line: Line, { verdicts }: Review): FoundMistake[] {
  const { opponent, player, ended } = games.value.get(id) ?? {};
  if (!ended || !opponent || opponent.kind === 'person') return [];
  const positions = studyWasm.positionsAlong(line);
  const found = verdicts.flatMap((verdict, index) => {
    const reason = verdict?.fault?.reason ?? 'none';
    if (!verdict || verdict.side !== player || verdict.grade === 'inaccuracy' || reason === 'none')
      return [];
    const exercise = {
      ...wrongTurnAt(line, index, verdict),
      id: hashOf(`${line.rules} ${positions[index]}`),
      game: { id, opponent, ended },
      attempts: [],
    };
    return { index, reason, cost: verdict.bestChances - verdict.chances, exercise };
  });
  return found.sort((a, b) => b.cost - a.cost);
}

function look(id: string, game: Game): RecentGame | undefined {
  const read = readGame(game);
  if (read instanceof WasmError || read.inStreak || read.line.turns.length === 0) return undefined;
  const review = keptReview(id, read);
  return { ...read, id, mistakes: review && clearMistakes(id, read.line, review) };
}

/** A document's body is replaced when it changes, so each game and review is read only once. */
const looks = new WeakMap<Game, { review: unknown; found: RecentGame | undefined }>();

/** The latest first. In a game between two people here, neither side is the player's own. */
export function recentGames(): RecentGame[] {
  const own = finishedGames().filter(({ opponent }) => opponent.kind !== 'person');
  return own.slice(0, RECENT_GAMES).flatMap(({ id }) => {
    const [game, review] = [games.value.get(id), reviews.value.get(id)];
    if (!game) return [];
    if (!looks.has(game) || looks.get(game)?.review !== review)
      looks.set(game, { review, found: look(id, game) });
    return looks.get(game)?.found ?? [];
  });
}
