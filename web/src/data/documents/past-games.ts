// Reading the history's games.

import { areNames, isCount, isFields } from '../../base/checks';
import { isDay } from '../../base/day';
import { WasmError } from '../../core/calls';
import type { StudyWasm } from '../../core/exports';
import { SIDES } from '../../terms/constants';
import { ALL_LEVELS } from '../../terms/levels';
import { type PastGame, withGames } from './history';
import { readPastGame } from './read-past-game';
import { type GameResult, noteResults } from './results';

/** So many records are replayed before the page is given a turn. */
const BATCH = 100;

export function isPastGame(game: unknown): game is PastGame {
  if (!isFields(game) || !isFields(game.opponent)) return false;
  const { kind, streak, level, date, name, names } = game.opponent;
  return (
    [game.id, game.date, game.record].every((text) => typeof text === 'string') &&
    !Number.isNaN(Date.parse(String(game.date))) &&
    SIDES.some((side) => side === game.player) &&
    ((kind === 'person' && (names === undefined || areNames(names))) ||
      (kind === 'friend' && typeof name === 'string') ||
      (kind === 'streak' && isCount(streak)) ||
      (kind === 'daily' && isCount(streak) && isDay(date)) ||
      (kind === 'level' && ALL_LEVELS.some((known) => known === level)))
  );
}

export async function allStored(): Promise<unknown[]> {
  return (await withGames('readonly', (games) => games.getAll())).result;
}

/** The latest first. */
export const loadGames = async () =>
  (await allStored()).filter(isPastGame).sort((a, b) => Date.parse(b.date) - Date.parse(a.date));

const endings = new Map<string, Pick<GameResult, 'rules' | 'result' | 'isSetUp'> | undefined>();

/** A record is replayed only the first time that it is met. A damaged one has no result. */
export function resultOf(studyWasm: StudyWasm, game: PastGame): GameResult | undefined {
  if (!endings.has(game.record)) {
    const read = readPastGame(studyWasm, game);
    const isSound = !(read instanceof WasmError) && read.result !== '*';
    endings.set(
      game.record,
      isSound
        ? { rules: read.line.rules, result: read.result, isSetUp: read.line.start !== '' }
        : undefined,
    );
  }
  const ending = endings.get(game.record);
  return ending && { ...game, ...ending };
}

export async function resultsOf(studyWasm: StudyWasm, games: PastGame[]): Promise<GameResult[]> {
  const results: GameResult[] = [];
  for (const [index, game] of games.entries()) {
    if (index % BATCH === BATCH - 1 && !endings.has(game.record))
      await new Promise((resolve) => setTimeout(resolve));
    const result = resultOf(studyWasm, game);
    if (result) results.push(result);
  }
  noteResults(results);
  return results;
}
