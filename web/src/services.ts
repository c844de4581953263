import type { Opponent } from './streak/opponent';
import type { StreakGame } from './streak/streak-game';
import type { GameWasm } from './wasm/exports';
import type { Geometry } from './wasm/types';

/** What every screen is given. */
export interface Services {
  gameWasm: GameWasm;
  geometry: Geometry;
  opponent: Opponent;
  game: StreakGame;
}
