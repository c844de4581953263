// Lines drawn with a finger in rippled sand, with pale beans and dark, streaked seeds.
import type { Look } from '../board/look';
import { atPoints, chance, dusk, filled, moved, repeated, specks, stone, stroked } from './layers';

const colours = {
  '--wood-light': '#ecd49f',
  '--wood-dark': '#dfbf83',
  '--wood-edge': '#a8854e',
  '--groove': '#735026',
  '--label': '#4a3012',
  '--white-stone': '#fffaf0',
  '--black-stone': '#341510',
};

const BEAN = 'M-33 12C-41-12-16-38 10-35C32-33 41-12 31 1C25 9 22 10 19 19C11 42-25 38-33 12Z';
const DARK_SEED = 'M-33-8C-27-26-2-36 27-34C38-14 38 12 22 27C4 42-42 34-33-8Z';
const STREAKS = 'M-22 16Q-2 2 20-25M-24-2Q-12-16 6-24M-4 25Q14 14 25-6';

export const sand: Look = {
  name: 'sand',
  level: 1,
  colours,
  surface(layout, lines) {
    const ripples = repeated(layout.height / 34 + 5, (row) => {
      const wave = (index: number) =>
        `q35 ${Math.round((index % 2 ? 1 : -1) * (6 + 12 * chance(row * 31 + index)))} 70 -6`;
      return `M${-Math.round(chance(row) * 50)} ${row * 34}${repeated(layout.width / 70 + 1, wave)}`;
    });
    const hollows = atPoints(layout, 14, 8);
    return [
      stroked(ripples, '#b98f4e', 9, 0.16),
      moved(stroked(ripples, '#fff6dc', 5, 0.35), 0, -7),
      stroked(specks(layout, 26, 1), '#8a6430', 2.2, 0.4),
      stroked(specks(layout, 34, 2), '#fff', 2.6, 0.6),
      moved(stroked(lines + hollows, '#fbeec9', 15, 0.8), 1, 2),
      stroked(lines + hollows, '#c9a263', 9),
      dusk(layout),
      moved(stroked(lines, colours['--groove'], 3.5), -0.5, -1),
      filled(hollows, colours['--groove']),
      moved(filled(atPoints(layout, 10, 5), '#a67f45'), 2, 2.5),
    ];
  },
  stones: {
    white: stone(
      BEAN,
      colours['--white-stone'],
      '#6b4a26',
      0.6,
      stroked('M23 1Q16 6 13 15', '#d9b07c', 9),
      stroked('M22 2Q16 7 14 13', '#8a4a2a', 3),
    ),
    black: stone(
      DARK_SEED,
      colours['--black-stone'],
      '#1f0a06',
      0.65,
      stroked(STREAKS, '#8a452c', 2.4, 0.7),
    ),
  },
};
