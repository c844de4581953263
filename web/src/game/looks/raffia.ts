// A plaited raffia mat with a border and dyed lines, and buttons of zebu horn.
import type { Look } from '../board/look';
import {
  atPoints,
  CENTRE,
  disc,
  dusk,
  filled,
  inset,
  lozenge,
  moved,
  ROUND,
  repeated,
  stone,
  stroked,
} from './layers';

const colours = {
  '--wood-light': '#e2c986',
  '--wood-dark': '#d6b66c',
  '--wood-edge': '#6e2a48',
  '--groove': '#6e2a48',
  '--label': '#40182a',
  '--white-stone': '#fdf6e4',
  '--black-stone': '#241b19',
};

const STRAND = 20;

const button = (colour: string, rim: string, streak: string, shine: number) =>
  stone(
    ROUND,
    colour,
    rim,
    shine,
    stroked('M-27 14Q-8-2 22-22M-18 25Q4 12 29-8', streak, 6, 0.3),
    stroked(disc(CENTRE, 24), streak, 2.5),
    stroked('M-6-6h0M6-6h0M-6 6h0M6 6h0', streak, 6),
  );

export const raffia: Look = {
  name: 'raffia',
  level: 4,
  colours,
  surface(layout, lines) {
    const { width, height } = layout;
    /** Every other square of the weave, as on a chessboard. */
    const squares = (first: number, draw: string) =>
      repeated(height / STRAND, (row) =>
        repeated(
          width / STRAND / 2,
          (pair) => `M${(2 * pair + ((row + first) % 2)) * STRAND} ${row * STRAND}${draw}`,
        ),
      );
    return [
      filled(squares(0, 'm0 2h20v16h-20Z'), '#fff3c8', 0.28),
      stroked(
        squares(0, 'm0 1h20m0 18h-20') + squares(1, 'm1 0v20m18 0v-20'),
        '#96702c',
        1.3,
        0.28,
      ),
      stroked(inset(layout, 0), '#d9662e', 19),
      stroked(inset(layout, 0), colours['--wood-edge'], 12),
      moved(stroked(lines, '#fff3c8', 6, 0.7), 1, 2),
      dusk(layout),
      stroked(lines, colours['--groove'], 4.5),
      filled(atPoints(layout, 18, 10, lozenge), colours['--groove']),
      filled(atPoints(layout, 7, 0, lozenge), '#f0b455'),
    ];
  },
  stones: {
    white: button(colours['--white-stone'], '#5e4222', '#cfae78', 0.5),
    black: button(colours['--black-stone'], '#0f0a09', '#6e5340', 0.6),
  },
};
