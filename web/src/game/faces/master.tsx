// The Master is an old ankoay, the Madagascar fish eagle, white of cheek, with a lamba on its shoulders.
import { Eyes, Mouth } from './features';
import { paired, spots, symmetric } from './paths';
import { At, type Character, CREAM, GOLD, Head, INK, Line, Patch, Solid } from './pen';

const BROWN = '#7a4c30';
const CROWN = '#b98a5a';

const HEAD = symmetric(
  'M0 -35C14 -35 25 -31 30 -16L36 -10L32 -8Q33 1 40 8L33 8Q34 15 38 20L30 19Q29 26 30 31L22 27Q19 34 17 38L10 33Q6 39 0 43',
);
const CREST = 'M-13 4Q-15 -5 -9 -11Q-8 -6 -4 -5Q-3 -14 7 -17Q4 -11 7 -7Q12 -12 20 -10Q14 -6 13 4';
const BROW = 'M-10 4Q-10 -3 -3 -4Q8 -5 17 -9Q16 -5 13 -3L17 -2Q13 2 5 2Q-4 1 -10 4Z';
const JAW = symmetric('M0 0Q9 6 17 7Q21 8 19 12C16 20 8 27 0 28');
const BEAK = symmetric('M0 -5C7 -5 11 2 11 8C10 15 4 18 0 26');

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
          <At y={-33} turn={face.droop * 12}>
            <Solid d={CREST} fill={BROWN} depth={2} />
          </At>
          <Solid d={HEAD} fill="#f7efdf">
            <Patch d={symmetric('M0 -40L36 -40L36 2Q28 -2 24 -8L8 -6L0 2')} fill={CROWN} />
            <Patch
              d={symmetric('M0 -40L34 -40L30 -20L24 -25L19 -21L14 -27L8 -22L4 -25L0 -17')}
              fill={BROWN}
            />

            <Line
              d={paired('M26 8Q26 13 28 15M20 18Q20 22 21 24M8 29L7 32')}
              colour="#c4ad8a"
              width={1.4}
            />
          </Solid>
          <Eyes
            {...face}
            {...(face.mood === 'calm' && { lid: 0.2, slant: 2 })}
            x={16}
            y={-6}
            radius={7.8}
            iris="#b5722a"
            skin={CROWN}
            brow="#fff"
            bushy={BROW}
            gap={3}
          />
          <Patch d={JAW} fill="#e0c884" />
          <Mouth
            mood={face.mood}
            y={11}
            breadth={face.mood === 'thinking' ? 2.2 : 1.6}
            height={face.mood === 'surprised' ? 1.7 : 1.35}
          />
          <Solid d={BEAK} fill="#5c5862" depth={2.5}>
            <Patch d={symmetric('M0 -6L12 -6L12 8Q5 3 0 5')} fill="#e0c884" />
            <Line d="M-4 9Q-4 14 -2 18" colour={CREAM} width={1.4} opacity={0.5} />
          </Solid>
          <Patch d={spots([3.8, 1.5, 1.1], [-3.8, 1.5, 1.1])} fill={INK} />
        </Head>
      </>
    );
  },
};
