// The Master's own board: pale marquetry in a dark frame, with moonstones and garnets set in gold.
import { MARGIN, SPACING } from '../board/layout';
import type { Look } from '../board/look';
import {
  atPoints,
  CENTRE,
  disc,
  dusk,
  filled,
  inset,
  lozenge,
  ROUND,
  repeated,
  stone,
  stroked,
} from './layers';

const colours = {
  '--wood-light': '#ecd0a0',
  '--wood-dark': '#e0bc85',
  '--wood-edge': '#3b1713',
  '--groove': '#54231b',
  '--label': '#f6d98a',
  '--white-stone': '#f8faff',
  '--black-stone': '#3a0d1c',
};

const GOLD = '#dcae45';
const FRAME = { colour: '#54231b', width: 38 };

const corner = (index: number, radius: number) =>
  [Math.sin, Math.cos].map((of) => (radius * of((index * Math.PI) / 4)).toFixed(1)).join(' ');

/** Of eight round the table, every `step`th facet. */
const facets = (step: number) =>
  repeated(
    8 / step,
    (i) => `M${corner(i * step, 17)}L${corner(i * step + 0.5, 30)}L${corner(i * step + 1, 17)}Z`,
  );

const gem = (colour: string, facet: string, shine: number) =>
  stone(
    ROUND,
    colour,
    '#4a2c0c',
    shine,
    filled(facets(2), facet, 0.5),
    stroked(facets(1), facet, 1.3),
    stroked(disc(CENTRE, 32.5), GOLD, 3.5),
  );

export const inlay: Look = {
  name: 'inlay',
  level: 8,
  colours,
  surface(layout, lines) {
    const { width, height, spacing } = layout;
    // Four blades of darker wood turn about each strong point, as far as the outer lines.
    const isInside = (x: number, y: number) => Math.min(x, y, width - x, height - y) > MARGIN - 1;
    const blades = layout.geometry.points
      .filter(({ strong }) => strong)
      .flatMap(({ name }) => {
        const { x, y } = layout.place(name);
        return [
          [1, 1],
          [-1, 1],
          [-1, -1],
          [1, -1],
        ].map(([right = 0, down = 0]) => {
          const [farX, farY] = [x + right * spacing.x, y + down * SPACING];
          return isInside(farX, farY)
            ? `M${x} ${y}L${farX} ${farY}${right === down ? `V${y}` : `H${x}`}Z`
            : '';
        });
      });
    return [
      // Each blade is met from both its ends, so only the upper one draws it.
      filled(blades.filter((_, index) => index % 4 < 2).join(''), '#b9773a', 0.38),
      stroked(
        repeated(height / 9, (row) => `M0 ${row * 9 + (row % 3) * 2}h${width}`),
        '#a8702f',
        1,
        0.13,
      ),
      dusk(layout),
      stroked(inset(layout, 0), FRAME.colour, 2 * FRAME.width),
      stroked(inset(layout, FRAME.width), GOLD, 3),
      stroked(inset(layout, 5), GOLD, 1.5, 0.7),
      stroked(lines, colours['--groove'], 3.5),
      filled(atPoints(layout, 17, 10, lozenge), colours['--groove']),
      filled(atPoints(layout, 10, 4, lozenge), GOLD),
    ];
  },
  stones: {
    white: gem(colours['--white-stone'], '#b4c6e6', 0.4),
    black: gem(colours['--black-stone'], '#8c2440', 0.5),
  },
};
