// The French catalogue, model-translated. This part loads first.
import type { Messages } from '..';
import { date, LANGUAGE, percent } from './format';
import * as game from './game';
import * as hall from './hall';
import * as introduction from './introduction';

export const messages: Messages = {
  language: LANGUAGE,
  title: 'Fanorona',
  description:
    'Jouez au jeu national de Madagascar contre un ordinateur plus fort à chaque victoire.',
  loading: 'Mise en place des pions…',
  outdated:
    'Ce navigateur est trop ancien pour le jeu. Mettez-le à jour, ou prenez-en un autre : Chrome 93, Firefox 98, Safari 15.4 ou plus récent.',
  scriptFailed:
    'Le jeu, qui exige JavaScript, n’est pas chargé. Vérifiez la connexion et rechargez.',
  gameFailed:
    'Le jeu n’a pas pu se charger. Vérifiez la connexion, et que ce navigateur autorise WebAssembly. Votre partie est intacte.',
  studyUnreachable:
    'Cette section n’est pas encore sur l’appareil. Elle s’ouvrira dès le retour de la connexion.',
  studyFailed: 'Cette section n’a pas pu être chargée. Vos parties sont intactes.',
  screens: {
    game: 'Jeu en série',
    intro: 'Initiation',
    warmup: 'Échauffement',
    guide: 'Guide',
    daily: 'Défi du jour',
    hall: 'Panthéon',
    watch: 'Revoir une série',
    learn: 'Apprendre',
    study: 'Étudier',
    you: 'Vous',
    practise: 'Entraînement',
    play: 'Jouer',
    analyse: 'Analyse',
    edit: 'Éditer la position',
    collection: 'Recueil',
    shared: 'Recueil',
    review: 'Bilan',
    lessons: 'Leçons',
    puzzles: 'Problèmes',
    online: 'Jouer en ligne',
    club: 'Soirée de club',
    link: 'Jouer par lien',
    explore: 'Ouvertures',
    player: 'Joueur',
    projector: 'Projecteur',
    ranking: 'Classement',
    run: 'Modifier',
  },
  yourTurn: 'À vous',
  challenged: 'Un défi',
  openUnframed: 'Jouer dans un nouvel onglet',
  chooseLanguage: 'Langue',
  install: 'Installer Fanorona sur cet appareil',
  tournament: 'Tournoi',
  takeItWithYou: 'Emportez le jeu',
  export: 'Exporter',
  import: 'Importer',
  new: 'Rejouer',
  play: 'Jouer',
  cancel: 'Annuler',
  dismiss: 'Fermer',
  download: 'Télécharger',
  reload: 'Recharger',
  mute: 'Couper le son',
  unmute: 'Activer le son',
  notices: {
    runNotKept:
      'Partie non conservée : stockage plein ou bloqué. Elle sera perdue si vous partez : enregistrez ou téléchargez d’abord vos victoires.',
    runEnded: 'Votre série a pris fin sur un autre de vos appareils, et donc ici aussi.',
    notKept: 'Dernières modifications non conservées : stockage plein ou bloqué.',
    damaged: 'Des données endommagées ont été mises de côté.',
    newer: 'Des données d’une version plus récente ont été laissées intactes.',
    playerNotKept:
      'Cet appareil ne peut pas garder votre joueur : son stockage est plein ou bloqué.',
    nameRefused: 'Ce site a refusé votre nom. Choisissez-en un autre dans Vous.',
    otherPlayer: 'Quelqu’un d’autre joue maintenant sur cet appareil.',
    localLink: 'Ce lien ne s’ouvre que sur cet ordinateur.',
    noWorker: 'Le calcul en arrière-plan n’a pas démarré. L’ordinateur joue de même sans lui.',
    noMaster: 'Le calcul du maître a échoué. Rechargez pour réessayer.',
    noLanguage: 'Cette langue n’a pas pu se charger. Il faut une connexion la première fois.',
    fileKeepsNothing:
      'Ce navigateur ne garde rien pour ce fichier. Exportez vos progrès avant de le fermer.',
    fileMayForget: 'Ce navigateur peut oublier vos progrès en se fermant.',
    fileIsNew: 'Déjà joué ? Vous pouvez reprendre vos progrès ici.',
    update: 'Une nouvelle version est prête.',
  },
  date,
  percent,
  ...game,
  ...introduction,
  ...hall,
};
