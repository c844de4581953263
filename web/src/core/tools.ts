import type { Adviser } from './adviser';
import type { GameWasm, StudyWasm } from './exports';
import type { Opponent } from './opponent';

/** What every screen of the study is given. */
export interface Tools {
  gameWasm: GameWasm;
  studyWasm: StudyWasm;
  adviser: Adviser;
  opponent: Opponent;
}
