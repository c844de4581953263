// The zebu: lyre-shaped horns, a hump, a dewlap, and a white blaze on a red coat.
import { Eyes, Mouth } from './features';
import { oval, paired, symmetric } from './paths';
import { At, type Character, CREAM, Head, INK, Line, Pair, Patch, Solid } from './pen';

const COAT = '#b25e32';
const DARK = '#8a4226';

const HEAD = symmetric('M0 -24C12 -24 23 -21 24 -8C26 6 20 14 18 28L0 34');
const HORN =
  'M10 -20C22 -24 30 -28 29 -37Q28 -44 22 -52C36 -47 42 -36 38 -27C35 -19 27 -14 19 -11Z';
const EAR = 'M-2 -3C8 -9 20 -5 27 4C18 11 5 10 -2 3Z';
const MUZZLE = symmetric('M0 13C12 13 22 17 22 28C22 39 11 43 0 43');

export const zebu: Character = {
  ground: '#e8c56a',
  Figure(face) {
    return (
      <>
        <Solid
          d="M-36 66C-36 40 -26 24 -14 14L18 16C24 8 30 9 35 10C46 13 45 26 48 32Q50 36 56 38L56 66Z"
          fill={DARK}
        >
          <Line d="M26 34Q22 44 26 56" colour="#5f2c1e" />
          <Patch d="M-15 30C-17 46 -9 52 -9 66L9 66C10 52 18 46 15 30Z" fill="#f0dfc2" />
          <Line d="M-6 46Q-2 52 -3 60M5 46Q2 52 4 60" colour="#c4a67c" width={1.3} />
        </Solid>
        <Head {...face}>
          <Pair>
            <At x={22} y={-7} turn={face.droop * 24 + 4}>
              <Solid d={EAR} fill={COAT} depth={2}>
                <Patch d="M3 0Q12 -3 21 4Q10 7 3 0Z" fill="#eba592" />
              </Solid>
            </At>
            <Solid d={HORN} fill="#f7ecd2" depth={2.5}>
              <Patch d="M16 -56L44 -56L44 -41L24 -39Z" fill="#5a463c" />
              <Line d="M19 -23Q23 -20 24 -15M24 -26Q28 -23 30 -19" colour="#c4a67c" width={1.2} />
            </Solid>
          </Pair>
          <Solid d={HEAD} fill={COAT}>
            <Patch d={symmetric('M0 -25L10 -25C9 -15 3 -12 3 -3Q3 8 9 16L0 18')} fill={CREAM} />
          </Solid>
          <path
            d="M-9 -22Q-9 -29 -3 -30L-3 -27Q1 -33 7 -31L5 -27Q9 -27 10 -22Q6 -17 3 -20Q0 -15 -3 -20Q-6 -17 -9 -22Z"
            fill={CREAM}
            stroke-width="1.4"
          />
          <Eyes
            {...face}
            lid={face.mood === 'calm' ? 0.2 : face.lid}
            x={13}
            y={-1}
            radius={7.3}
            iris="#5a3018"
            skin={DARK}
            gap={5}
          />
          <Solid d={MUZZLE} fill="#ecc0a6" depth={3} />
          <Patch d={paired('M7 21C10 17 15 20 13 24C11 26 9 22 7 21Z')} fill={INK} />
          <Patch d={oval(-2, 17.5, 5, 1.4)} fill={CREAM} opacity={0.6} />
          <Mouth mood={face.mood} y={30} breadth={1.25} height={0.8} />
        </Head>
      </>
    );
  },
};
