import type { Core } from './core/core';
import type { Geometry } from './core/types';
import type { StreakGame } from './game/streak-game';

/** What every screen is given. */
export interface Services {
  core: Core;
  geometry: Geometry;
  game: StreakGame;
}
