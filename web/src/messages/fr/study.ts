import {
  type Ending,
  isPlacing,
  type Line,
  type Refusal,
  type Result,
  type RulesName,
  type Side,
  type Step,
  TRAITS,
  type View,
} from '../../terms';
import { sides } from './coach';
import { plural } from './format';
import { describeStep, refusals as streakRefusals } from './game';

export * from './analysis';
export { cause } from './causes';
export * from './club';
export * from './coach';
export * from './collection';
export * from './course';
export * from './daily';
export * from './devices';
export * from './embed';
export * from './explorer';
export * from './family';
export * from './guide';
export * from './hall-lists';
export * from './learn';
export * from './looks';
export * from './mistakes';
export * from './one-file';
export * from './online';
export * from './paper';
export * from './pictures';
export * from './play';
export * from './progress';
export * from './projector';
export * from './proved';
export * from './pupil';
export * from './ratings';
export * from './seek';
export * from './sync';
export * from './teacher';
export * from './tradition';
export * from './transfer';
export { animal, voices } from './voices';
export * from './warm-up';

export const stoneNames = { white: 'pion blanc', black: 'pion noir' };

export const rulesLabel = 'Règles';
export const rules: Record<RulesName, string> = {
  traditional: 'Classique',
  house: 'Maison',
  dimy: 'Dimy',
  telo: 'Telo',
  'vela-white': 'Vela, Blancs mangent',
  'vela-black': 'Vela, Noirs mangent',
};

export const analyse = 'Analyser';
export const close = 'Fermer';
export const flip = 'Tourner le plateau';
export const menu = 'Menu';

export const display = {
  speed: 'Vitesse des pions',
  speeds: { slow: 'Lente', normal: 'Normale', fast: 'Rapide' },
  coordinates: 'Afficher les coordonnées',
  sound: 'Son',
  stones: 'Sur un écran vertical, vos pions partent',
  left: 'De la gauche',
  bottom: 'Du bas',
};

export const turn = (steps: Step[]) =>
  steps[0] && isPlacing(steps[0])
    ? `Les ${sides[steps[0].side]} ont posé un pion en ${steps[0].to}.`
    : `Les ${sides[steps[0]?.side ?? 'white']} ont joué ${steps.map(describeStep).join(', puis ')}.`;

export const clock = ({ board, clockLimit, countsSteps, line }: View) =>
  `${countsSteps || !TRAITS[line.rules].captures ? 'Pas' : 'Sans prise :'} ${board.clock} sur ${clockLimit}`;

export const prompt = {
  step: (side: Side) => `Aux ${sides[side]} de jouer.`,
  capture: (side: Side) => `Les ${sides[side]} doivent prendre, avec un pion cerclé.`,
  eat: (side: Side) => `Les ${sides[side]} mangent un pion, sans enchaîner.`,
  feed: (side: Side) => `Les ${sides[side]} ne prennent rien et doivent offrir une prise.`,
};

export const refusals: Record<Refusal, string> = {
  ...streakRefusals,
  mustFeed: 'Dans la vela, il faut laisser une prise au mangeur.',
  mustPlace: 'Posez tous vos pions avant d’en déplacer un.',
  occupied: 'Ce point est pris. Choisissez un point libre.',
  noStone: 'Choisissez d’abord un pion.',
  enemyStone: 'Ce pion est à l’autre camp.',
  directionUsed: 'Cet enchaînement ne peut pas reprendre cette direction.',
};

export const results: Record<Result, string> = {
  '1-0': 'Les Blancs gagnent',
  '0-1': 'Les Noirs gagnent',
  '1/2-1/2': 'Partie nulle',
  '*': 'Inachevée',
};

export function reason(ending: Ending, loser: Side, { board, clockLimit, line }: View): string {
  return {
    none: '',
    allTaken: `Tous les pions des ${sides[loser]} sont pris.`,
    blocked: `Les ${sides[loser]} sont bloqués : aucun pas possible.`,
    starved: `Les ${sides[loser]} doivent manger, et n’ont aucune prise.`,
    stepLimit: `Au pas ${clockLimit}, les Blancs ont ${board.white.length} ${plural(board.white.length, 'pion', 'pions')} et les Noirs ${board.black.length}.`,
    inLine: `Les ${sides[loser === 'white' ? 'black' : 'white']} ont aligné trois pions.`,
    quiet: !TRAITS[line.rules].captures
      ? `${clockLimit} pas ont été joués sans alignement.`
      : `${clockLimit} coups ont été joués sans prise.`,
    repetition: 'La même position s’est présentée trois fois.',
    resigned: `Les ${sides[loser]} ont abandonné.`,
    agreed: 'D’un commun accord.',
    time: `Les ${sides[loser]} ont épuisé leur temps.`,
  }[ending];
}

