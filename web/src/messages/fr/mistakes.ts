import { plural } from './format';

const inDays = (days: number) => (days === 1 ? 'demain' : `dans ${days} jours`);

export const mistakes = {
  title: 'Vos propres erreurs',
  due: (count: number) => `${count} ${plural(count, 'coup', 'coups')} à corriger`,
  task: (turn: string) => `Ici, vous avez joué ${turn}. Trouvez mieux.`,
  comesBack: (days: number) => `Cette position reviendra ${inDays(days)}.`,
  known: 'Oui ! Vous la connaissez, maintenant.',
  seeGame: 'Voir la partie',
  finish: 'Terminer',
  doneForToday: 'C’est tout pour aujourd’hui.',
  nextComesBack: (days: number) => `La prochaine revient ${inDays(days)}.`,
  knownOf: (known: number, tried: number) =>
    `Vous en connaissez ${known} sur ${tried} ${plural(tried, 'essayée', 'essayées')}.`,
  costsMost: 'Ce qui vous coûte le plus',
  evidence: (count: number, games: number) => `${count} erreurs en ${games} parties récentes`,
  lesson: 'Leçon',
  weaknesses: {
    openRuns: 'Laisser des pions en prise',
    longChains: 'Enchaîner trop loin',
    smallCaptures: 'Manquer une plus grosse prise',
    exchanges: 'Sortir perdant des échanges',
    room: 'Perdre la bataille des pas sûrs',
    missedWins: 'Laisser filer un gain',
    allowedWins: 'Laisser gagner l’adversaire',
    count: 'Céder le décompte au dernier pas',
  },
};
