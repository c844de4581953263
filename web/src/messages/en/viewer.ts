// The viewer that other sites embed. It is a page of its own, with all three languages in it.
import type { Cause, Side, Step } from '../../terms';
import { board, describeStep, moves } from './game';

const sides = { white: 'White', black: 'Black' };
const PENS = { G: 'Green', R: 'Red', B: 'Blue', Y: 'Yellow' };
const FIGURES = { G: 'Green ring', R: 'Red cross', B: 'Blue square', Y: 'Yellow triangle' };

export const viewer = {
  title: 'Fanorona',
  needsScripts: 'This Fanorona board needs JavaScript, and a browser from 2022 or later.',
  loading: 'Setting out the stones…',
  retry: 'Try again',
  failures: {
    nothing: 'There is no game to show. This address needs a record, a collection or a file.',
    withdrawn: 'This collection is not published, or is no longer.',
    noFile: 'The game’s file was not found.',
    elsewhere: 'The game’s file must be on the same site as this viewer.',
    sandboxed: 'The game’s file could not be read. Its frame may need allow-same-origin.',
    unreachable: 'The game could not be loaded. Check your connection.',
    tooLarge: 'This record is too large for the viewer, which shows up to 1 MiB.',
    browser: 'This browser cannot show the board. It needs WebAssembly.',
  },
  cause: ({ message }: Cause) => message,
  unreadable: (cause: string) => `This record cannot be read: ${cause}.`,
  chapter: 'Chapter',
  nextChapter: 'Next chapter',
  noSuchChapter: 'There is no such chapter. Choose one from the list.',
  first: 'To the start',
  previous: 'Previous turn',
  next: 'Next turn',
  last: 'To the end',
  flip: 'Flip the board',
  turns: 'Turns and comments',
  variation: 'Variation',
  number: moves.number,
  picture: board.picture,
  sides,
  results: { '1-0': 'White wins.', '0-1': 'Black wins.', '1/2-1/2': 'A draw.' },
  toMove: (side: Side) => `${sides[side]} to move.`,
  find: (side: Side) => `What should ${sides[side]} play?`,
  showAnswer: 'Show the answer',
  start: 'The first position.',
  placed: (side: Side, point: string) => `${sides[side]} placed a stone on ${point}.`,
  played: (side: Side, steps: Step[]) =>
    `${sides[side]} played ${steps.map(describeStep).join(', then ')}.`,
  arrow: (pen: keyof typeof PENS, from: string, to: string) =>
    `${PENS[pen]} arrow from ${from} to ${to}.`,
  point: (pen: keyof typeof PENS, point: string) => `${FIGURES[pen]} on ${point}.`,
};
