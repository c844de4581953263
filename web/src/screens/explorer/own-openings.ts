// The openings of the games in one's own history, with transpositions merged.

import { WasmError } from '../../core/calls';
import { lineUntil, winnerOf } from '../../core/lines';
import { readGame, studyWasm } from '../../core/study';
import type { Game } from '../../data/documents/games';
import type { Results, RulesName } from '../../terms';

const OPENING_TURNS = 30;

/** So many records are replayed before the page is given a turn. */
const BATCH = 50;

/** By the position that each leads to. */
export type OwnTurns = Map<string, { turn: string; games: Results }>;

/** By the position in which they were played. */
export type OwnOpenings = Map<string, OwnTurns>;

export const NO_GAMES: Results = { white: 0, draw: 0, black: 0 };

function addGame(openings: OwnOpenings, rules: RulesName, game: Game) {
  const read = readGame(game);
  if (read instanceof WasmError || read.result === '*' || read.line.rules !== rules) return;
  const line = lineUntil(read.line, OPENING_TURNS);
  const positions = studyWasm.positionsAlong(line);
  const outcome = winnerOf(read.result) ?? 'draw';
  for (const [index, turn] of line.turns.entries()) {
    const [before = '', after = ''] = positions.slice(index);
    // A game counts once in a position that it came back to.
    if (positions.indexOf(before) < index) continue;
    const turns: OwnTurns = openings.get(before) ?? new Map();
    const known = turns.get(after) ?? { turn, games: { ...NO_GAMES } };
    known.games[outcome]++;
    openings.set(before, turns.set(after, known));
  }
}

export async function openingsOf(rules: RulesName, games: Game[]) {
  const openings: OwnOpenings = new Map();
  for (const [index, game] of games.entries()) {
    if (index % BATCH === BATCH - 1) await new Promise((resolve) => setTimeout(resolve));
    addGame(openings, rules, game);
  }
  return openings;
}
