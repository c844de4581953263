// What the looks are drawn with: flat paths, and no filters, so that they paint cheaply.
import { type Layout, type Place, STONE_RADIUS } from '../board/layout';
import type { Layer } from '../board/look';

export const filled = (d: string, fill: string, opacity = 1): Layer => ({ d, fill, opacity });

export const stroked = (d: string, stroke: string, width: number, opacity = 1): Layer => ({
  d,
  fill: 'none',
  stroke,
  'stroke-width': width,
  opacity,
});

export const moved = (layer: Layer, x: number, y: number): Layer => ({
  ...layer,
  transform: `translate(${x} ${y})`,
});

export const disc = ({ x, y }: Place, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

export const CENTRE = { x: 0, y: 0 };
export const ROUND = disc(CENTRE, STONE_RADIUS);

export const inset = ({ width, height }: Layout, by: number) =>
  `M${by} ${by}H${width - by}V${height - by}H${by}Z`;

/** It dims the ground in the dark theme, and is clear in the light one. */
const DUSK = 'var(--dusk)';
export const dusk = (layout: Layout) => filled(inset(layout, 0), DUSK);

/** Light from the upper left, for a stone of any colour. */
const GLOSS = 'url(#gloss)';

/** A stone of some outline. `shine` goes from 0, flat, to 1, polished. */
export const stone = (
  d: string,
  colour: string,
  rim: string,
  shine: number,
  ...markings: Layer[]
) => [filled(d, colour), ...markings, filled(d, GLOSS, shine), stroked(d, rim, 2)];

export const repeated = (count: number, draw: (index: number) => string) =>
  Array.from({ length: Math.ceil(count) }, (_, index) => draw(index)).join('');

/** A number from 0 to 1 that looks random, and is the same at every visit. */
export const chance = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** Specks all over the board, one to a square of side `apart`. They are strokes with round ends. */
export function specks({ width, height }: Layout, apart: number, seed: number, length = 0): string {
  return repeated((width * height) / apart ** 2, (index) => {
    const [x = 0, y = 0, turn = 0] = [0.1, 0.4, 0.7].map((part) =>
      chance(seed * 1000 + index + part),
    );
    const [across, down] = [Math.cos(turn * 7), Math.sin(turn * 7)].map((n) =>
      Math.round(n * length),
    );
    return `M${Math.round(x * width)} ${Math.round(y * height)}l${across} ${down}`;
  });
}

/** A mark at every point, which is larger at the strong ones. */
export const atPoints = (layout: Layout, strong: number, weak: number, draw = disc) =>
  layout.geometry.points
    .map((point) => draw(layout.place(point.name), point.strong ? strong : weak))
    .join('');

export const lozenge = ({ x, y }: Place, r: number) =>
  `M${x - r} ${y}l${r} ${-r}l${r} ${r}l${-r} ${r}Z`;
