// A board in black on white, which survives a photocopier. It needs no style sheet.
import { gameWasm, geometryOf } from '../../core/game';
import { type Point, type RulesName, SIDES, type Side, type Step } from '../../terms';
import { Layout, MARGIN, STONE_RADIUS } from '../board/layout';
import { arrowPath } from '../board/marks';
import { labelsOf, linesPath } from '../board/surface';

const INK = { white: '#fff', black: '#000' };

/** In the board's units. */
const DIAGRAM = { line: 2.5, stone: STONE_RADIUS - 2, rim: 4.5, label: 32, margin: MARGIN };

/** Every such board fills a page, so a smaller one has finer marks. Its stones only show where pebbles go. */
function toPlayOn(files: number): typeof DIAGRAM {
  const unit = files / 9;
  return { line: 2 * unit, stone: 11 * unit, rim: 2 * unit, label: 14 * unit, margin: 44 * unit };
}

interface Props {
  rules: RulesName;
  stones: Record<Side, Point[]>;
  /** Played from these stones. Their way is drawn, and what they take is crossed out. */
  steps?: Step[];
  use?: 'diagram' | 'ornament' | 'play';
}

export function InkBoard({ rules, stones, steps = [], use = 'diagram' }: Props) {
  const layout = new Layout(geometryOf(rules), undefined, { bare: use === 'ornament' });
  const { line, stone, rim, label, margin } =
    use === 'play' ? toPlayOn(layout.geometry.files) : DIAGRAM;
  const trim = MARGIN - margin;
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

export const startingStones = (rules: RulesName) => gameWasm.survey(rules, '').board;