interface Clock {
  start: number;
  increment: number;
}

export const setup = {
  rulesNotes: {
    traditional: 'Le Fanoron-Tsivy, tel qu’on le joue à Madagascar. Une défaite mène à la vela.',
    house:
      'Comme en série : chaque direction une fois par enchaînement, et un décompte au pas 300.',
    dimy: 'Le Fanoron-Dimy : le jeu classique sur cinq colonnes.',
    telo: 'Le Fanoron-Telo : trois pions alignés, sans prise. Le plus simple pour commencer.',
  },
  opponent: 'Adversaire',
  person: 'Un ami ici',
  byLink: 'Par lien',
  levelNotes: [
    'Un débutant, qui rate bien des prises.',
    'Voit la plupart des percussions, mais rate souvent les aspirations.',
    'Voit la plupart des réponses, et parfois un peu plus loin.',
    'Prévoit un coup d’avance, avec quelques oublis.',
    'Rate rarement une prise.',
    'Tend des pièges, et déjoue la plupart des vôtres.',
    'Un expert.',
    'Le maître à pleine force.',
  ],
  colour: 'Votre couleur',
  clock: 'Pendule',
  clockName: ({ start, increment }: Clock) =>
    start ? `${start / 60_000}+${increment / 1000}` : 'Sans',
  start: 'Jouer',
};

export const free = {
  undo: 'Annuler',
  redo: 'Refaire',
  hint: 'Indice',
  hinting: 'Le maître cherche…',
  hintIs: (text: string) => `Le maître jouerait ${text}.`,
  offerDraw: 'Offrir la nulle',
  considering: 'L’ordinateur réfléchit à la nulle…',
  declined: 'L’ordinateur refuse la nulle.',
  resign: 'Abandonner',
  confirmResign: (side: Side) => `Abandonner avec les ${sides[side]} ?`,
  whoResigns: 'Qui abandonne ?',
  resigns: (side: Side) => `Les ${sides[side]} abandonnent`,
  offersDraw: (side: Side) => `Les ${sides[side]} offrent la nulle`,
  agree: 'Accepter',
  playOn: 'Continuer',
  newGame: 'Nouvelle partie',
  takeBack: 'Reprendre',
  vela: 'Jouer la vela',
  nextVela: 'Vela suivante',
  velaNote: (eater: Side) =>
    `La partie à handicap du perdant : les ${sides[eater]} mangent un pion par tour, jusqu’à ce qu’il en reste cinq.`,
  computersVela:
    'La partie à handicap du perdant : l’ordinateur mange un pion par tour, jusqu’à ce qu’il vous en reste cinq.',
};

export const history = {
  empty: 'Terminez une partie, et vous la trouverez ici.',
  against: {
    streak: (game: number) => `Série, partie ${game}`,
    daily: (game: number) => `Défi du jour, partie ${game}`,
    person: 'Deux joueurs',
  },
  details: ({ rules: name, turns }: Line) =>
    `${rules[name]} · ${turns.length} ${plural(turns.length, 'coup', 'coups')}`,
  outcome(result: Result, { opponent, player }: { opponent: { kind: string }; player: Side }) {
    if (result === '1/2-1/2') return 'Nulle';
    if (opponent.kind === 'person' || result === '*') return results[result];
    return (result === '1-0') === (player === 'white') ? 'Gagnée' : 'Perdue';
  },
  damaged: 'Cette partie est endommagée. Elle figure tout de même dans l’export.',
  older: 'Parties plus anciennes',
  remove: (title: string) => `Supprimer : ${title}`,
  restore: (title: string) => `Rétablir : ${title}`,
  endMatch: (title: string) => `Clore le match : ${title}`,
  underWay: 'En cours',
  removed: 'La partie a été supprimée.',
  matchEnded: 'Le match a été clos.',
  removeIt: 'Supprimer',
};
