// The streak's opponent: a boulder come to life, with a piece of the board cut in its brow. It starts
// as a mossy pebble, and with each stage grows darker and more craggy, until it glows.
import { Cheeks, Eyes, Mouth } from './features';
import type { Expression } from './mood';
import { oval, paired, spots, symmetric } from './paths';
import { At, type Character, GOLD, Head, INK, Line, Pair, Patch, Solid } from './pen';

const PEBBLE =
  'M-2 -29C22 -31 39 -14 40 10C41 33 24 43 0 43C-25 43 -41 33 -40 11C-39 -12 -24 -27 -2 -29Z';
const COBBLE =
  'M-14 -33L12 -35Q20 -34 26 -28L36 -16Q40 -10 40 0L41 22Q40 30 33 35L22 43L-22 43L-35 34Q-41 29 -41 20L-39 -8Q-38 -16 -32 -22L-24 -30Q-20 -33 -14 -33Z';
const CRAG = symmetric('M0 -36L18 -35L34 -24L38 -6L43 4L39 28L22 45L0 47');
const CRYSTAL = 'M-5 6L-6.5 -11L0 -20L6.5 -11L5 6Z';
const LEAF = 'M0 0C1 -9 9 -12 16 -10C15 -2 8 2 0 0Z';
const MOSS =
  'M-44 -40L44 -40L38 -6Q30 -5 29 -13Q20 -12 18 -20Q11 -18 8 -25Q0 -22 -7 -25Q-11 -17 -19 -19Q-21 -10 -29 -12Q-31 -2 -42 -2Z';
const EMBLEM = 'M-7 0L7 0M0 -7L0 7M-7 0L0 -7L7 0L0 7Z';
const CRACKS = 'M25 -32L22 -23L27 -19M-42 12L-32 15L-29 23L-23 26M41 16L32 20L31 29';
const FIST = 'M-9 -2Q-8 -8 0 -8Q9 -8 10 -1Q10 7 3 7L-4 7Q-10 6 -9 -2Z';
const BROW = 'M-10 -3L10 -4L12 2L-10 3.5Z';

interface Stage {
  /** The least streak. */
  from: number;
  ground: string;
  outline: string;
  rock: string;
  /** The colour of its eyes, and of its crystals. */
  glow: string;
  /** The angles at which crystals stand. */
  crystals: number[];
}

const STAGES: Stage[] = [
  { from: 0, ground: '#a9d3c0', outline: PEBBLE, rock: '#b9b2a4', glow: '#4f7d4a', crystals: [] },
  { from: 1, ground: '#86b9cf', outline: COBBLE, rock: '#9c9d9f', glow: '#3d7690', crystals: [] },
  {
    from: 2,
    ground: '#e2b866',
    outline: COBBLE,
    rock: '#7f8793',
    glow: '#8fdcf0',
    crystals: [-16, 14],
  },
  {
    from: 4,
    ground: '#9a74b0',
    outline: CRAG,
    rock: '#666b7e',
    glow: '#c9f2ff',
    crystals: [-30, 30, 0],
  },
  {
    from: 8,
    ground: '#b8402e',
    outline: CRAG,
    rock: '#5d5665',
    glow: '#ffb83d',
    crystals: [-50, 50, -25, 25, 0],
  },
];

/** Sternness lowers the brows and lids in every mood but those of alarm and defeat. */
function hardened(face: Expression, sternness: number): Expression {
  if (['surprised', 'worried', 'beaten'].includes(face.mood)) return face;
  return {
    ...face,
    slant: face.slant - 5.5 * sternness,
    lid: Math.max(face.lid, 0.075 * sternness),
  };
}

const RESTING_MOUTHS = [
  undefined,
  'M-8 21Q0 24 8 21',
  'M-9 23L9 23',
  'M-11 25Q0 20 11 25',
  'M-14 27L-8 21L8 21L14 27',
];

function boulderAt({ ground, outline, rock, glow, crystals }: Stage, sternness: number): Character {
  const glows = crystals.length > 0;
  function Figure(expression: Expression) {
    const face = hardened(expression, sternness);
    const resting = face.mood === 'calm' && RESTING_MOUTHS[sternness];
    return (
      <>
        <Patch d={oval(0, 66, 62, 30)} fill={INK} opacity={0.28} />
        <Head {...face}>
          {crystals.map((turn) => (
            <At key={turn} turn={turn * (1 + face.droop * 0.15)}>
              <At y={-36}>
                <Solid d={CRYSTAL} fill={glow} depth={4} />
              </At>
            </At>
          ))}
          {sternness === 0 && (
            <At y={-28} turn={face.droop * 25}>
              <Line d="M0 0L0 -11" width={2.4} />
              <Pair>
                <At y={-10} turn={face.droop * 20}>
                  <Solid d={LEAF} fill="#7fc04e" depth={2} />
                </At>
              </Pair>
            </At>
          )}
          <Solid d={outline} fill={rock} depth={6}>
            {sternness > 0 && (
              <Patch d="M-44 -6L-24 -36L-4 -38L-26 -20L-32 6Z" fill="#fff" opacity={0.16} />
            )}
            {sternness > 2 && (
              <Patch d={paired('M44 4L26 14L18 34L22 48L44 32Z')} fill={INK} opacity={0.2} />
            )}
            {!glows && (
              <At y={-5 * sternness}>
                <Patch d={MOSS} fill="#74a548" />
              </At>
            )}
            <Patch
              d={spots([-27, 29, 1.5], [-21, 34, 1], [25, 30, 1.3], [33, -4, 1.1], [-33, 2, 1])}
              fill={INK}
              opacity={0.25}
            />
            {glows && <Line d={CRACKS} colour={sternness > 3 ? GOLD : INK} width={1.5} />}
            <At y={glows ? -23 : -14}>
              <Line d={EMBLEM} colour={glows ? glow : '#6d655c'} width={1.4} />
            </At>
          </Solid>
          {!glows && <Cheeks {...face} x={27} y={16} />}
          <Eyes
            {...face}
            x={17}
            y={2}
            radius={8.6}
            iris={glow}
            full={glows}
            lash={glows ? glow : INK}
            skin={rock}
            gap={glows ? 3 : 5.5}
            {...(glows && { bushy: BROW, brow: '#2b262f' })}
          />
          {resting ? (
            <Line d={resting} width={2.8} />
          ) : (
            <Mouth mood={face.mood} y={21} breadth={1.2} />
          )}
        </Head>
        <Pair>
          <At x={29} y={face.mood === 'triumphant' ? 30 : 38} turn={-18}>
            <Solid d={FIST} fill={rock} depth={3}>
              <Line d="M-3 1L-3 7M3 1L3 7" width={1.3} />
            </Solid>
          </At>
        </Pair>
      </>
    );
  }
  return { ground, Figure };
}

const BOULDERS = STAGES.map(boulderAt);

export const boulderOf = (streak: number) =>
  BOULDERS[STAGES.filter(({ from }) => from <= streak).length - 1];
