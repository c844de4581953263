// The part for the screens that load later.

import {
  type Cause,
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

/** The core words its own refusals in English. */
export const cause = ({ message }: Cause) => message;

export const stoneNames = { white: 'white stone', black: 'black stone' };

export const rulesLabel: string = 'Rules';
export const rules: Record<RulesName, string> = {
  traditional: 'Traditional',
  house: 'House',
  dimy: 'Dimy',
  telo: 'Telo',
  'vela-white': 'Vela, White eats',
  'vela-black': 'Vela, Black eats',
};

export const analyse: string = 'Analyse';
export const close: string = 'Close';
export const flip: string = 'Flip the board';
export const menu: string = 'Menu';

export const display = {
  speed: 'Speed of the stones',
  speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast' },
  coordinates: 'Show coordinates',
  sound: 'Sound',
  stones: 'On an upright screen, your stones start',
  left: 'At the left',
  bottom: 'At the bottom',
};

export const turn = (steps: Step[]) =>
  steps[0] && isPlacing(steps[0])
    ? `${sides[steps[0].side]} placed a stone on ${steps[0].to}.`
    : `${sides[steps[0]?.side ?? 'white']} played ${steps.map(describeStep).join(', then ')}.`;

export const clock = ({ board, clockLimit, countsSteps, line }: View) =>
  `${countsSteps || !TRAITS[line.rules].captures ? 'Step' : 'Quiet turns'} ${board.clock} of ${clockLimit}`;

export const prompt = {
  step: (side: Side) => `${sides[side]} to move.`,
  capture: (side: Side) => `${sides[side]} must capture, with a ringed stone.`,
  eat: (side: Side) => `${sides[side]} eats one stone, with no chain.`,
  feed: (side: Side) => `${sides[side]} takes nothing, and must leave a capture.`,
};

export const refusals: Record<Refusal, string> = {
  ...streakRefusals,
  mustFeed: 'In the vela, your step must leave the eater a capture.',
  mustPlace: 'Place all your stones before you step one.',
  occupied: 'That point is taken. Choose an empty one.',
  noStone: 'Choose a stone first.',
  enemyStone: 'That stone is the other side’s.',
  directionUsed: 'This chain may not go in that direction again.',
};

export const results: Record<Result, string> = {
  '1-0': 'White wins',
  '0-1': 'Black wins',
  '1/2-1/2': 'A draw',
  '*': 'Unfinished',
};

export function reason(ending: Ending, loser: Side, { board, clockLimit, line }: View): string {
  return {
    none: '',
    allTaken: `All of ${sides[loser]}’s stones are taken.`,
    blocked: `${sides[loser]} is blocked, with no step to play.`,
    starved: `${sides[loser]} is the eater, and has no capture.`,
    stepLimit: `At step ${clockLimit}, White has ${board.white.length} and Black has ${board.black.length}.`,
    inLine: `${sides[loser === 'white' ? 'black' : 'white']} has three in a line.`,
    quiet: !TRAITS[line.rules].captures
      ? `${clockLimit} steps have passed with no line of three.`
      : `${clockLimit} turns have passed with no capture.`,
    repetition: 'The same position has stood three times.',
    resigned: `${sides[loser]} resigned.`,
    agreed: 'Both sides agreed.',
    time: `${sides[loser]} ran out of time.`,
  }[ending];
}

interface Clock {
  start: number;
  increment: number;
}

export const setup = {
  rulesNotes: {
    traditional: 'Fanoron-Tsivy, as it is played in Madagascar. A defeat earns the vela.',
    house: 'As in the streak game: each direction once in a chain, and a count at step 300.',
    dimy: 'Fanoron-Dimy: the traditional game on five files.',
    telo: 'Fanoron-Telo: three in a line, with no captures. The easiest way in.',
  },
  opponent: 'Opponent',
  person: 'A friend here',
  byLink: 'By link',
  levelNotes: [
    'A beginner, who misses many captures.',
    'Sees most approaches, but often not withdrawals.',
    'Sees most replies, and now and then a little further.',
    'Plans a turn ahead, with the odd oversight.',
    'Seldom overlooks a capture.',
    'Sets traps, and sees through most of yours.',
    'An expert.',
    'The master at full strength.',
  ],
  colour: 'Your colour',
  clock: 'Clock',
  clockName: ({ start, increment }: Clock) =>
    start ? `${start / 60_000}+${increment / 1000}` : 'None',
  start: 'Start',
};

export const free = {
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  hinting: 'The master is looking…',
  hintIs: (text: string) => `The master would play ${text}.`,
  offerDraw: 'Offer a draw',
  considering: 'The computer is considering a draw…',
  declined: 'The computer declines the draw.',
  resign: 'Resign',
  confirmResign: (side: Side) => `Resign as ${sides[side]}?`,
  whoResigns: 'Who resigns?',
  resigns: (side: Side) => `${sides[side]} resigns`,
  offersDraw: (side: Side) => `${sides[side]} offers a draw`,
  agree: 'Agree',
  playOn: 'Play on',
  newGame: 'New game',
  takeBack: 'Take back',
  vela: 'Play the vela',
  nextVela: 'Play the next vela',
  velaNote: (eater: Side) =>
    `The loser’s handicap game: ${sides[eater]} eats a stone each turn, until five are left.`,
  computersVela:
    'The loser’s handicap game: the computer eats a stone each turn, until you have five.',
};

export const history = {
  empty: 'Finish a game, and it will be here.',
  against: {
    streak: (game: number) => `Streak game ${game}`,
    daily: (game: number) => `Daily run, game ${game}`,
    person: 'Two players',
  },
  details: ({ rules: name, turns }: Line) =>
    `${rules[name]} · ${turns.length} ${plural(turns.length, 'turn', 'turns')}`,
  outcome(result: Result, { opponent, player }: { opponent: { kind: string }; player: Side }) {
    if (result === '1/2-1/2') return 'Drawn';
    if (opponent.kind === 'person' || result === '*') return results[result];
    return (result === '1-0') === (player === 'white') ? 'Won' : 'Lost';
  },
  damaged: 'Its record is damaged. An export still holds it.',
  older: 'Show older games',
  remove: (title: string) => `Delete: ${title}`,
  restore: (title: string) => `Bring back: ${title}`,
  endMatch: (title: string) => `End the match: ${title}`,
  underWay: 'Under way',
  removed: 'The game was deleted.',
  matchEnded: 'The match was ended.',
  removeIt: 'Delete',
};
