import { plural } from './format';

export const pupil = {
  cardTitle: 'Entrer avec votre carte',
  code: 'Code de votre carte',
  signIn: 'Entrer',
  noCard: 'Jouer sans carte',
  back: 'Retour à ma classe',
  seating: (name: string) => `Bienvenue, ${name}. Un instant…`,
  cardFaults: {
    malformed: 'Le code d’une carte a dix lettres et chiffres. Vérifiez qu’il n’en manque pas.',
    wrong_code:
      'Aucune carte n’a ce code. Vérifiez chaque lettre. Si votre carte a été remplacée, prenez la nouvelle.',
    full: 'Votre carte sert sur trop d’appareils. Demandez-en une nouvelle à votre enseignant.',
  },
  full: (most: number) =>
    `Cet appareil a déjà ${most} joueurs, et aucun ne peut en être retiré sans risque. Prenez-en un autre, ou demandez à votre enseignant.`,
  seesTitle: 'Ce que voit votre enseignant',
  notice: [
    'Votre enseignant voit quand vous êtes là, où vous en êtes du travail donné, quels types d’erreurs vous faites, et vos parties dans les tournois de la classe.',
    'Seule votre classe voit votre nom. Votre nom, vos parties et vos progrès sont gardés sur l’ordinateur de ce site, où la personne qui le gère peut les lire.',
    'Votre enseignant peut changer votre nom, vous retirer de la classe, et faire une nouvelle carte qui entre à votre place, et donc voir tout votre travail.',
    'Sur un appareil partagé, choisissez Partir quand vous avez fini. Sinon, la personne suivante peut jouer à votre place.',
  ],
  alias: (name: string) =>
    `Seule votre classe voit ce nom. Sur ce site, tous les autres voient « ${name} ».`,
  otherCard: 'Entrer avec une autre carte',
  yourWork: 'Votre travail',
  noWork: 'Votre enseignant n’a pas encore donné de travail.',
  left: (count: number) => (count === 0 ? 'Plus rien à faire' : `Encore ${count} à faire`),
  work: {
    steps: (first: string, more: number) =>
      more === 0 ? first : `${first}, et ${more} ${plural(more, 'autre étape', 'autres étapes')}`,
    puzzles: (count: number, theme: string) =>
      `${theme} : ${count} ${plural(count, 'problème', 'problèmes')}`,
    animal: (name: string) => `À battre : ${name}`,
    unknown: 'Travail pour une version plus récente',
    unhelped: 'Gagnez sans indice et sans annuler.',
    soFar: (done: number, of: number) => `${done} sur ${of}`,
    notBegun: 'Pas commencé',
    done: 'Fait',
  },
  pieceDone: 'Ce travail est fait.',
  nextPiece: 'Suivant',
  allDone: 'Tout est fait !',
  handedIn: 'Votre enseignant a reçu tout ce que vous avez fait.',
  unreachable: 'La classe est injoignable. Continuez : le travail sera rendu dès que possible.',
  tournament: 'Tournoi',
  tournamentNote: 'Qui joue contre qui, et le classement.',
  withdraw: 'Ne plus jouer dans le tournoi',
  toTournament: 'Retour au tournoi',
  lost: {
    shutOut:
      'Votre carte ne marche plus. Votre enseignant l’a peut-être remplacée, ou vous a retiré de la classe. Votre travail est toujours sur cet appareil.',
    unknown:
      'Ce site ne connaît plus votre carte. Demandez à votre enseignant. Votre travail est toujours sur cet appareil.',
  },
  newCard: 'Entrer avec une nouvelle carte',
  playOn: 'Continuer sans la classe',
  playOnLead:
    'Vos parties et vos progrès restent ici. Le travail donné disparaît, et ce que vous n’avez pas rendu n’arrivera pas à votre enseignant.',
  leave: 'Partir',
  leaveTitle: (name: string) => `Quitter cet appareil, ${name} ?`,
  leaveLead: 'Votre travail est d’abord envoyé, puis effacé d’ici. Votre carte le fait revenir.',
  sending: 'Envoi de votre travail…',
  obstacles: {
    unreachable: 'Tout votre travail n’a pas été envoyé, car la classe est injoignable.',
    noRoom: 'Le site n’a plus de place pour tout votre travail. Dites-le à votre enseignant.',
    cardLost: 'Votre carte ne marche plus : votre dernier travail n’a peut-être pas été envoyé.',
    notStored: 'Le stockage de cet appareil est plein : votre série n’a pas pu être envoyée.',
  },
  nothingErased: 'Rien n’a été effacé.',
  eraseAnyway: 'J’ai le fichier : effacer ici',
  save: 'Enregistrer mon travail',
  homeTitle: 'Travailler à la maison',
  homeLead:
    'Enregistrez votre travail, et emportez-le avec le fichier du jeu. Ouvrez le jeu chez vous, puis Vous, Historique, Importer.',
  bringIn: 'Rapporter le travail de la maison',
  handInTitle: 'Rendre votre travail',
  handInLead:
    'Enregistrez votre travail, et apportez le fichier à l’école. Rapportez-le là-bas avec votre carte, ou donnez-le à votre enseignant.',
  bringNew: 'Ajouter un nouveau travail',
  othersFile: (name: string) => `c’est le travail d’un autre élève, ${name}`,
  needsOwnPlayer: (name: string) =>
    `il y a déjà ici les progrès de quelqu’un, qui se mêleraient à ceux de ${name}. Choisissez Vous, Joueur, Ajouter un joueur, puis importez-y le fichier`,
  pupilsFile: (name: string) =>
    `c’est le travail d’un élève, ${name}. Rendez-le sur la page de la classe`,
  nobodysFile:
    'ce fichier ne dit pas à qui il est. S’il est à vous, importez-le sous Vous, Historique',
  imported: 'Le travail donné à votre classe est sous Apprendre.',
};
