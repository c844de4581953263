import type { Capture, Point, Step } from '../../terms';
import { type Layout, STONE_RADIUS } from './layout';
import type { Scene } from './scene';

interface Props {
  layout: Layout;
  scene: Scene;
}

/** An arrow that stops short of the stone it points to. */
export function arrowPath(layout: Layout, from: Point, to: Point, gap: number): string {
  const [a, b] = [layout.place(from), layout.place(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  if (length === 0) return '';
  const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
  const tip = `${b.x - dx * gap} ${b.y - dy * gap}`;
  const barb = (turn: number) => `M${tip}l${-15 * dx + turn * dy} ${-15 * dy - turn * dx}`;
  return `M${a.x} ${a.y}L${tip}${barb(12)}${barb(-12)}`;
}

/** What lies on the wood, beneath the stones: the path, and where stones were taken. */
export function Trail({ layout, scene: { stones, path = [], captures = [] } }: Props) {
  const isOccupied = (point: Point) => stones.white.includes(point) || stones.black.includes(point);
  const arrows = path
    .map(({ from, to }) => arrowPath(layout, from, to, isOccupied(to) ? STONE_RADIUS + 9 : 10))
    .join('');
  return (
    <g>
      {captures.flatMap(({ side, taken }) =>
        taken.map((point) => (
          <g key={point} class={`taken by-${side}`} transform={layout.transform(point)}>
            <circle r="23" />
            <path d="M-9-9L9 9M9-9L-9 9" />
          </g>
        )),
      )}
      {path[0] && (
        <g class={`path by-${path[0].side}`}>
          <path class="halo" d={arrows} />
          <path d={arrows} />
          <circle r="7" transform={layout.transform(path[0].from)} />
        </g>
      )}
    </g>
  );
}

/** What lies above the stones: rings and destinations. */
export function Marks({ layout, scene }: Props) {
  const { rings, highlighted, selected, destinations, shortcuts = [], aimed } = scene;
  const mark = (kind: string, radius: number, points: Point[] = []) =>
    points.map((point) => (
      <g key={kind + point} class={kind} transform={layout.transform(point)}>
        <circle class="halo" r={radius} />
        <circle r={radius} pathLength={100} />
      </g>
    ));
  const around = STONE_RADIUS + 7;
  // On a stone that is ringed already, a threat's ring goes inside, so that both are seen.
  const isRinged = (point: Point) => point === selected || highlighted?.includes(point);
  const warn = (way: Capture) =>
    rings?.[way]?.map((point) =>
      mark(`ring ${way}`, isRinged(point) ? STONE_RADIUS - 12 : around, [point]),
    );
  return (
    <g>
      {mark(
        'ring highlighted',
        around,
        highlighted?.filter((point) => point !== selected),
      )}
      {mark('ring selected', around + 2, selected ? [selected] : [])}
      {warn('approach')}
      {warn('withdrawal')}
      {mark('destination', 15, destinations)}
      {mark('shortcut', 9, [...new Set(shortcuts.map(({ to }) => to))])}
      {mark('ring aimed', 28, aimed ? [aimed] : [])}
    </g>
  );
}

/** Crosses out the stones that these steps would take. */
export function Preview({ layout, steps }: { layout: Layout; steps: Step[] }) {
  const cross = 'M-14-14L14 14M14-14L-14 14';
  return (
    <g>
      {steps.flatMap(({ capture, taken }) =>
        taken.map((point) => (
          <g key={point} class={`ring preview ${capture}`} transform={layout.transform(point)}>
            <circle class="halo" r={STONE_RADIUS + 7} />
            <circle r={STONE_RADIUS + 7} pathLength={100} />
            <path class="halo" d={cross} />
            <path d={cross} />
          </g>
        )),
      )}
    </g>
  );
}
