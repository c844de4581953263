// Eyes, brows, cheeks and mouths, which tell a mood in the same way on every face.
import type { Expression, Mood } from './mood';
import { oval, sparkle, stretched, symmetric } from './paths';
import { At, CREAM, INK, Line, Pair, Patch, ROSE, Shape } from './pen';

interface EyeProps extends Expression {
  radius: number;
  iris: string;
  /** The colour of the lid. */
  skin: string;
  /** The iris fills the eye, and leaves no white. */
  full?: boolean;
  /** The colour of a shut eye, where ink would not show. */
  lash?: string;
  /** 1 if the nose is to its left, and -1 if it is to its right. */
  side: number;
}

export function Eye({ radius, iris, skin, full, lash, side, ...expression }: EyeProps) {
  const { mood, shut, wide, pupil, lid, gaze, slant } = expression;
  if (shut) {
    const arch = shut === 'smiling' ? 'M-9 3Q0 -10 9 3' : 'M-9 0Q0 9 9 0';
    return <Line d={stretched(arch, radius / 10, radius / 10)} colour={lash} width={3} />;
  }
  const r = radius * wide;
  // Eyes that look nowhere else converge on the player.
  const [x, y] = [(gaze[0] || -side * (full ? 0.08 : 0.17)) * r, gaze[1] * r];
  const dark = radius * pupil * (full ? 0.6 : 0.58);
  const edge = (2 * lid - 1) * r;
  return (
    <g class="eye">
      <Shape d={oval(0, 0, r, r * 1.08)} fill={full ? iris : '#fff'}>
        <Patch d={oval(x, y, dark * 1.45, dark * 1.55)} fill={iris} />
        <Patch d={oval(x, y, dark, dark * 1.1)} fill="#1a100d" />
        {mood === 'triumphant' ? (
          <Patch d={sparkle(x, y, dark * 1.3)} fill="#fff" />
        ) : (
          <Patch
            d={
              oval(x - dark * 0.5, y - dark * 0.55, dark * 0.48) +
              oval(x + dark * 0.55, y + dark * 0.6, dark * 0.22)
            }
            fill="#fff"
          />
        )}
        <Line d={oval(0, 1, r + 1, r * 1.08)} width={2} opacity={0.15} />
        {lid > 0 && (
          <At turn={side * slant}>
            <path d={`M-20 -20H20V${edge}H-20Z`} fill={skin} stroke-width="2.2" />
          </At>
        )}
      </Shape>
      <Line d={`M${-r} 0A${r} ${r * 1.08} 0 0 1 ${r} 0`} width={2.6} />
    </g>
  );
}

interface BrowProps extends Expression {
  side: number;
  colour?: string;
  /** An outline, for a brow that is more than a line. Its inner end is to the left. */
  bushy?: string;
}

export function Brow({ side, colour, bushy, brows, slant }: BrowProps) {
  return (
    <g transform={`scale(${side} 1) translate(0 ${-brows[side > 0 ? 1 : 0]}) rotate(${slant})`}>
      {bushy ? (
        <path d={bushy} fill={colour} />
      ) : (
        <Line d="M-5 0Q0 -2.6 5.5 0.4" colour={colour} width={2.8} />
      )}
    </g>
  );
}

interface EyesProps extends Omit<EyeProps, 'side'> {
  /** The centre of the eye on the right. */
  x: number;
  y: number;
  brow?: string;
  bushy?: string;
  /** From the top of the eye to its brow. */
  gap?: number;
}

export function Eyes({ x, y, brow, bushy, gap = 5.5, ...eye }: EyesProps) {
  return [-1, 1].map((side) => (
    <At key={side} x={side * x} y={y}>
      <Eye {...eye} side={side} />
      <At y={-eye.radius - gap}>
        <Brow {...eye} side={side} colour={brow} bushy={bushy} />
      </At>
    </At>
  ));
}

type BlushProps = Expression & { x: number; y: number };

export const Blush = ({ x, y, shut }: BlushProps) => (
  <Patch d={oval(x, y, 5.5, 3.6)} fill="#f4705f" opacity={shut ? 0.75 : 0.35} />
);

export const Cheeks = (props: BlushProps) => (
  <Pair>
    <Blush {...props} />
  </Pair>
);

/** Those that end in Z are open. */
const MOUTHS: Record<Mood, string> = {
  calm: 'M-8 0Q0 6 8 0',
  thinking: 'M-3 3.5Q2 1.5 7 3',
  pleased: 'M-11 -2Q0 3 11 -2Q8 7.5 0 7.5Q-8 7.5 -11 -2Z',
  surprised: symmetric('M0 -1C6 -1 6.5 11 0 11'),
  worried: 'M-8 4.5Q-5.5 0.5 -2.7 2.5Q0 4.5 2.7 2.5Q5.5 0.5 8 4.5',
  beaten: 'M-7 1.5Q2 7 9 -1',
  triumphant: symmetric('M0 0Q7 0 12 -3C12 7 7 13 0 13'),
};

interface MouthProps {
  mood: Mood;
  y: number;
  /** Against the usual mouth. */
  breadth?: number;
  height?: number;
  fangs?: boolean;
  colour?: string;
}

export function Mouth({ mood, y, breadth = 1, height = 1, fangs, colour }: MouthProps) {
  const d = stretched(MOUTHS[mood], mood === 'surprised' ? Math.sqrt(breadth) : breadth, height);
  return (
    <At y={y}>
      {d.endsWith('Z') ? (
        <Shape d={d} fill="#6b1f24">
          <Patch
            d={oval(0, (mood === 'pleased' ? 9 : 12) * height, 6.5 * breadth, 5.5)}
            fill={ROSE}
          />
          {fangs && <Patch d="M4 -3L6.5 5L9 -3ZM-4 -3L-6.5 5L-9 -3Z" fill={CREAM} />}
        </Shape>
      ) : (
        <Line d={d} width={2.3} colour={colour ?? INK} />
      )}
    </At>
  );
}
