// The sokatra, or radiated tortoise, is the proved master: nothing gets through its starred shell.
import { Cheeks, Eyes, Mouth } from './features';
import { fan, oval, paired, spots, symmetric } from './paths';
import { At, type Character, GOLD, Head, INK, Line, Pair, Patch, Solid } from './pen';

const SHELL = '#3b2a22';
const SKIN = '#e6c677';
const SCALES = '#b8924a';

const DOME = symmetric('M0 -48C32 -48 52 -22 53 18L56 30Q30 44 0 44');
const SEAMS = paired('M13 -47L17 -24L0 -12M17 -24L34 -12L44 -25M34 -12L30 14L53 14');
const RIM = symmetric('M0 30Q30 28 55 16Q61 24 56 33Q30 48 0 48');
const HEAD = symmetric('M0 -20C17 -20 28 -9 28 7C28 22 15 33 0 33');
const FOOT = 'M-11 22L-11 2Q-10 -10 1 -10Q12 -9 12 3L12 22Z';
const STAR = fan(9, 180, 2.6, 11);
const STARS = [
  [0, -33],
  [28, -28],
  [-28, -28],
  [42, -1],
  [-42, -1],
] as const;

export const tortoise: Character = {
  ground: '#c8623c',
  Figure(face) {
    return (
      <>
        <Solid d={DOME} fill={SHELL}>
          <Line d={SEAMS} colour="#8a6a3c" width={1.5} />
          {STARS.map(([x, y]) => (
            <At key={x} x={x} y={y} turn={x}>
              <Patch d={STAR} fill={GOLD} />
            </At>
          ))}
        </Solid>
        <Solid d={symmetric('M0 30L40 30L34 66L0 66')} fill="#d9b25f" depth={2}>
          <Line d="M0 40L0 62M-22 53Q0 57 22 53" colour={SCALES} width={1.4} />
        </Solid>
        <Solid d={RIM} fill="#5d4330" depth={2}>
          <Line d={paired('M48 20L50 35M37 25L39 40')} colour={GOLD} width={1.6} />
        </Solid>
        <Pair>
          <At x={31} y={44} turn={-16}>
            <Solid d={FOOT} fill={SKIN} depth={3}>
              <Patch d={spots([-4, 0, 2.2], [4, -2, 2], [1, 6, 2.4])} fill={SCALES} />
            </Solid>
          </At>
        </Pair>
        <Head {...face}>
          <Solid d={HEAD} fill={SKIN}>
            <Patch d={oval(0, -21, 15, 9)} fill="#5d4330" />
          </Solid>
          <Cheeks {...face} x={19} y={16} />
          <Eyes
            {...face}
            {...(face.mood === 'calm' && { lid: 0.3, slant: 4 })}
            x={13}
            y={3}
            radius={7}
            iris="#6b3d1c"
            skin={SKIN}
            gap={4}
          />
          <Patch d={spots([2.6, 13, 1], [-2.6, 13, 1])} fill={INK} />
          <Mouth mood={face.mood} y={19} breadth={1.35} height={0.85} />
        </Head>
      </>
    );
  },
};
