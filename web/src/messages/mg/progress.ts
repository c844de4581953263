import type { PlayingRating } from '../../terms';

const names = ['Akoho', 'Trandraka', 'Katsatsaka', 'Gidro', 'Omby', 'Tanalahy', 'Fosa', 'Kalaza'];

export const levels = {
  names,
  title: (level: number) => `${names[level - 1]}, ambaratonga ${level}`,
  boast: (level: number) =>
    `Resiko tamin’ny Fanorona ny ${names[level - 1]}, ambaratonga ${level} amin’ny ${names.length}.`,
};

export const you = {
  record: 'Ny vitanao',
  history: 'Tantara',
  player: 'Mpilalao',
  settings: 'Fandrindrana',
  play: (animal: string) => `Milalao amin’ny ${animal}`,
  noResults: 'Eto no hisaina ny fandresenao.',
};

export const progress = {
  best: 'Andiany ambony',
  days: () => 'Andro misesy',
  beaten: 'Ambaratonga resy',
  rating: 'Tombana amin’ny ambaratonga',
  estimate: ({ low, high, games }: PlayingRating, level: string) =>
    `Eo anelanelan’ny ${low} sy ${high} angamba ny herinao amin’ny ambaratonga, araka ny lalao ${games}. Ny mitovy aminao indrindra: ${level}.`,
  unrated:
    'Mamità lalao amin’ny ambaratonga iray, tsy misy famerenana na hevitra, hahazoana tombana.',
  whatCounts: 'Isaina ny fandresena tsy nisy famerenana na hevitra.',
  byOpponent: 'Vokatra ao amin’ny tantara',
  outcomes: { won: 'Azo', drawn: 'Sahala', lost: 'Resy' },
  result: 'Vokatra',
  allOpponents: 'Rehetra',
  allResults: 'Vokatra rehetra',
  noMatch: 'Tsy misy lalao mifanaraka amin’ireo sivana ireo.',
};

export const ownRun = {
  title: (streak: number) => `Ny andianao ${streak}`,
  rename: 'Ovay ny anarana',
  renamed: 'Voaova ny anarana.',
  hasPlayersName: 'Mitondra ny anaran’ny mpilalaonao ity.',
  namedByHost: 'Ny mpitantana no nanome io anarana io, ka izy ihany no afaka manova.',
  withdraw: {
    button: 'Esory ao amin’ny Lapan-daza',
    warning: 'Tsy ho hitan’ny hafa intsony izy. Mbola voatahiry eto ihany.',
    confirm: 'Esory',
  },
  remove: {
    button: 'Fafao amin’ity fitaovana ity',
    warning: 'Ho voafafa eto ny lalaony.',
    staysShared:
      'Raha ao amin’ny lisitra iombonana izy dia mijanona ao, ary tsy ho azonao esorina intsony.',
    confirm: 'Fafao',
  },
};
