import { type Scene, sceneAfter, withChoice, withOptions } from '../board/scene';
import type { Point, RunView } from '../wasm/types';
import type { Shown } from './streak-game';

export function movableStones(run: RunView): Point[] {
  return run.phase === 'player' ? [...new Set(run.legal.map(({ from }) => from))] : [];
}

export function gameScene({ run, motion, selected }: Shown): Scene {
  if (run.choice) return withChoice(run.board, run.inChain ? run.latest : [], 'white', run.choice);
  return withOptions(
    sceneAfter(run.board, run.latest, motion),
    run.phase === 'player' ? run.legal : [],
    selected,
  );
}
