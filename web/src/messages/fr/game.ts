import type { Snapshot, Step, StreakRefusal, Strength } from '../../terms';
import { percent, plural } from './format';

const WAYS = { approach: 'par percussion', withdrawal: 'par aspiration' };

export function describeStep({ from, to, capture, taken }: Step): string {
  return capture === 'quiet'
    ? `${from} vers ${to}`
    : `${from} vers ${to}, prenant ${taken.join(', ')} ${WAYS[capture]}`;
}

export function turn(steps: Step[]): string {
  return `${steps[0]?.side === 'white' ? 'Vous avez' : 'L’ordinateur a'} joué ${steps.map(describeStep).join(', puis ')}.`;
}

export const board = {
  label: 'Plateau',
  white: 'votre pion',
  black: 'pion adverse',
  empty: 'libre',
  strong: 'point fort',
  weak: 'point faible',
  canCapture: 'peut prendre',
  canStep: 'peut bouger',
  destination: 'aller ici',
  shortcut: (from: string) => `à un pas de ${from}`,
  takenBy: { approach: 'pris par percussion', withdrawal: 'pris par aspiration' },
  picture: ({ white, black }: Snapshot) =>
    `Un plateau. Blancs : ${white.join(', ') || 'aucun'}. Noirs : ${black.join(', ') || 'aucun'}.`,
};

export const score = {
  label: 'Score',
  white: 'Vous',
  black: 'Ordinateur',
  stones: (count: number) => plural(count, 'pion', 'pions'),
  streak: 'Série',
  daily: 'Défi',
  best: (best: number) => `Record ${best}`,
  clock: (clock: number, limit: number) => `Pas ${clock} sur ${limit}`,
  strength: ({ depth, careless }: Strength) => `Prof. ${depth} · distrait ${percent(careless)}`,
};

export const prompt = {
  step: 'À vous. Rien à prendre : déplacez un pion.',
  stepThere: 'Choisissez un point marqué.',
  mustCapture: 'Il faut prendre. Choisissez un pion cerclé.',
  mustCaptureThere: 'Il faut prendre. Allez sur un point marqué.',
  chain: 'Prenez encore avec ce pion, ou finissez le tour.',
  choose: 'Ce pas offre deux prises. Choisissez.',
  opponentThinks: 'L’ordinateur réfléchit…',
  opponentPlays: 'L’ordinateur joue…',
  over: 'La partie est finie.',
  approach: (count: number) => `Percussion ×${count}`,
  withdrawal: (count: number) => `Aspiration ×${count}`,
  endTurn: 'Fin du tour',
  showAgain: 'Revoir le tour',
  stepsLeft: (steps: number) => `Encore ${steps} pas, puis on compte les pions`,
  counts: (white: number, black: number) => `Pions : vous ${white}, ordinateur ${black}.`,
  captures: (steps: Step[]) =>
    `Prises : ${steps.map(({ from, to, taken }) => `${from} vers ${to} en prend ${taken.length}`).join(' ; ')}.`,
  typeStep: 'Tapez un pas, comme e2 e3',
  misread: 'Tapez un ou deux points, de a1 à i5.',
};

export const refusals: Record<StreakRefusal, string> = {
  notNow: 'Ce pas n’est pas possible maintenant.',
  noStone: 'Choisissez d’abord un de vos pions blancs.',
  enemyStone: 'C’est un pion adverse. Les vôtres sont blancs.',
  otherStone: 'Continuez avec le pion qui vient de prendre, ou finissez le tour.',
  hemmedIn: 'Ce pion n’a aucun point libre où aller.',
  mustCapture: 'Ce pas ne prend rien, or il faut prendre. Jouez un pion cerclé.',
  tooFar: 'Un pion suit une ligne, jusqu’au point voisin seulement.',
  weakPoint: 'Aucune ligne ici. Seuls les points forts ont des diagonales.',
  occupied: 'Ce point est occupé. Choisissez un point libre.',
  pointVisited: 'Ce pion est déjà passé par ce point pendant ce tour.',
  directionUsed: 'Ce pion a déjà suivi cette direction pendant ce tour.',
  chainMustCapture: 'Chaque nouveau pas doit prendre. Sinon, finissez le tour.',
};

export const result = {
  win: {
    title: 'Vous gagnez',
    allTaken: 'Vous avez pris tous les pions adverses.',
    blocked: 'L’ordinateur est bloqué : aucun pas possible.',
  },
  loss: {
    title: 'Vous perdez',
    allTaken: 'L’ordinateur a pris tous vos pions.',
    blocked: 'Vos pions sont tous bloqués.',
  },
  draw: 'Partie nulle',
  interrupted: {
    title: 'Série interrompue',
    reason: 'Sa dernière partie manque sur cet appareil. Vos victoires restent acquises.',
  },
  count: (limit: number, white: number, black: number) =>
    `Au pas ${limit}, vous avez ${white} ${plural(white, 'pion', 'pions')} et l’ordinateur en a ${black}.`,
  streak: (streak: number) =>
    `${plural(streak, 'victoire', 'victoires de suite')}. Votre série continue.`,
  finalStreak: (streak: number) =>
    `${plural(streak, 'victoire', 'victoires de suite')}. Votre série s’arrête ici.`,
  next: ({ depth, careless }: Strength) =>
    `La suite : profondeur ${depth}, distrait ${percent(careless)}.`,
  again: 'La série repart de 0.',
  nextGame: 'Partie suivante',
  looking: 'Recherche du tournant de la partie…',
  hardGame: 'Cet adversaire est dur au début, mais il s’apprend.',
  boast: (streak: number) =>
    `J’ai gagné ${streak} ${plural(streak, 'partie', 'parties de suite')} au Fanorona.`,
  fold: 'Voir le plateau',
  unfold: 'Voir le résultat',
};

export const abandon = {
  saveFirst: (streak: number) => `Enregistrer d’abord votre série de ${streak} ?`,
  hint: 'Recommencer la série à 0',
  title: (streak: number) => `Abandonner votre série de ${streak} ?`,
  warning: 'Vous repartirez de 0. Vous pouvez d’abord enregistrer cette série.',
  keep: 'Retour',
  confirm: 'Recommencer',
};

export const share = { share: 'Partager', copied: 'Copié' };

export const moves = {
  label: 'Coups joués',
  none: 'Aucun coup joué',
  number: (number: number, black: boolean) => (black ? `${number}…` : `${number}.`),
};

export const opponent = {
  title: (streak: number) => `L’ordinateur en série ${streak}`,
  about: ({ depth, careless }: Strength) =>
    `Il prévoit ${depth} pas, et joue ${percent(careless)} de ses tours au hasard.`,
  practise: 'S’entraîner contre lui',
};
