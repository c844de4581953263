// The analysis board, its editor, and records that are opened or shared.
import type { Side } from '../../terms';
import { stonesIn } from '../numbers';
import { sides } from './coach';
import { LANGUAGE, plural } from './format';

export const analysis = {
  evaluation: 'Evaluation',
  engine: 'Engine',
  level: 'Level',
  stones: stonesIn(LANGUAGE),
  wins: (side: Side) => `${sides[side]} wins`,
  endsIn: (turns: number) => ` in ${turns}`,
  captureIn: (turns: number) => `, capture in ${turns}`,
  onCount: ' on the count',
  exact: 'Exact',
  depth: (rules: string, depth: number) => `${rules} · depth ${depth}`,
  bestTurns: 'Best turns',
  first: 'To the start',
  previous: 'Previous turn',
  next: 'Next turn',
  last: 'To the end',
  mainLine: 'Main line',
  promote: 'Make main line',
  discard: 'Delete variation',
  fresh: 'New board',
  restore: 'Restore variation',
};

export const desk = {
  blank: 'Try any turn, and see what the master would play.',
  setUp: 'Set up a position',
};

export const follow = {
  title: 'Follow a game',
  lead: 'Playing on another board? Enter the other side’s turns here, and see your best reply.',
  first: 'First to move',
  enter: (side: Side) => `Enter ${sides[side]}’s turn.`,
  reply: (text?: string) => (text ? `Your best reply is ${text}.` : 'Finding your best reply…'),
  stop: 'Stop following',
};

export const editor = {
  place: 'Place',
  toMove: 'To move',
  clear: 'Clear',
  usual: 'Set up',
  mirror: 'Mirror',
  movable: 'can be moved',
  how: 'Tap to place a stone or lift it. Drag to move it.',
  noStones: 'Place some stones first.',
  unevenHands:
    'The sides place in turn: the side to move has as many stones as the other, or one fewer.',
  tooMany: 'One side has more stones than a game begins with.',
};

export const boards = {
  position: 'A position',
  variations: (count: number) => `${count} ${plural(count, 'variation', 'variations')}`,
  comments: (count: number) => `${count} ${plural(count, 'comment', 'comments')}`,
  remove: (title: string) => `Delete: ${title}`,
  removeNotes: (title: string) => `Delete the notes on: ${title}`,
  deleted: (title: string) => `Deleted: ${title}`,
  undo: 'Undo',
  more: 'Older boards',
};

export const open = {
  title: 'Open a record',
  noGame: 'That game is not on this device.',
  field: 'Paste a record, a link or a position',
  rules: 'Rules, if it names none',
  file: 'Choose a file',
  submit: 'Open',
  which: (games: number) => `It holds ${games} games. Open number`,
  faulty: (count: number, cause: string) =>
    `${count} of them cannot be opened, but the others can. The first is ${cause}.`,
  refused: (cause: string) => `Not opened: ${cause}.`,
  variationFault: (cause: string) =>
    `The game is open, but a variation has a fault, and goes on as a comment. It is at ${cause}.`,
  badLink: (cause: string) => `That link does not hold a game: ${cause}.`,
  tooLarge: (mebibytes: number) => `a record is at most ${mebibytes} MiB`,
  unreadable: 'the file could not be read',
  inStreak: 'a streak game can be analysed only once it is over',
};

export const share = {
  title: 'Share',
  gameLink: 'Link to game',
  positionLink: 'Link to position',
  linkLeavesOut:
    'A link leaves out names, comments and variations. To pass them on, send the record.',
  copyRecord: 'Copy record',
  downloadRecord: 'Save record',
  copyPosition: 'Copy position',
  forEngine: 'For Fanorona-Engine',
  text: 'Text to share',
  copied: 'Copied.',
  copyByHand: 'This browser would not copy it. Select it below.',
};

export const remarks = {
  comment: 'Comment',
  on: (turn?: string) => (turn ? `Comment on ${turn}` : 'Comment on the start'),
  mark: 'Mark',
  noMark: 'None',
  field: (most: number) => `Your comment, of up to ${most} characters`,
  saved: 'Saved as you type.',
  notSaved:
    'Not saved: this browser’s storage is full or blocked. Copy your text before you close the page.',
};
