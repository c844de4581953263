import type { Opponent } from '../streak/opponent';
import type { GameWasm, StudyWasm } from '../wasm/exports';
import type { Adviser } from './adviser';

/** What every screen of the study is given. */
export interface Tools {
  gameWasm: GameWasm;
  studyWasm: StudyWasm;
  adviser: Adviser;
  opponent: Opponent;
}
