import type { PlayingRating } from '../../terms';
import { plural } from './format';

const names = ['Poussin', 'Tenrec', 'Gecko', 'Lémurien', 'Zébu', 'Caméléon', 'Fossa', 'Maître'];

export const levels = {
  names,
  title: (level: number) => `${names[level - 1]}, niveau ${level}`,
  boast: (level: number) =>
    `J’ai battu le ${names[level - 1]}, niveau ${level} sur ${names.length}, au Fanorona.`,
};

export const you = {
  record: 'Parcours',
  history: 'Historique',
  player: 'Joueur',
  settings: 'Réglages',
  play: (animal: string) => `Jouer contre le ${animal}`,
  noResults: 'Vos victoires seront comptées ici.',
};

export const progress = {
  best: 'Meilleure série',
  days: (count: number) => (count < 2 ? 'Jour de suite' : 'Jours de suite'),
  beaten: 'Niveaux battus',
  rating: 'Estimation contre les niveaux',
  estimate: ({ low, high, games }: PlayingRating, level: string) =>
    `Contre les niveaux, votre force est sans doute entre ${low} et ${high}, d’après ${games} ${plural(games, 'partie', 'parties')}. L’adversaire à votre mesure : ${level}.`,
  unrated:
    'Finissez une partie contre un niveau, sans annuler ni indice, pour avoir une estimation.',
  whatCounts: 'Une victoire compte si elle est sans annulation ni indice.',
  byOpponent: 'Résultats de l’historique',
  outcomes: { won: 'Gains', drawn: 'Nulles', lost: 'Pertes' },
  result: 'Résultat',
  allOpponents: 'Tout adversaire',
  allResults: 'Tout résultat',
  noMatch: 'Aucune partie ne répond à ces filtres.',
};

export const ownRun = {
  title: (streak: number) => `Votre série de ${streak}`,
  rename: 'Changer le nom',
  renamed: 'Le nom est changé.',
  hasPlayersName: 'Cette entrée porte le nom de votre joueur.',
  namedByHost: 'L’hôte a nommé cette entrée : lui seul peut la changer.',
  withdraw: {
    button: 'La retirer du Panthéon',
    warning: 'Personne d’autre ne la verra plus. Elle reste sur cet appareil.',
    confirm: 'Retirer',
  },
  remove: {
    button: 'La supprimer de cet appareil',
    warning: 'Ses parties seront effacées de cet appareil.',
    staysShared:
      'Si elle est dans la liste commune, elle y reste, et vous ne pourrez plus l’en retirer.',
    confirm: 'Supprimer',
  },
};
