// How arrows and marked points look. Each pen has a line and a figure of its own, so that they are
// told apart without colour. They need no style sheet, so a picture can paint the same strokes.
import type { Pen, Shapes } from '../../data/shapes';
import type { Layout, Place } from './layout';

const PENS: Record<Pen, { colour: string; dashes?: string; figure: string; heads?: number }> = {
  G: { colour: '#0b7a3b', figure: 'm-25 0a25 25 0 1 0 50 0a25 25 0 1 0-50 0' },
  R: { colour: '#cc2222', dashes: '16 20', figure: 'm-19-19l38 38m0-38l-38 38' },
  B: { colour: '#1656c9', dashes: '0 18', figure: 'm-21-21h42v42h-42z' },
  Y: { colour: '#a86400', figure: 'm0-27l24 42h-48z', heads: 2 },
};

const WIDTH = 10;
const HALO = { colour: '#fffcf5', width: WIDTH + 7 };

/** An arrow keeps clear of the middle of its points, where a figure or another arrow may be. */
const GAP = 14;
const BARB = 19;

export interface Stroke {
  d: string;
  colour: string;
  width: number;
  dashes?: string | undefined;
}

export const figureAt = (pen: Pen, { x, y }: Place): Stroke => ({
  d: `M${x} ${y}${PENS[pen].figure}`,
  colour: PENS[pen].colour,
  width: WIDTH,
});

export function arrowBetween(pen: Pen, from: Place, to: Place): Stroke[] {
  const { colour, dashes, heads = 1 } = PENS[pen];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (back: number, aside = 0) =>
    `${(to.x - dx * back + dy * aside).toFixed(1)} ${(to.y - dy * back - dx * aside).toFixed(1)}`;
  const barbs = Array.from({ length: heads }, (_, i) => GAP + i * 24).map(
    (tip) => `M${at(tip + BARB, BARB)}L${at(tip)}L${at(tip + BARB, -BARB)}`,
  );
  return [
    { d: `M${at(GAP)}L${at(length - GAP)}`, colour, width: WIDTH, dashes },
    { d: barbs.join(''), colour, width: WIDTH },
  ];
}

/** A pale edge keeps a stroke clear on any board and any stone. */
export const withHalo = (strokes: Stroke[]): Stroke[] => [
  ...strokes.map(({ d }) => ({ d, ...HALO })),
  ...strokes,
];

/** In the order of painting, with round ends and joins. What is off this board is left out. */
function strokesOf(layout: Layout, { arrows, points }: Shapes): Stroke[] {
  const has = (point: string) => layout.geometry.points.some(({ name }) => name === point);
  return [
    ...points.map(({ pen, point }) => (has(point) ? [figureAt(pen, layout.place(point))] : [])),
    ...arrows.map(({ pen, from, to }) =>
      has(from) && has(to) ? arrowBetween(pen, layout.place(from), layout.place(to)) : [],
    ),
  ].flatMap(withHalo);
}

export const Strokes = ({ strokes }: { strokes: Stroke[] }) => (
  <g class="shapes" fill="none" stroke-linecap="round" stroke-linejoin="round">
    {strokes.map(({ d, colour, width, dashes }, i) => (
      <path key={i} d={d} stroke={colour} stroke-width={width} stroke-dasharray={dashes} />
    ))}
  </g>
);

export const DrawnShapes = ({ layout, shapes }: { layout: Layout; shapes: Shapes }) => (
  <Strokes strokes={strokesOf(layout, shapes)} />
);
