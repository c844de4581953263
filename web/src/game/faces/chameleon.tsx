// The panther chameleon, in profile: a casque, a turret eye, red bars and a white stripe. Its colour
// follows its mood.
import { Brow, Eye } from './features';
import type { Mood } from './mood';
import { fan, oval, spots } from './paths';
import {
  At,
  type Character,
  CREAM,
  GOLD,
  Head,
  INK,
  Limb,
  Line,
  Patch,
  RED,
  ROSE,
  Shape,
  Solid,
} from './pen';

const SKINS: Record<Mood, string> = {
  calm: '#2fb5a8',
  thinking: '#3ba5c4',
  pleased: '#4cc283',
  surprised: '#b4cf4a',
  worried: '#7fa6bd',
  beaten: '#7dbfae',
  triumphant: '#22c3b6',
};

/** Those that end in Z are open. */
const MOUTHS: Record<Mood, string> = {
  calm: 'M-45 8Q-20 20 3 10',
  thinking: 'M-45 8Q-26 14 -8 13',
  pleased: 'M-45 7Q-18 17 5 7Q-4 22 -22 19Q-36 17 -45 7Z',
  surprised: 'M-45 7Q-30 8 -20 11C-16 20 -32 22 -41 14Z',
  worried: 'M-45 8Q-36 14 -29 12Q-23 10 -18 13Q-8 9 0 18',
  beaten: 'M-45 8Q-18 22 4 8',
  triumphant: 'M-45 6Q-18 14 6 6C2 28 -28 28 -45 6Z',
};

const HEAD =
  'M-46 4C-46 -6 -36 -13 -28 -20C-18 -30 -6 -44 9 -46C19 -45 20 -28 20 -14C24 6 14 28 -12 29C-28 29 -46 18 -46 4Z';
const BODY = 'M4 -16C34 -22 54 4 50 40L40 66L2 66C-6 52 -12 38 -14 20Z';
const ARM = 'M20 33C30 33 30 48 20 51L8 50Q1 54 -1 50L4 46L-2 43Q-1 38 8 42L16 42Q14 35 20 33Z';
const TAIL = 'M14 64C-8 60 -38 56 -36 41C-34 30 -18 31 -19 41C-20 47 -28 46 -27 41';

export const chameleon: Character = {
  ground: '#b0689a',
  Figure(face) {
    const skin = SKINS[face.mood];
    const mouth = MOUTHS[face.mood];
    return (
      <>
        <At x={14} y={20} turn={48}>
          <path d={fan(9, 56, 36, 46 - face.droop * 2)} fill={GOLD} stroke-width="1.4" />
        </At>
        <Limb d={TAIL} colour={skin} width={5.5} />
        <Solid d={BODY} fill={skin} depth={5}>
          <Patch
            d="M26 -16L36 -10Q30 14 12 34Q24 10 26 -16ZM44 0L52 14Q38 34 14 46Q38 26 44 0ZM52 30L48 46Q34 54 16 56Q38 46 52 30Z"
            fill={RED}
          />
          <Line d="M14 16Q34 20 50 38" colour={CREAM} width={4} />
          <Patch d="M-18 20L2 24Q2 46 18 66L-18 66Z" fill="#f3df8a" />
        </Solid>
        <Solid d={ARM} fill={skin} depth={2} />
        <Head {...face}>
          <At x={2}>
            <Solid d={HEAD} fill={skin}>
              <Patch d="M-48 8Q-20 20 3 10Q12 8 22 12L14 34L-44 34Z" fill="#f3df8a" />
              <Line d="M-44 -1C-34 -10 -26 -14 -19 -23Q-5 -39 9 -41" colour={GOLD} width={3} />
              <Patch d="M4 -22L12 -36L15 -27ZM8 -12L20 -21L21 -12ZM8 -3L21 -4L20 3Z" fill={RED} />
              <Patch
                d={spots([-33, 2, 1.6], [-28, 6, 1.2], [-1, -31, 1.5], [4, -34, 1.1])}
                fill={CREAM}
                opacity={0.6}
              />
            </Solid>
            <Patch d={oval(-39, 1, 1.2)} fill={INK} />
            {mouth.endsWith('Z') ? (
              <Shape d={mouth} fill="#6b1f24">
                <Patch d={oval(-17, 23, 14, 7)} fill={ROSE} />
              </Shape>
            ) : (
              <Line d={mouth} width={2.3} />
            )}
            <At x={-10} y={-8}>
              <Solid d={oval(0, 0, 15.5)} fill={skin} depth={2}>
                <Patch d={fan(9, 180, 8, 19)} fill="#ec7a3a" />
                <Patch d={oval(0, 0, 10)} fill={GOLD} />
              </Solid>
              <Eye {...face} side={1} radius={8.8} iris="#b8571f" skin={GOLD} />
              <At y={-19}>
                <Brow {...face} side={1} />
              </At>
            </At>
          </At>
        </Head>
      </>
    );
  },
};
