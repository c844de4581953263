import { stones } from './reasons';

export const course = {
  title: 'Vos cinq premières victoires',
  openings: {
    'first-win': {
      title: 'La première victoire',
      idea: 'En série 0, il prend ce qu’il voit. Laissez faire, et ripostez.',
    },
    'second-win': {
      title: 'La deuxième victoire',
      idea: 'En série 1, donnez des pions jusqu’à ce que les siens s’alignent.',
    },
    'third-win': {
      title: 'Troisième et quatrième',
      idea: 'En séries 2 et 3, échangez jusqu’à ce qu’il manque de place.',
    },
    'fifth-win': {
      title: 'La cinquième, et la suite',
      idea: 'Dès la série 4, il s’offre à un long enchaînement.',
    },
  },
  line: (line: number, lines: number) => `Ligne ${line} sur ${lines}`,
  otherReply: 'Cette fois, il répondra autrement.',
  recall: 'Vous avez appris cette ligne. Jouez-la de mémoire.',
  astray: 'Ce n’est pas le coup de cette ligne.',
  ahead: (white: number, black: number) =>
    `Vous menez par ${stones(white)} à ${black}, et pouvez forcer le gain.`,
  finish: 'La finir',
};

export const practice = {
  title: (streak: number) => `Essai en série ${streak}`,
  lead: 'Jouez contre le vrai adversaire, à la série de votre choix, avec annulation, indices et menaces. Cela ne compte pas.',
  badStreak: (most: number) => `Une série est un entier de 0 à ${most}.`,
  houseOnly: 'L’adversaire de la série ne joue qu’avec les règles maison.',
  taught: (turn: string) => `Le cours joue ${turn}.`,
  forReal: 'Jouer en série',
};

export const afterLoss = {
  turned: (move: number) => `La partie a basculé à votre coup ${move}.`,
  replay: 'Reprendre de là',
  lesson: (title: string) => `Leçon : ${title}`,
  faults: {
    runOpen: (move: number) => `Votre coup ${move} a laissé des pions en prise.`,
    tooFar: (move: number) => `Au coup ${move}, vous avez trop enchaîné.`,
    tooSoon: (move: number) => `Au coup ${move}, l’enchaînement s’est arrêté trop tôt.`,
    missedCapture: (move: number) => `Au coup ${move}, il y avait une plus grosse prise.`,
    forcedCapture: (move: number) => `Votre coup ${move} menait à une prise forcée et coûteuse.`,
    stepLimit: (move: number) => `Votre coup ${move} vous a coûté le décompte final.`,
  },
  gentler: 'Cet adversaire est dur. Il y en a un plus doux.',
  play: (level: string) => `Jouer : ${level}`,
};
