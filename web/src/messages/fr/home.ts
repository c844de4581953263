export const home = {
  today: 'Aujourd’hui',
  yours: 'Votre parcours',
  settings: 'Réglages',
  resume: (state: string) => `Reprendre · ${state}`,
  stones: (white: number, black: number) => `Blancs ${white}, Noirs ${black}`,
  streak: 'Chaque victoire de suite rend l’ordinateur plus fort.',
  free: 'Le jeu classique, contre huit niveaux ou un ami à vos côtés.',
  daily: 'Des départs équitables, les mêmes pour tous. Un essai par jour.',
  dailyDone: (wins: string) => `C’est fait pour aujourd’hui · ${wins}`,
  progress: 'Votre cote, vos niveaux et vos résultats.',
  history: 'Toutes vos parties, prêtes pour le bilan.',
};
