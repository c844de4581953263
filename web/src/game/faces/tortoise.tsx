// The sokatra, or radiated tortoise, is the proved master: nothing gets through its starred shell.
import { Eyes, Mouth } from './features';
import { fan, paired, spots, symmetric } from './paths';
import { At, type Character, CREAM, GOLD, Head, INK, Line, Pair, Patch, Solid } from './pen';

const SHELL = '#4a3122';
const SKIN = '#b4b863';
const SCALES = '#858c43';

const DOME = symmetric('M0 -46C30 -46 50 -26 52 8Q30 22 0 22');
const SEAMS = paired('M11 -46L16 -26L0 -14M16 -26L30 -14L43 -25M30 -14L27 14');
const RIM = symmetric('M0 -8Q14 -8 26 4Q40 8 53 2Q60 10 55 19Q36 27 22 20L0 20');
const BELLY = symmetric('M0 0L46 16Q44 44 26 66L0 66');
const NECK = symmetric('M0 10L17 14Q16 36 20 44Q12 52 0 52');
const HEAD = symmetric('M0 -13C13 -13 25 -8 26 6C28 20 14 33 0 34');
const FOOT = 'M-11 -10Q0 -18 11 -10L13 16Q0 22 -13 16Z';
const NAILS = spots([-7, 16, 2.6], [0, 17.5, 2.6], [7, 16, 2.6]);
const STAR = fan(9, 180, 3, 11.5);
const STARS = [
  [0, -31],
  [27, -28],
  [-27, -28],
  [40, -6],
  [-40, -6],
] as const;

export const tortoise: Character = {
  ground: '#e59a5c',
  Figure(face) {
    return (
      <>
        <Solid d={BELLY} fill="#ecd08a">
          <Line d={paired('M16 56L34 50')} colour="#b8924a" width={1.4} />
        </Solid>
        <Pair>
          <At x={36} y={27} turn={-14}>
            <Solid d={FOOT} fill={SKIN} depth={3}>
              <Patch d={spots([-4, 1, 2.2], [5, 3, 2], [0, 8, 2])} fill={SCALES} />
            </Solid>
            <path d={NAILS} fill={CREAM} stroke-width="1.2" />
          </At>
        </Pair>
        <Solid d={DOME} fill={SHELL}>
          <Line d={SEAMS} colour="#c9a055" width={1.6} />
          {STARS.map(([x, y]) => (
            <At key={x} x={x} y={y} turn={x}>
              <Patch d={STAR} fill={GOLD} />
            </At>
          ))}
        </Solid>
        <Solid d={RIM} fill="#c9a055" depth={2}>
          <Line d={paired('M46 4L48 23M35 5L34 25')} colour={SHELL} width={1.6} />
        </Solid>
        <Solid d={NECK} fill={SKIN}>
          <Line d="M-12 37Q0 43 12 37M-11 43Q0 48 11 43" colour={SCALES} width={1.4} />
        </Solid>
        <Head {...face}>
          <Solid d={HEAD} fill={SKIN}>
            <Patch d={spots([0, -7, 2.6], [-5, -9.5, 1.6], [5, -9.5, 1.6])} fill={SCALES} />
          </Solid>
          <Eyes
            {...face}
            {...(face.mood === 'calm' && { lid: 0.3, slant: 6 })}
            x={14.5}
            y={5}
            radius={7.4}
            iris="#6b3d1c"
            skin={SKIN}
            brow={SCALES}
            gap={3}
          />
          <Patch d={spots([2.6, 15, 1.1], [-2.6, 15, 1.1])} fill={INK} />
          <Mouth mood={face.mood} y={20} breadth={2} height={1.1} />
        </Head>
      </>
    );
  },
};
