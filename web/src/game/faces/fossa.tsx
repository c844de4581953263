// The fossa: a tawny hunter with round ears, a broad nose, long whiskers and a longer tail.
import { Eyes, Mouth } from './features';
import { oval, paired, symmetric } from './paths';
import { At, type Character, CREAM, Head, Limb, Line, Pair, Patch, Solid } from './pen';

const COAT = '#c27a3e';
const DARK = '#8f4f2a';
const PALE = '#f0d6ac';

const HEAD = symmetric('M0 -28C16 -28 28 -22 31 -8C34 2 31 11 23 18C18 28 11 35 0 35');
const EAR = 'M-9 5C-14 -8 -6 -20 4 -19C15 -17 17 -2 8 9Z';

export const fossa: Character = {
  ground: '#4d5b8f',
  Figure(face) {
    const isSly = face.mood === 'calm';
    return (
      <>
        <Limb d="M-24 60C-48 48 -36 32 -45 22C-51 15 -52 6 -46 3" colour={DARK} width={6} />
        <Solid d={symmetric('M0 10L22 12C21 32 33 42 35 66L0 66')} fill={COAT} depth={6}>
          <Patch d={symmetric('M0 20L15 24C16 40 10 54 0 64')} fill={PALE} />
          <Patch d={oval(0, 26, 24, 15)} fill={DARK} opacity={0.3} />
        </Solid>
        <Head {...face}>
          <Pair>
            <At x={25} y={-20} turn={28 + face.droop * 26}>
              <Solid d={EAR} fill={COAT} depth={2}>
                <Patch d={oval(1.5, -4, 7, 10)} fill="#5f3526" />
                <Patch d="M-4 6L-3 -5L0 -1L2 -7L4 -1L7 -4L6 8Z" fill={PALE} />
              </Solid>
            </At>
          </Pair>
          <Solid d={HEAD} fill={COAT}>
            <Patch d={symmetric('M0 -30L9 -30Q4 -20 0 -12')} fill={DARK} opacity={0.55} />
            <Patch d={paired('M7 2C8 -14 22 -16 27 -10C27 2 18 7 7 2Z')} fill="#e2ac6e" />
            <Patch d={symmetric('M0 8C10 6 19 11 19 20L14 38L0 38')} fill={PALE} />
            <Patch d={paired('M9 -6Q4 0 6 11L9 9Q8 3 12 1Z')} fill={DARK} />
            <Patch d={paired('M20 -11L29 -11L23 -3Z')} fill="#4a291c" />
          </Solid>
          <Eyes
            {...face}
            {...(isSly && { lid: 0.24, slant: -13 })}
            x={15.5}
            y={-5}
            radius={7.8}
            full
            iris="#f7c244"
            skin={DARK}
            gap={4.5}
          />
          <Line d="M0 17L0 24" />
          <Mouth mood={face.mood} y={22.5} breadth={1.15} height={0.8} fangs />
          {isSly && <path d={paired('M4 25L6 29L7.8 23.6Z')} fill="#fff" stroke-width="1" />}
          <Solid d={symmetric('M0 8C7 8 10 10 9 13C8 17 3 19 0 19')} fill="#53322e" depth={1.5}>
            <Patch d={oval(-2.5, 11, 3, 1.2)} fill={CREAM} opacity={0.5} />
          </Solid>
          <Line
            d={paired('M15 15Q28 10 42 13M16 18Q29 17 40 23M15 21Q25 23 32 30')}
            colour={CREAM}
            width={1}
          />
        </Head>
      </>
    );
  },
};
