// What finished games add up to: tallies, beaten levels, a rating, and days in a row.

import { addDays, dayOf } from '../../base/day';
import type { StudyWasm } from '../../core/exports';
import { winFor } from '../../core/lines';
import type { Result, RulesName } from '../../terms/constants';
import type { PastGame } from './history';
import { noteMarks } from './marks';

export interface GameResult extends Pick<PastGame, 'opponent' | 'player' | 'helped' | 'date'> {
  rules: RulesName;
  result: Result;
  /** It began from a position of the player's choosing. */
  isSetUp: boolean;
}

export const OUTCOMES = ['won', 'drawn', 'lost'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** There is none where both sides were played on this device. */
export function outcomeOf({ opponent, player, result }: GameResult): Outcome | undefined {
  if (opponent.kind === 'person') return undefined;
  return result === '1/2-1/2' ? 'drawn' : result === winFor(player) ? 'won' : 'lost';
}

const RATED_RULES: RulesName[] = ['traditional', 'house', 'dimy'];

/** The level, if the game says something of the player's strength: no help, and no handicap. */
const ratedLevel = ({ opponent, helped, rules, isSetUp }: GameResult) =>
  opponent.kind === 'level' && !helped && !isSetUp && RATED_RULES.includes(rules)
    ? opponent.level
    : undefined;

/** Keeps the marks that games have earned, which then outlast their place in the history. */
export function noteResults(results: GameResult[]): void {
  for (const game of results)
    noteMarks({
      day: dayOf(new Date(game.date)),
      beaten: outcomeOf(game) === 'won' ? ratedLevel(game) : undefined,
    });
}

/** The results are in order, the latest first. */
export function playingRating(studyWasm: StudyWasm, results: GameResult[]) {
  const halfPoints = { lost: 0, drawn: 1, won: 2 };
  const rated = results.flatMap((game) => {
    const [level, outcome] = [ratedLevel(game), outcomeOf(game)];
    return level && outcome ? `${level}${halfPoints[outcome]}` : [];
  });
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
