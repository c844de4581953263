// The page's one game module. It is started before anything is drawn.

import type { Geometry, RulesName } from '../terms';
import { startWasm } from './calls';
import type { GameWasm } from './exports';
import { Opponent } from './opponent';

export let gameWasm: GameWasm;
export let streakOpponent: Opponent;

export async function startGame(module: WebAssembly.Module): Promise<void> {
  gameWasm = await startWasm<GameWasm>(module);
  streakOpponent = new Opponent(gameWasm, module);
}

const geometries: Partial<Record<RulesName, Geometry>> = {};

export function geometryOf(rules: RulesName): Geometry {
  geometries[rules] ??= gameWasm.geometry(rules);
  return geometries[rules];
}
