import type { Snapshot, Step, StreakRefusal, Strength } from '../../terms';
import { percent, plural } from './format';

const WAYS = { approach: 'by approach', withdrawal: 'by withdrawal' };

export function describeStep({ from, to, capture, taken }: Step): string {
  return capture === 'quiet'
    ? `${from} to ${to}`
    : `${from} to ${to}, taking ${taken.join(', ')} ${WAYS[capture]}`;
}

export function turn(steps: Step[]): string {
  return `${steps[0]?.side === 'white' ? 'You' : 'The computer'} played ${steps.map(describeStep).join(', then ')}.`;
}

export const board = {
  label: 'Board',
  white: 'your stone',
  black: 'computer’s stone',
  empty: 'empty',
  strong: 'strong point',
  weak: 'weak point',
  canCapture: 'can capture',
  canStep: 'can step',
  destination: 'step here',
  shortcut: (from: string) => `one step from ${from}`,
  takenBy: { approach: 'taken by approach', withdrawal: 'taken by withdrawal' },
  picture: ({ white, black }: Snapshot) =>
    `A board. White: ${white.join(', ') || 'none'}. Black: ${black.join(', ') || 'none'}.`,
};

export const score = {
  label: 'Score',
  white: 'You',
  black: 'Computer',
  stones: (count: number) => plural(count, 'stone', 'stones'),
  streak: 'Streak',
  daily: 'Daily',
  best: (best: number) => `Best ${best}`,
  clock: (clock: number, limit: number) => `Step ${clock} of ${limit}`,
  strength: ({ depth, careless }: Strength) => `Depth ${depth} · careless ${percent(careless)}`,
};

export const prompt = {
  step: 'Your turn. Nothing can be taken, so step any stone.',
  stepThere: 'Choose a marked point to step to.',
  mustCapture: 'You must capture. Choose a ringed stone.',
  mustCaptureThere: 'You must capture. Step to a marked point.',
  chain: 'Capture again with this stone, or end your turn.',
  choose: 'This step captures both ways. Choose one.',
  opponentThinks: 'The computer is thinking…',
  opponentPlays: 'The computer is playing…',
  over: 'The game is over.',
  approach: (count: number) => `Approach ×${count}`,
  withdrawal: (count: number) => `Withdraw ×${count}`,
  endTurn: 'End turn',
  showAgain: 'Show last turn',
  stepsLeft: (steps: number) =>
    `${steps} ${plural(steps, 'step', 'steps')} left, then more stones wins`,
  counts: (white: number, black: number) => `Stones: you ${white}, computer ${black}.`,
  captures: (steps: Step[]) =>
    `Captures: ${steps.map(({ from, to, taken }) => `${from} to ${to} takes ${taken.length}`).join('; ')}.`,
  typeStep: 'Type a step, such as e2 e3',
  misread: 'Type one point or two, from a1 to i5.',
};

export const refusals: Record<StreakRefusal, string> = {
  notNow: 'That is not a step you can play now.',
  noStone: 'Choose one of your white stones first.',
  enemyStone: 'That is the computer’s stone. Yours are white.',
  otherStone: 'Only the stone that just captured may go on. Or end your turn.',
  hemmedIn: 'That stone has no empty point to step to.',
  mustCapture: 'That takes nothing, and you must capture. The ringed stones can.',
  tooFar: 'A stone steps along a line, to the next point only.',
  weakPoint: 'There is no line there. Only strong points have diagonals.',
  occupied: 'That point is taken. A stone steps to an empty one.',
  pointVisited: 'This stone has already stood on that point this turn.',
  directionUsed: 'This stone has already used that direction this turn.',
  chainMustCapture: 'Every further step must capture. Or end your turn.',
};

export const result = {
  win: {
    title: 'You win',
    allTaken: 'You took all the computer’s stones.',
    blocked: 'The computer is blocked: it has no step.',
  },
  loss: {
    title: 'You lose',
    allTaken: 'The computer took all your stones.',
    blocked: 'You are blocked: you have no step.',
  },
  draw: 'A draw',
  interrupted: {
    title: 'This run cannot go on',
    reason: 'Its last game was not kept on this device. The wins before it are safe.',
  },
  count: (limit: number, white: number, black: number) =>
    `At step ${limit} you have ${white} ${plural(white, 'stone', 'stones')} and the computer has ${black}.`,
  streak: (streak: number) => `${plural(streak, 'win', 'wins')} in a row. Your streak goes on.`,
  finalStreak: (streak: number) =>
    `${plural(streak, 'win', 'wins')} in a row. Your streak ends here.`,
  next: ({ depth, careless }: Strength) =>
    `Play on at depth ${depth}, careless ${percent(careless)}.`,
  again: 'Starts again from streak 0.',
  nextGame: 'Next game',
  looking: 'Looking for where the game turned…',
  hardGame: 'This opponent is hard at first, and can be learned.',
  boast: (streak: number) =>
    `I have won ${streak} ${plural(streak, 'game', 'games in a row')} at Fanorona.`,
  fold: 'Show the board',
  unfold: 'Show the result',
};

export const abandon = {
  saveFirst: (streak: number) => `Save your streak of ${streak} first?`,
  hint: 'Start again from streak 0',
  title: (streak: number) => `Give up your streak of ${streak}?`,
  warning: 'New starts again from streak 0. You can save this streak first.',
  keep: 'Go back',
  confirm: 'Start again',
};

export const share = { share: 'Share', copied: 'Copied' };

export const moves = {
  label: 'Turns played',
  none: 'No turns yet',
  number: (number: number, black: boolean) => (black ? `${number}…` : `${number}.`),
};

export const opponent = {
  title: (streak: number) => `The computer at streak ${streak}`,
  about: ({ depth, careless }: Strength) =>
    `It sees ${depth} steps ahead, and plays ${percent(careless)} of its turns at random.`,
  practise: 'Practise this opponent',
};
