// The katsatsaka, or day gecko: leaf green, with a red stripe from nostril to eye and blue eyelids.
import { Cheeks, Eyes, Mouth } from './features';
import { oval, paired, spots, symmetric } from './paths';
import { At, type Character, Head, INK, Limb, Line, Pair, Patch, RED, Solid } from './pen';

const GREEN = '#69c143';
const THROAT = '#e6f2ae';
const BLUE = '#62c4e6';

const HEAD = symmetric('M0 -27Q6 -27 11 -25C20 -36 39 -29 38 -11Q38 -6 37 -3C43 14 22 30 0 30');
const TOES = 'M0 0L-9 -4M0 0L-6 -10M0 0L1 -12M0 0L8 -9M0 0L10 -1';
const PADS = spots([-10, -4, 3], [-6.5, -11, 3], [1, -13.5, 3], [8.5, -10, 3], [11, -1, 3]);

export const gecko: Character = {
  ground: '#eda55a',
  Figure(face) {
    return (
      <>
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
            <Patch d={symmetric('M0 17Q22 17 42 4L42 34L0 34')} fill={THROAT} />
            <Patch d={paired('M6 3Q11 -5 17 -9L21 -3Q13 -1 6 3Z')} fill={RED} />
            <Patch d={symmetric('M0 -14L7 -20Q6 -12 0 -7')} fill={RED} />
            <Patch d={spots([0, -21, 2], [33, 2, 1.5], [-33, 2, 1.5])} fill={RED} />
            <Pair>
              <Patch d={oval(23.5, -14, 12.3, 13)} fill={BLUE} />
            </Pair>
          </Solid>
          <Cheeks {...face} x={27} y={6} />
          <Eyes
            {...face}
            x={23.5}
            y={-14}
            radius={9.4}
            iris="#a5622a"
            skin={BLUE}
            brow="#24602c"
            gap={11}
          />
          <Patch d={spots([4.5, 5, 1.2], [-4.5, 5, 1.2])} fill={INK} />
          <Mouth mood={face.mood} y={13} breadth={2.1} />
        </Head>
      </>
    );
  },
};
