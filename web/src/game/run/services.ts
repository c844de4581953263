import type { FunctionComponent } from 'preact';
import type { GameWasm } from '../../core/exports';
import type { Opponent } from '../../core/opponent';
import type { Geometry, RunView } from '../../terms/types';
import type { StreakGame } from './streak-game';

/** What every screen is given. */
export interface Services {
  gameWasm: GameWasm;
  geometry: Geometry;
  opponent: Opponent;
  game: StreakGame;
  /** For the card of a lost game. It loads the study, which itself has such cards. */
  Help: FunctionComponent<{ run: RunView }>;
}
