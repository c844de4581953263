import type { PlayingRating } from '../../wasm/coach-types';
import { plural } from './format';

const names = ['Chick', 'Tenrec', 'Gecko', 'Lemur', 'Zebu', 'Chameleon', 'Fossa', 'Master'];

export const levels = {
  names,
  title: (level: number) => `${names[level - 1]}, level ${level}`,
  boast: (level: number) =>
    `I beat the ${names[level - 1]}, level ${level} of ${names.length}, at Fanorona.`,
};

export const progress = {
  best: 'Best streak',
  days: 'Days in a row',
  beaten: 'Levels beaten',
  rating: 'Playing rating',
  estimate: ({ low, high, games }: PlayingRating, level: string) =>
    `Your rating is probably between ${low} and ${high}, going by ${games} ${plural(games, 'game', 'games')}. Your most even match: ${level}.`,
  unrated: 'Finish a game against a level, with no undo or hint, to get a rating.',
  levels: 'The levels',
  whatCounts: 'A win counts if it took no undo and no hint.',
  isBeaten: 'Beaten',
  byOpponent: 'Results in your history',
  outcomes: { won: 'Won', drawn: 'Drawn', lost: 'Lost' },
  result: 'Result',
  allOpponents: 'All opponents',
  allResults: 'All results',
  noMatch: 'No game matches these filters.',
};
