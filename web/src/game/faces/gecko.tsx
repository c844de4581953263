// The katsatsaka, or day gecko: leaf green, with a red stripe from nostril to eye and blue eyelids.
import { Eyes, Mouth } from './features';
import { oval, paired, spots, symmetric } from './paths';
import { At, type Character, Head, INK, Limb, Line, Pair, Patch, RED, Solid } from './pen';

const GREEN = '#69c143';
const THROAT = '#e6f2ae';
const BLUE = '#62c4e6';

const HEAD = symmetric('M0 -33Q10 -33 16 -29C26 -33 37 -24 35 -11C38 6 20 31 0 31');
const TAIL = 'M20 46C36 44 42 30 42 18C42 8 46 0 53 -2C48 6 51 14 50 24C49 42 40 58 20 62Z';
const TOES = 'M0 0L-9 -4M0 0L-6 -10M0 0L1 -12M0 0L8 -9M0 0L10 -1';
const PADS = spots([-10, -4, 3], [-6.5, -11, 3], [1, -13.5, 3], [8.5, -10, 3], [11, -1, 3]);

export const gecko: Character = {
  ground: '#eda55a',
  Figure(face) {
    return (
      <>
        <Solid d={TAIL} fill={GREEN} depth={2}>
          <Line d="M33 42L42 47M38 32L48 33M42 22L50 19" colour={RED} width={2.6} />
        </Solid>
        <Solid d={symmetric('M0 10L19 14C17 32 27 42 27 66L0 66')} fill={GREEN}>
          <Patch d={symmetric('M0 10L11 14C10 34 16 44 15 66L0 66')} fill={THROAT} />
          <Line d="M-9 41Q0 44 9 41M-11 49Q0 52 11 49" colour="#b4cc72" width={1.3} />
          <Patch d={spots([19, 42, 2], [21, 50, 2.4], [-19, 42, 2], [-21, 50, 2.4])} fill={RED} />
        </Solid>
        <At x={-36} y={35} turn={-18 - face.droop * 22}>
          <Line d="M0 0L2 22" width={10.6} />
          <Limb d={TOES} colour={GREEN} width={3.2} />
          <Line d="M0 0L2 22" width={7} colour={GREEN} />
          <path d={PADS} fill="#b9e377" stroke-width="1.4" />
        </At>
        <Head {...face}>
          <Solid d={HEAD} fill={GREEN}>
            <Patch d={symmetric('M0 21Q20 20 40 -2L40 34L0 34')} fill={THROAT} />
            <Patch d={paired('M5 8Q9 -2 16 -7L22 -2Q12 1 5 8Z')} fill={RED} />
            <Patch d={symmetric('M0 -15L7 -22Q6 -13 0 -8')} fill={RED} />
            <Patch d={spots([0, -24, 2.2], [6, -28, 1.4], [-6, -28, 1.4])} fill={RED} />
            <Patch
              d={spots([0, -2, 1.2], [27, 3, 1.3], [22, 7, 1], [-27, 3, 1.3], [-22, 7, 1])}
              fill={THROAT}
              opacity={0.6}
            />
            <Pair>
              <Patch d={oval(21.5, -11, 11.8, 12.4)} fill={BLUE} />
            </Pair>
          </Solid>
          <Eyes
            {...face}
            x={21.5}
            y={-11}
            radius={9}
            iris="#9a5a22"
            skin={BLUE}
            brow="#1f5428"
            gap={6}
          />
          <Patch d={spots([4, 9.5, 1.2], [-4, 9.5, 1.2])} fill={INK} />
          <Mouth mood={face.mood} y={16} breadth={1.7} height={0.95} />
        </Head>
      </>
    );
  },
};
