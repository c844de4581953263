// The opponents' faces. They are decorative, round, and fill their box.
import { useMemo } from 'preact/hooks';
import { boulderOf } from './boulder';
import { chameleon } from './chameleon';
import { chick } from './chick';
import { fossa } from './fossa';
import { gecko } from './gecko';
import { lemur } from './lemur';
import { master } from './master';
import type { Mood } from './mood';
import { Portrait } from './portrait';
import { tenrec } from './tenrec';
import { tortoise } from './tortoise';
import { zebu } from './zebu';

const ANIMALS = [chick, tenrec, gecko, lemur, zebu, chameleon, fossa, master];

/** The animal of a level, from 1 to 8. */
export function Face({ level, mood = 'calm' }: { level: number; mood?: Mood }) {
  const animal = ANIMALS[level - 1];
  return useMemo(() => animal && <Portrait {...animal} mood={mood} />, [animal, mood]);
}

/** The streak's opponent, which grows sterner with the streak. */
export function StreakFace({ streak, mood = 'calm' }: { streak: number; mood?: Mood }) {
  const boulder = boulderOf(streak);
  return useMemo(() => boulder && <Portrait {...boulder} mood={mood} />, [boulder, mood]);
}

/** The site's own bot, which plays from a proof. */
export const ProvedFace = () => useMemo(() => <Portrait {...tortoise} mood="calm" />, []);
