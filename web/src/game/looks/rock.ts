// Lines cut in granite, with pebbles of quartz and basalt.
import type { Layout } from '../board/layout';
import type { Look } from '../board/look';
import {
  atPoints,
  chance,
  disc,
  dusk,
  filled,
  moved,
  repeated,
  specks,
  stone,
  stroked,
} from './layers';

const colours = {
  '--wood-light': '#c2bfb8',
  '--wood-dark': '#a9a7a3',
  '--wood-edge': '#63615f',
  '--groove': '#3a3838',
  '--label': '#1d1c1c',
  '--white-stone': '#fbf9f4',
  '--black-stone': '#222428',
};

const QUARTZ =
  'M-36-4L-26-25Q-23-29-18-31L6-36Q11-36 15-33L33-16Q36-12 36-7L32 18Q30 23 26 26L4 36Q0 37-5 35L-28 24Q-32 21-33 16Z';
const BASALT = 'M-36 8C-38-12-14-36 10-35C30-34 38-16 35 4C32 24 14 36-8 35C-24 34-35 24-36 8Z';

/** Rosettes of small discs, in the corners, where they hide nothing. */
function lichen({ width, height }: Layout, seed: number, spread: number, size: number): string {
  const corners = [
    [width - 14, 12],
    [10, 8],
    [width - 6, height - 8],
    [width * 0.62, -6],
  ];
  return corners
    .map(([x = 0, y = 0], corner) =>
      repeated(22, (index) => {
        const luck = (part: number) => chance(seed + corner * 50 + index + part);
        const place = {
          x: Math.round(x + (luck(0.1) - 0.5) * spread * 1.6),
          y: Math.round(y + (luck(0.5) - 0.5) * spread),
        };
        return disc(place, Math.ceil(luck(0.8) * size));
      }),
    )
    .join('');
}

export const rock: Look = {
  name: 'rock',
  level: 2,
  colours,
  surface(layout, lines) {
    const { width, height } = layout;
    const cups = atPoints(layout, 14, 8);
    const cracks = `M${width * 0.3} 0l9 15-7 12 14 13 3 14m-17-27-15 5M${width} ${height * 0.6}l-17 6-9 15-16 3-7 11`;
    return [
      stroked(specks(layout, 95, 3, 40), '#fff', 60, 0.07),
      stroked(specks(layout, 120, 4, 50), '#8d7a70', 44, 0.07),
      stroked(specks(layout, 24, 5, 2), '#45434a', 2.4, 0.35),
      stroked(specks(layout, 30, 6, 2), '#fff', 3.2, 0.45),
      stroked(specks(layout, 44, 7, 3), '#c48f7c', 4, 0.4),
      moved(stroked(cracks, '#fff', 2, 0.5), 1, 2),
      stroked(cracks, '#55524f', 2, 0.7),
      filled(lichen(layout, 1, 50, 10), '#c3cf9c', 0.9),
      filled(lichen(layout, 7, 44, 4), '#dba23f', 0.9),
      moved(stroked(lines + cups, '#efede8', 6, 0.8), 1.5, 2.5),
      dusk(layout),
      stroked(lines, colours['--groove'], 4.5),
      filled(cups, colours['--groove']),
      moved(filled(atPoints(layout, 10, 5), '#6b6865'), 2, 2.5),
    ];
  },
  stones: {
    white: stone(
      QUARTZ,
      colours['--white-stone'],
      '#45413d',
      0.55,
      filled('M36-7L32 18L26 26L0 36L-28 24L-2 20L20 10L21-12L33-16Z', '#c9bfb2', 0.55),
      stroked('M-25-26L-17-14L5-21L21-12M-17-14L-19 8L-32 18M-19 8L-2 20', '#d9d0c4', 1.6),
    ),
    black: stone(
      BASALT,
      colours['--black-stone'],
      '#0e0f11',
      0.5,
      stroked('M-16 6h0M-4 18h0M10 4h0M18-14h0M20 16h0M-2-6h0M-20 19h0M4-22h0', '#6d7078', 2.6),
    ),
  },
};
