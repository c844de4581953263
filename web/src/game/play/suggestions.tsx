import { type Advice, isPlacing } from '../../terms';
import type { Layout } from '../board/layout';
import { arrowPath } from '../board/marks';

/** Each turn's arrows and badges stand a little apart, so that shared steps can all be seen. */
const OFFSETS = [
  { arrow: '0 0', badge: '0 0' },
  { arrow: '13 -9', badge: '25 -25' },
  { arrow: '-13 9', badge: '-25 25' },
];

interface Props {
  layout: Layout;
  /** The best first. */
  turns: Advice[];
  /** The place of the one to draw alone. */
  only?: number | undefined;
}

/** Turns drawn as paths, with their number on each stone that they take or place. */
export function Suggestions({ layout, turns, only }: Props) {
  const drawn = turns.map(({ turn, steps }, place) => {
    if (only !== undefined && only !== place) return null;
    const slot = only === undefined ? place : 0;
    const arrows = steps.map(({ from, to }) => arrowPath(layout, from, to, 8)).join('');
    return (
      <g key={turn} class={`suggestion place-${place} ${slot > 0 ? 'lesser' : ''}`}>
        <g transform={`translate(${OFFSETS[slot]?.arrow})`}>
          <path class="halo" d={arrows} />
          <path class="way" d={arrows} />
        </g>
        {steps
          .flatMap((step) => (isPlacing(step) ? step.to : step.taken))
          .map((point) => (
            <g
              key={point}
              transform={`${layout.transform(point)} translate(${OFFSETS[slot]?.badge})`}
            >
              <circle r={slot > 0 ? 14 : 19} />
              <text>{turns.length > 1 ? place + 1 : steps.some(isPlacing) ? '+' : '×'}</text>
            </g>
          ))}
      </g>
    );
  });
  return <g>{drawn.reverse()}</g>;
}
