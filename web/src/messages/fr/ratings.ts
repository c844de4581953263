import type { ratings as english } from '../en/ratings';
import { plural } from './format';

const games = (count: number) => `${count} ${plural(count, 'partie classée', 'parties classées')}`;

export const ratings: typeof english = {
  bot: 'Robot',
  provisional: 'provisoire',
  games,
  againstPeople: 'Cote contre les joueurs',
  noGames: 'Pas encore de partie classée.',
  settling: 'Le point d’interrogation signale une cote encore incertaine. Jouer la précise.',
  unrated: 'L’hôte a cessé de classer les parties de ce joueur.',
  isBot: 'C’est un programme. Une partie contre lui ne change pas la cote d’une personne.',
  isYou: 'Voici votre page. Tout le monde peut la voir.',
  missing: 'Ce joueur n’existe pas. Il a peut-être quitté ce site.',
  needsServer: 'Les cotes entre joueurs demandent un serveur, et cette copie du jeu n’en a pas.',
  graph: (first, last, count) => `De ${first} à ${last} en ${games(count)}.`,
  afterGame: (game) => `Après la partie ${game}`,
  asTable: 'Voir en tableau',
  columns: ['Partie', 'Date', 'Cote'],
  yourScore: 'Votre score contre ce joueur',
  neverMet: 'Vous n’avez pas encore joué ensemble.',
  challenge: 'Défier',
  rated: 'Partie classée',
  block: 'Bloquer',
  unblock: 'Débloquer',
  blocked: 'Vous avez bloqué ce joueur. Vous ne serez pas appariés, et il ne peut pas vous défier.',
  recent: 'Parties récentes',
  noRecent: 'Aucune partie à montrer pour l’instant.',
  gone: 'Un ancien joueur',
  friendly: 'non classée',
  seeGame: (name) => `Voir la partie contre ${name}`,
  pageOf: (name) => `Voir la page de ${name}`,
  yourPage: 'Votre page',
  rankingLead: (days) =>
    `Les personnes dont la cote est établie, et qui ont joué une partie classée ces ${days} derniers jours.`,
  nobodyRanked:
    'Personne n’est encore classé. Une cote s’établit en une douzaine de parties serrées environ.',
  notRanked: 'Vous n’êtes pas dans ce classement pour le moment.',
  shownOf: (shown, total) => `Les ${shown} premiers sur ${total}.`,
  you: 'vous',
};
