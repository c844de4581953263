// The floor of a lagoon in rippling light, with white cockles and dark sea snails.
import type { Look } from '../board/look';
import {
  atPoints,
  chance,
  dusk,
  filled,
  moved,
  ROUND,
  repeated,
  specks,
  stone,
  stroked,
} from './layers';

const colours = {
  '--wood-light': '#9bdad0',
  '--wood-dark': '#6bbdc4',
  '--wood-edge': '#2a7482',
  '--groove': '#124b5a',
  '--label': '#082a33',
  '--white-stone': '#fffaf2',
  '--black-stone': '#1e1f33',
};

const COCKLE =
  'M-13 34L-14 26Q-31 16-35 0Q-38-10-30-16Q-29-27-18-28Q-11-38 0-34Q11-38 18-28Q29-27 30-16Q38-10 35 0Q31 16 14 26L13 34Q0 37-13 34Z';
const RIBS = 'M0 27V-32M-3 27L-17-26M3 27L17-26M-6 27L-29-14M6 27L29-14M-13 27Q0 31 13 27';
const WHORL =
  'M1 1a4 4 0 0 1 7-3a9 9 0 0 1-4 14a15 15 0 0 1-19-17a21 21 0 0 1 30-15a28 28 0 0 1 10 39';

const MESH = 62;

export const lagoon: Look = {
  name: 'lagoon',
  level: 6,
  colours,
  surface(layout, lines) {
    // Sunlight on the floor is a net of uneven, rounded cells.
    const cells = repeated(layout.height / MESH + 2, (row) =>
      repeated(layout.width / MESH + 2, (column) => {
        const [a, b, c, d] = [0.1, 0.3, 0.5, 0.7].map((part) =>
          Math.round(20 + 14 * chance(row * 40 + column + part)),
        ) as [number, number, number, number];
        const [x, y] = [(column - (row % 2) / 2) * MESH, row * MESH * 0.88];
        return `M${x - a} ${y}Q${x - d} ${y - b} ${x} ${y - b}T${x + c} ${y}Q${x + b} ${y + d} ${x} ${y + d}T${x - a} ${y}Z`;
      }),
    );
    return [
      filled(cells, '#3a9db4', 0.13),
      stroked(cells, '#fff', 2.5, 0.2),
      stroked(specks(layout, 70, 8), '#fff', 4, 0.5),
      moved(stroked(lines, '#e4fbf4', 5, 0.7), 1, 2),
      dusk(layout),
      stroked(lines, colours['--groove'], 3.5),
      filled(atPoints(layout, 13, 7), colours['--groove']),
      filled(atPoints(layout, 7, 0), '#5fb0b8'),
    ];
  },
  stones: {
    white: stone(COCKLE, colours['--white-stone'], '#4f3a38', 0.45, stroked(RIBS, '#e8b7a2', 2.4)),
    black: stone(ROUND, colours['--black-stone'], '#0b0b16', 0.6, stroked(WHORL, '#6a6f9e', 2.6)),
  },
};
