// What costs this player most. Reasons that one lesson cures count together, as a weakness.

import type { words } from '../../messages/study';
import { type Reason, type Theme, TRAITS } from '../../terms';
import type { RecentGame } from './recent-games';

/** With fewer, a weakness could as well be chance. */
const LEAST_GAMES = 5;
const LEAST_MISTAKES = 3;

const MOST_NAMED = 2;

interface Weakness {
  name: keyof typeof words.mistakes.weaknesses;
  reasons: Reason[];
  lesson: keyof typeof words.lessons.texts;
  theme: Theme;
}

export const WEAKNESSES: Weakness[] = [
  { name: 'openRuns', reasons: ['runOpen'], lesson: 'rows', theme: 'trap' },
  { name: 'longChains', reasons: ['tooFar'], lesson: 'stopping', theme: 'stopEarly' },
  {
    name: 'smallCaptures',
    reasons: ['tooSoon', 'missedCapture'],
    lesson: 'chains',
    theme: 'longChain',
  },
  {
    name: 'exchanges',
    reasons: ['forcedCapture', 'losesStones', 'missedGain'],
    lesson: 'sacrifice',
    theme: 'sacrifice',
  },
  {
    name: 'room',
    reasons: ['noSafeStep', 'cramped', 'freesEnemy'],
    lesson: 'points',
    theme: 'quietMove',
  },
  {
    name: 'missedWins',
    reasons: ['missedWin', 'missedEnding', 'tableWin', 'countWin', 'winToLoss'],
    lesson: 'finishing',
    theme: 'endgame',
  },
  {
    name: 'allowedWins',
    reasons: ['losesGame', 'lostEnding', 'tableDraw', 'countLoss'],
    lesson: 'holding',
    theme: 'endgame',
  },
  { name: 'count', reasons: ['stepLimit'], lesson: 'lead', theme: 'endgame' },
];

/** Those that gave away most winning chances, with how many mistakes each was, in how many games. */
export function worstWeaknesses(recent: RecentGame[]) {
  // Telo has no captures, and so no use for these lessons.
  const reviewed = recent.filter(({ mistakes, line }) => mistakes && TRAITS[line.rules].captures);
  if (reviewed.length < LEAST_GAMES) return [];
  const all = reviewed.flatMap(({ mistakes }) => mistakes ?? []);
  const worst = WEAKNESSES.map((weakness) => {
    const own = all.filter(({ reason }) => weakness.reasons.includes(reason));
    const cost = own.reduce((sum, mistake) => sum + mistake.cost, 0);
    return { ...weakness, cost, count: own.length, games: reviewed.length, latest: own[0] };
  })
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_NAMED);
  // The second cannot be said to cost most while the first goes unnamed.
  const rare = worst.findIndex(({ count }) => count < LEAST_MISTAKES);
  return rare < 0 ? worst : worst.slice(0, rare);
}
