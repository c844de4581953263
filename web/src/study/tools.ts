import type { GameWasm } from '../wasm/game-wasm';
import type { StudyWasm } from '../wasm/study-wasm';
import type { Adviser } from './adviser';

/** What every screen of the study is given. */
export interface Tools {
  gameWasm: GameWasm;
  studyWasm: StudyWasm;
  adviser: Adviser;
}
