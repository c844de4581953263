import { plural } from './format';

const wins = (streak: number) => `${streak} ${plural(streak, 'win', 'wins')} in a row`;

export const daily = {
  wins,
  played: (day: string, streak: number) => `Your run of ${day} reached ${wins(streak)}.`,
  earlier: (day: string) => `Your run of ${day} is still here`,
  replaces: 'Today’s run takes its place.',
  keepEarlier: 'Back to that run',
  startToday: 'Start today’s run',
  practise: 'Practise game',
  practiseGame: (game: number) => `Practise game ${game}`,
  tomorrow: 'A new run begins at midnight.',
};
