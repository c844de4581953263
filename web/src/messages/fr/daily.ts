import { plural } from './format';

const wins = (streak: number) => `${streak} ${plural(streak, 'victoire', 'victoires de suite')}`;

export const daily = {
  wins,
  played: (day: string, streak: number) => `Votre défi du ${day} a atteint ${wins(streak)}.`,
  earlier: (day: string) => `Votre défi du ${day} est encore là`,
  replaces: 'Celui d’aujourd’hui le remplacera.',
  keepEarlier: 'Revenir à ce défi',
  startToday: 'Défi d’aujourd’hui',
  practise: 'Rejouer la partie',
  practiseGame: (game: number) => `Rejouer la partie ${game}`,
  tomorrow: 'Un nouveau défi commence à minuit.',
};
