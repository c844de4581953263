import type { Side } from '../../terms';
import { sides } from './coach';
import { plural } from './format';

export const club = {
  lead: 'On rejoint par un lien, et l’on est apparié ronde après ronde, sur téléphone ou sur plateau.',
  needsServer: 'Un club demande un serveur, et cette copie de la page n’en a pas.',
  missing:
    'Ce club ou ce tournoi n’existe pas ici. Il est peut-être trop ancien, ou masqué par l’hôte, ou le lien est tronqué.',
  hidden:
    'L’hôte a peut-être masqué ce club. Dans ce cas, les pendules sont arrêtées, et le club reviendra ici dès qu’il sera réaffiché.',
  name: 'Le nom du club',
  create: 'Ouvrir le club',
  own: 'Vos clubs',
  scan: 'Scannez pour rejoindre',
  join: 'Rejoindre',
  playToo: 'Jouer aussi',
  gathering: 'Pas encore commencé',
  finished: 'La soirée est finie',
  round: (round: number) => `Ronde ${round}`,
  roundOf: (round: number, rounds: number) => `Ronde ${round} sur ${rounds}`,
  systems: {
    allPlayAll: 'Toutes rondes',
    swiss: 'Système suisse',
  },
  here: (count: number) => `${count} ${plural(count, 'joueur présent', 'joueurs présents')}`,
  standings: 'Classement',
  player: 'Joueur',
  points: 'Points',
  tieBreak: 'Départage',
  gone: 'a quitté',
  record: 'Enregistrer les parties',
  csv: 'Enregistrer le classement',
  board: (board: number) => `Table ${board}`,
  woodenBoard: 'sur plateau',
  rest: {
    allPlayAll: (name: string) => `${name} se repose cette ronde.`,
    swiss: (name: string) => `${name} se repose, et marque un point.`,
  },
  ownRest: {
    allPlayAll: 'Vous vous reposez cette ronde.',
    swiss: 'Vous vous reposez cette ronde, et marquez un point.',
  },
  ownBoard: (board: number, side: Side, name: string) =>
    `Vous avez les ${sides[side]} contre ${name}, à la table ${board}.`,
  firstTurn: 'Jouez vite votre premier coup, ou c’est le forfait.',
  nextRound: (name: string) =>
    `Vous participez sous le nom de ${name}. Attendez ici la prochaine ronde.`,
  hasLeft: 'Vous avez quitté le tournoi, et ne jouerez plus.',
  toGame: 'Aller à votre partie',
  leave: 'Partir',
  comeBack: 'Revenir',
  resigns: (name: string) => `Cela abandonne la partie de ${name}`,
  mayResign: (name: string) => `Si la partie de ${name} est en ligne, cela l’abandonne`,
  members: 'Joueurs',
  remove: 'Retirer',
  bringBack: 'Réinscrire',
  noDevice: 'Quelqu’un sans téléphone',
  add: 'Ajouter',
  needsTwo: 'Il faut deux joueurs pour une ronde.',
  start: (round: number) => `Lancer la ronde ${round}`,
  wooden: 'Sur des plateaux',
  stillPlaying: (count: number) =>
    `Il manque ${count} ${plural(count, 'résultat', 'résultats')} pour finir la ronde.`,
  finish: 'Clore la soirée',
  enterResult: 'Saisir le résultat…',
  resultOf: (board: number) => `Le résultat de la table ${board}`,
  wins: (name: string) => `${name} gagne`,
  inClass: {
    finished: 'Le tournoi est fini',
    finish: 'Clore le tournoi',
    hidden:
      'L’hôte a peut-être masqué ce tournoi. Dans ce cas, les pendules sont arrêtées, et le tournoi reviendra ici dès qu’il sera réaffiché.',
  },
};
