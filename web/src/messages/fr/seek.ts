import { plural } from './format';

export const seek = {
  playNow: 'Jouer tout de suite',
  paces: ['Rapide', 'Posée', 'Calme'],
  rated: 'Classée',
  casual: 'Non classée',
  ratedCheck: 'Classée : elle compte pour les deux cotes, sans reprise de coup',
  waitingCount: (people: number) => `${people} en attente`,
  looking: 'Recherche d’un adversaire',
  lookingShort: 'Recherche',
  stop: 'Arrêter la recherche',
  stopShort: 'Arrêter',
  again: 'Chercher encore',
  stopped: 'Recherche arrêtée',
  nobody: 'Personne d’autre ne cherche ni ne joue en ce moment.',
  othersSeeking: (people: number) =>
    people === 0
      ? 'Personne d’autre ne cherche.'
      : `${people} ${plural(people, 'autre personne cherche', 'autres personnes cherchent')}.`,
  othersPlaying: (people: number) =>
    `${people} ${plural(people, 'personne joue', 'personnes jouent')}.`,
  nearFirst: (seconds: number) =>
    `Pendant les ${seconds} premières secondes, la recherche vise une cote proche de la vôtre.`,
  offline: 'Pas de connexion',
  barred: 'Vous avez quitté plusieurs parties sans les finir, et devez attendre avant de chercher.',
  barredShort: 'Recherche dans',
  tooOften: 'Le serveur demande une pause. La recherche reprendra d’elle-même.',
  ended: {
    away: 'Cette page est restée cachée quelques minutes : la recherche a été arrêtée.',
    elsewhere:
      'Le serveur n’a plus cette recherche. Vous avez peut-être cherché sur un autre appareil.',
    player: 'Le site ne connaît plus cet appareil.',
  },
  seePlayer: 'Voir votre joueur',
  bots: 'Un robot peut répondre aussi',
  meanwhile: 'En attendant',
  keepsPlace: 'Vous gardez votre place, et la partie s’ouvre dès que quelqu’un arrive.',
  computer: 'Un ordinateur',
  puzzle: 'Un problème',
  waitingNow: 'Prêts à jouer',
  peopleWaiting: (people: number) => `${people} ${plural(people, 'personne', 'personnes')}`,
  found: 'Adversaire trouvé',
  foundLate: 'Un adversaire est arrivé juste avant l’arrêt de la recherche.',
  playWithin: (time: string) => `Jouez d’ici ${time}, ou la partie est annulée.`,
  newOpponent: 'Autre joueur',
  goBack: 'Reprendre où vous en étiez',
  ratingChanges: 'Nouvelles cotes',
  unchanged: 'inchangée',
  notCounted: 'Elle ne change aucune cote.',
  challengesYou: 'Vous défie',
  challengeFrom: (name: string) => `${name} vous défie`,
  challengeTo: (name: string) => `Votre défi à ${name}`,
  challengeOpen: 'Pas encore accepté',
  challengeWaits: (name: string) =>
    `${name} le trouvera sous Jouer. Vous pouvez quitter cette page en attendant.`,
  challengeOfOthers: 'Ce défi s’adresse à quelqu’un d’autre.',
  challengeOver: 'Ce défi a été refusé ou retiré, ou a expiré.',
  accept: 'Accepter',
  withdraw: 'Retirer le défi',
};
