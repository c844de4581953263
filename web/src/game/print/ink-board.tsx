// A board in black on white, which survives a photocopier. It needs no style sheet.
import { gameWasm, geometryOf } from '../../core/game';
import { type Point, type RulesName, SIDES, type Side, type Step } from '../../terms';
import { Layout, STONE_RADIUS } from '../board/layout';
import { arrowPath } from '../board/marks';
import { labelsOf, linesPath } from '../board/surface';

const INK = { white: '#fff', black: '#000' };

/** In the board's units. On a board to play on, the stones are only marks of where pebbles go. */
const SIZES = {
  diagram: { line: 2.5, stone: STONE_RADIUS - 2, rim: 4.5, label: 32, trim: 0 },
  toPlayOn: { line: 2, stone: 11, rim: 2, label: 14, trim: 28 },
};

interface Props {
  rules: RulesName;
  stones: Record<Side, Point[]>;
  /** Played from these stones. Their way is drawn, and what they take is crossed out. */
  steps?: Step[];
  size?: keyof typeof SIZES;
}

export function InkBoard({ rules, stones, steps = [], size = 'diagram' }: Props) {
  const layout = new Layout(geometryOf(rules));
  const { line, stone, rim, label, trim } = SIZES[size];
  const { width, height } = layout;
  const arrows = steps.map(({ from, to }) => arrowPath(layout, from, to, 6)).join('');
  const taken = steps.flatMap(({ taken, side }) => taken.map((point) => ({ point, side })));
  return (
    <svg
      class="ink-board"
      viewBox={`${trim} ${trim} ${width - 2 * trim} ${height - 2 * trim}`}
      stroke-linecap="round"
      aria-hidden="true"
    >
      <path d={linesPath(layout)} stroke={INK.black} stroke-width={line} />
      {SIDES.map((side) => (
        <g key={side} class={side} fill={INK[side]} stroke={INK.black} stroke-width={rim}>
          {stones[side].map((point) => (
            <circle key={point} r={stone} transform={layout.transform(point)} />
          ))}
        </g>
      ))}
      <g class="crosses" stroke-width="8">
        {taken.map(({ point, side }) => (
          <path
            key={point}
            d="M-15-15L15 15M15-15L-15 15"
            stroke={INK[side]}
            transform={layout.transform(point)}
          />
        ))}
      </g>
      <path d={arrows} stroke={INK.white} stroke-width="19" />
      <path d={arrows} stroke={INK.black} stroke-width="9" />
      <g fill={INK.black} font-size={label} text-anchor="middle">
        {labelsOf(layout).map(({ text, x, y }) => (
          <text
            key={text}
            x={Math.max(x, trim + label / 2)}
            y={Math.min(y, height - trim - label * 0.6)}
            dominant-baseline="central"
          >
            {text}
          </text>
        ))}
      </g>
    </svg>
  );
}

export const startOf = (rules: RulesName) => gameWasm.survey(rules, '').board;
