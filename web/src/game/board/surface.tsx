import { type Layout, MARGIN } from './layout';
import type { Look } from './look';
import { painted } from './materials';

const LABEL_INSET = 22;

export function linesPath(layout: Layout): string {
  return layout.geometry.points
    .flatMap(({ name, neighbours }) =>
      neighbours
        .filter((other) => other > name)
        .map((other) => {
          const [a, b] = [layout.place(name), layout.place(other)];
          return `M${a.x} ${a.y}L${b.x} ${b.y}`;
        }),
    )
    .join('');
}

export function labelsOf(layout: Layout) {
  const [across, down] = layout.upright ? [1, 0] : [0, 1];
  const below = (layout.rows.at(-1) ?? []).map(({ name }) => ({
    text: name.charAt(across),
    x: layout.place(name).x,
    y: layout.height - LABEL_INSET + 3,
  }));
  const beside = layout.rows
    .flatMap((row) => row.slice(0, 1))
    .map(({ name }) => ({ text: name.charAt(down), x: LABEL_INSET - 2, y: layout.place(name).y }));
  return layout.pose.bare ? [] : [...below, ...beside];
}

function Wood({ layout, lines }: { layout: Layout; lines: string }) {
  const { width, height, upright, geometry } = layout;
  const rim = MARGIN / 12;
  return (
    <>
      <rect width={width} height={height} filter={`url(#${upright ? 'grain-upright' : 'grain'})`} />
      <rect class="rim" x={rim} y={rim} width={width - 2 * rim} height={height - 2 * rim} rx="16" />
      <path class="groove-light" d={lines} transform="translate(1 2)" />
      <path class="groove" d={lines} />
      {geometry.points.map(({ name, strong }) => (
        <g key={name} transform={layout.transform(name)}>
          <circle class="hollow-light" r={strong ? 13 : 7} cx="1" cy="2" />
          <circle fill="url(#hollow)" r={strong ? 13 : 7} />
        </g>
      ))}
    </>
  );
}

/** The board with no stones. It has an SVG of its own, so that moving stones do not redraw its grain. */
export function Surface({ layout, look }: { layout: Layout; look: Look | null }) {
  const lines = linesPath(layout);
  return (
    <svg class="surface" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
      {look ? painted(look.surface(layout, lines)) : <Wood layout={layout} lines={lines} />}
      <g class="coordinates">
        {labelsOf(layout).map(({ text, x, y }) => (
          <text key={text} x={x} y={y}>
            {text}
          </text>
        ))}
      </g>
    </svg>
  );
}
