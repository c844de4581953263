import type { PlayingRating } from '../../terms';
import { plural } from './format';

const names = ['Chick', 'Tenrec', 'Gecko', 'Lemur', 'Zebu', 'Chameleon', 'Fossa', 'Master'];

export const levels = {
  names,
  title: (level: number) => `${names[level - 1]}, level ${level}`,
  boast: (level: number) =>
    `I beat the ${names[level - 1]}, level ${level} of ${names.length}, at Fanorona.`,
};

export const you = {
  record: 'Record',
  history: 'History',
  player: 'Player',
  settings: 'Settings',
  play: (animal: string) => `Play the ${animal}`,
  noResults: 'Your wins will be counted here.',
};

export const progress = {
  best: 'Best streak',
  days: (count: number): string => (count === 1 ? 'Day in a row' : 'Days in a row'),
  beaten: 'Levels beaten',
  rating: 'Estimate against the levels',
  estimate: ({ low, high, games }: PlayingRating, level: string) =>
    `Against the levels, your strength is probably between ${low} and ${high}, going by ${games} ${plural(games, 'game', 'games')}. Your most even match: ${level}.`,
  unrated: 'Finish a game against a level, with no undo or hint, to get an estimate.',
  whatCounts: 'A win counts if it took no undo and no hint.',
  byOpponent: 'Results in your history',
  outcomes: { won: 'Won', drawn: 'Drawn', lost: 'Lost' },
  result: 'Result',
  allOpponents: 'All opponents',
  allResults: 'All results',
  noMatch: 'No game matches these filters.',
};

export const ownRun = {
  title: (streak: number) => `Your streak of ${streak}`,
  rename: 'Change the name',
  renamed: 'The name is changed.',
  hasPlayersName: 'This entry bears your player’s name.',
  namedByHost: 'The host has named this entry, so only the host can change it.',
  withdraw: {
    button: 'Withdraw it from the Hall of Fame',
    warning: 'Nobody else will see it any more. It stays on this device.',
    confirm: 'Withdraw',
  },
  remove: {
    button: 'Remove it from this device',
    warning: 'Its record will be deleted from this device.',
    staysShared: 'If it is in the shared list, it stays there, and you can no longer withdraw it.',
    confirm: 'Remove',
  },
};
