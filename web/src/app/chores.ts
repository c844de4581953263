// What the page does while it is idle: it reviews the latest games, and then solves the tables.

import { type Chore, workWhenIdle } from '../core/idle';
import { areWorthSolving } from '../core/kept-tables';
import { lineUntil, usualStart } from '../core/lines';
import { STONES_TO_BE_EXACT } from '../core/master-messages';
import { games } from '../data/documents/games';
import { keepReview, reviewKey } from '../data/documents/reviews';
import { type RecentGame, recentGames } from '../screens/review/recent-games';
import type { Review, RulesName } from '../terms';

const RULES_WITH_TABLES = ['traditional', 'house'] as const;
const EVERY_STONE = 44;

/** Nothing is done twice in a visit, even if its outcome could not be stored. */
const done = new Set<string>();

const nameOf = (game: RecentGame) => `${game.id} ${reviewKey(game)}`;

const reviewOf =
  (game: RecentGame): Chore =>
  async (stint) => {
    const { id, line, result } = game;
    const ending = lineUntil(line, line.turns.length - 1);
    while (await stint({ kind: 'growTables', line: ending, stones: STONES_TO_BE_EXACT }));
    const review: Review = { verdicts: [] };
    for (let index = line.turns.length - 1; index >= 0; index--) {
      const { verdict, summary } = await stint({ kind: 'reviewTurn', line, result, index });
      review.verdicts[index] = verdict;
      review.summary = summary;
    }
    done.add(nameOf(game));
    if (games.value.has(id)) keepReview(id, game, review);
  };

const tablesOf =
  (rules: RulesName): Chore =>
  async (stint) => {
    while (await stint({ kind: 'growTables', line: usualStart(rules), stones: EVERY_STONE }));
    done.add(rules);
  };

async function findChore(): Promise<Chore | undefined> {
  const game = recentGames().find((game) => !game.mistakes && !done.has(nameOf(game)));
  if (game) return reviewOf(game);
  for (const rules of RULES_WITH_TABLES) {
    if (!done.has(rules) && (await areWorthSolving(rules))) return tablesOf(rules);
    done.add(rules);
  }
  return undefined;
}

export const startChores = () => games.listen(workWhenIdle(findChore));
