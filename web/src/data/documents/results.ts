// What finished games add up to: tallies, a rating, a place on the ladder, and days in a row.

import { addDays } from '../../base/day';
import { useObserved } from '../../base/observable';
import { WasmError } from '../../core/calls';
import { winFor } from '../../core/lines';
import { readGame, studyWasm } from '../../core/study';
import { ALL_LEVELS, RATED_GAMES, TRAITS } from '../../terms';
import { finishedGames, type Game, games, resultOf } from './games';
import { levelsBeaten } from './marks';

export const OUTCOMES = ['won', 'drawn', 'lost'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Where both sides were played on this device, only a draw is the player's own. */
export function outcomeOf(game: Game): Outcome | undefined {
  const result = resultOf(game);
  if (result === '1/2-1/2') return 'drawn';
  if (result === '*' || game.opponent.kind === 'person') return undefined;
  return result === winFor(game.player) ? 'won' : 'lost';
}

/** Those of History, the latest first. */
export const useResults = () => finishedGames(useObserved(games));

/** Next is the level above the strongest that is beaten, or else any that was passed over. */
export function useLadder() {
  const marks = useObserved(levelsBeaten);
  const beaten = ALL_LEVELS.filter((level) => marks.has(String(level)));
  const left = ALL_LEVELS.filter((level) => !beaten.includes(level));
  return { beaten, next: left.find((level) => level > Math.max(...beaten)) ?? left[0] };
}

/** By record, so that each is replayed only once. */
const isEven = new Map<string, boolean>();

/** The level, if the game says something of the player's strength: no help, and no handicap. */
export function ratedLevel({ opponent, helped, record }: Game) {
  if (opponent.kind !== 'level' || helped) return undefined;
  if (!isEven.has(record)) {
    const read = readGame({ record });
    const traits = !(read instanceof WasmError || read.line.start) && TRAITS[read.line.rules];
    isEven.set(record, traits !== false && traits.captures && !traits.eater);
  }
  return isEven.get(record) ? opponent.level : undefined;
}

/** The rules, if the game began at their usual start. It reads only tags, and replays nothing. */
export function usualRulesOf({ record }: Game) {
  const tags = new Set(record.match(/\[(Variant|Vela|FEN) ".*?"]/g));
  const read = readGame({ record: `${[...tags].join('')} *` });
  return read instanceof WasmError || read.line.start ? undefined : read.line.rules;
}

/** The games are in order, the latest first. */
export function playingRating(results: Game[]) {
  const halfPoints = { lost: 0, drawn: 1, won: 2 };
  const rated: string[] = [];
  for (const game of results) {
    // Older ones would not count, and replaying thousands takes seconds.
    if (rated.length === RATED_GAMES) break;
    const [level, outcome] = [ratedLevel(game), outcomeOf(game)];
    if (level && outcome) rated.push(`${level}${halfPoints[outcome]}`);
  }
  return rated.length > 0 ? studyWasm.playingRating(rated) : undefined;
}

/** A row of days lasts until a whole day has been missed. */
export function daysInARow(days: string[], today: string): number {
  const played = new Set(days);
  const last = played.has(today) ? today : addDays(today, -1);
  let count = 0;
  while (played.has(addDays(last, -count))) count++;
  return count;
}
