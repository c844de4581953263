import type { FunctionComponent } from 'preact';
import type { Opponent } from './streak/opponent';
import type { StreakGame } from './streak/streak-game';
import type { GameWasm } from './wasm/exports';
import type { Geometry, RunView } from './wasm/types';

/** What every screen is given. */
export interface Services {
  gameWasm: GameWasm;
  geometry: Geometry;
  opponent: Opponent;
  game: StreakGame;
  /** For the card of a lost game. It loads the study, which itself has such cards. */
  Help: FunctionComponent<{ run: RunView }>;
}
