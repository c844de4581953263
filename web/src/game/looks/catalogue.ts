// This is also built as a script of its own, for the streak game. So the drawings are plain data,
// and use nothing that holds state.
import { inlay } from './inlay';
import { lagoon } from './lagoon';
import { raffia } from './raffia';
import { rock } from './rock';
import { sand } from './sand';

export const LOOKS = [sand, rock, raffia, lagoon, inlay];

/** Not every level earns one. */
export const lookEarnedBy = (level: number) => LOOKS.find((look) => look.level === level);
