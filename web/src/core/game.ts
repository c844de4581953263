// The page's one game module. It is started before anything is drawn.

import type { Geometry } from '../terms';
import { startWasm } from './calls';
import type { GameWasm } from './exports';
import { Opponent } from './opponent';

export let gameWasm: GameWasm;
export let houseGeometry: Geometry;
export let streakOpponent: Opponent;

export async function startGame(module: WebAssembly.Module): Promise<void> {
  gameWasm = await startWasm<GameWasm>(module);
  houseGeometry = gameWasm.geometry('house');
  streakOpponent = new Opponent(gameWasm, module);
}
