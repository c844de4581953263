// The Master is an old ankoay, the Madagascar fish eagle, white of cheek, with a lamba on its shoulders.
import { Eyes, Mouth } from './features';
import { paired, spots, symmetric } from './paths';
import { At, type Character, CREAM, GOLD, Head, INK, Line, Pair, Patch, Solid } from './pen';

const BROWN = '#7a4c30';
const CROWN = '#b98a5a';

const HEAD = symmetric(
  'M0 -37C18 -37 29 -27 31 -10Q32 0 39 8L33 8Q34 15 38 20L30 19Q29 26 30 31L22 27Q19 34 17 38L10 33Q6 39 0 43',
);
const PLUME = 'M-5 4C-8 -6 -4 -14 2 -20C7 -12 8 -4 5 4Z';
const BROW = 'M-10 4Q-10 -3 -3 -4Q8 -5 17 -9Q16 -5 13 -3L17 -2Q13 2 5 2Q-4 1 -10 4Z';
const BEAK = symmetric('M0 -4C7 -4 10 3 10 9C9 16 4 21 0 28');

export const master: Character = {
  ground: '#2c6f5a',
  Figure(face) {
    return (
      <>
        <Solid d={symmetric('M0 10L26 14C40 26 48 40 50 66L0 66')} fill={BROWN} />
        <Solid d="M44 28L54 50L20 70L-22 66C6 58 26 46 32 22Z" fill="#a82e28" depth={2}>
          <Line d="M38 26C32 50 12 62 -8 68" colour={GOLD} width={2} />
        </Solid>
        <Solid d="M-32 20C-24 42 2 52 30 58L0 74L-56 52L-46 30Z" fill="#c63d2f" depth={2}>
          <Line d="M-38 22C-30 46 -4 57 24 62" colour={GOLD} width={2.2} />
          <Line d="M-44 26C-36 50 -10 62 18 67" colour={CREAM} width={2.2} />
        </Solid>
        <Head {...face}>
          <Pair>
            {[64, 38, 13].map((turn) => (
              <At key={turn} x={turn / 2.7} y={turn / 5 - 35} turn={turn + face.droop * 20}>
                <Solid d={PLUME} fill={BROWN} depth={2} />
              </At>
            ))}
          </Pair>
          <Solid d={HEAD} fill="#f7efdf">
            <Patch d={symmetric('M0 -40L36 -40L36 2Q28 -2 24 -8L8 -6L0 2')} fill={CROWN} />
            <Line
              d={`M0 -32L0 -25${paired('M8 -32L7 -27M16 -29L14 -25')}`}
              colour={BROWN}
              width={1.6}
            />
            <Line
              d={paired('M26 8Q26 13 28 15M20 18Q20 22 21 24M8 29L7 32')}
              colour="#c4ad8a"
              width={1.4}
            />
          </Solid>
          <Eyes
            {...face}
            {...(face.mood === 'calm' && { lid: 0.22, slant: -5 })}
            x={16}
            y={-6}
            radius={7.8}
            iris="#b5722a"
            skin={CROWN}
            brow="#fff"
            bushy={BROW}
            gap={3}
          />
          <Mouth
            mood={face.mood}
            y={14}
            breadth={face.mood === 'thinking' ? 2.2 : 1.75}
            height={1.35}
          />
          <Solid d={BEAK} fill="#5c5862" depth={2.5}>
            <Patch d={symmetric('M0 -6L12 -6L12 8Q5 3 0 5')} fill="#e3d2a4" />
            <Line d="M-4 9Q-4 14 -2 18" colour={CREAM} width={1.4} opacity={0.5} />
          </Solid>
          <Patch d={spots([3.8, 1.5, 1.1], [-3.8, 1.5, 1.1])} fill={INK} />
        </Head>
      </>
    );
  },
};
