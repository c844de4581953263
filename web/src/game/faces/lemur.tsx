// The ring-tailed lemur: a grey cap, black patches round amber eyes, and the tail held high.
import { Eyes, Mouth } from './features';
import { oval, paired, symmetric } from './paths';
import { At, type Character, CREAM, Head, Limb, Line, Pair, Patch, Solid } from './pen';

const GREY = '#9c9aa0';
const BLACK = '#37323a';

const HEAD = symmetric(
  'M0 -30C16 -30 28 -22 30 -8Q32 -1 38 3L33 5L37 11L30 12L31 18C22 19 16 33 0 33',
);
const EAR = 'M-9 4C-10 -8 -2 -17 11 -20L11 -16L16 -15L13 -11L17 -8L13 -5L15 -1C10 4 5 9 -9 4Z';
const TAIL = 'M-20 58C-44 48 -36 30 -44 16C-50 6 -53 -6 -45 -11';

export const lemur: Character = {
  ground: '#d9735a',
  Figure(face) {
    return (
      <>
        <Limb d={TAIL} colour={CREAM} width={11} />
        <path
          d={TAIL}
          fill="none"
          stroke={BLACK}
          stroke-width="11"
          stroke-dasharray="6.5"
          stroke-linecap="butt"
        />
        <At x={3}>
          <Solid d={symmetric('M0 16L16 20C24 32 29 46 29 66L0 66')} fill={GREY}>
            <Patch d={symmetric('M0 16L15 24L15 42L11 40L10 51L6 48L0 60')} fill={CREAM} />
          </Solid>
          <Head {...face}>
            <Pair>
              <At x={22} y={-21} turn={face.droop * 24 + 4}>
                <Solid d={EAR} fill={CREAM} depth={2}>
                  <Patch d="M-4 4Q-3 -8 7 -12Q9 -2 3 6Z" fill="#77707a" />
                </Solid>
              </At>
            </Pair>
            <Solid d={HEAD} fill={CREAM}>
              <Patch
                d={symmetric('M0 -34L34 -34L40 8Q30 2 27 -11C22 -25 7 -25 0 -14')}
                fill={GREY}
              />
              <Patch d={symmetric('M0 -34L16 -32Q5 -26 0 -17')} fill="#625d66" />
              <Patch
                d={paired('M4 6C3 -6 7 -15 16 -15C23 -15 26 -8 27 -1C24 7 17 10 11 9Z')}
                fill={BLACK}
              />
              <Patch d={symmetric('M0 1C6 1 8 9 12 16C16 26 8 34 0 34')} fill="#7d7680" />
            </Solid>
            <Eyes
              {...face}
              x={15}
              y={-3}
              radius={8.2}
              full
              iris="#f6a425"
              skin="#625d66"
              lash={CREAM}
              gap={7.5}
            />
            <Line d="M0 16L0 22" />
            <Mouth mood={face.mood} y={21} breadth={0.9} height={0.75} />
            <path d={symmetric('M0 10C9 10 7 15 0 18')} fill="#1f191d" />
            <Patch d={oval(-1.8, 12, 2.2, 1)} fill={CREAM} opacity={0.6} />
          </Head>
        </At>
      </>
    );
  },
};
