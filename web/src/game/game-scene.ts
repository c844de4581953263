import { type Scene, sceneAfter } from '../board/scene';
import type { Choice, Point, RunView } from '../core/types';
import type { Shown } from './streak-game';

export function movableStones(run: RunView): Point[] {
  return run.phase === 'player' ? [...new Set(run.legal.map(({ from }) => from))] : [];
}

export function mustCapture(run: RunView): boolean {
  return run.legal.some(({ capture }) => capture !== 'quiet');
}

/** The stone stands where it would land, with both runs still on the board. */
function choiceScene(run: RunView, choice: Choice): Scene {
  const { from, to } = choice;
  const chain = run.inChain ? run.latest : [];
  return {
    stones: { ...run.board, white: run.board.white.map((point) => (point === from ? to : point)) },
    path: [...chain, { side: 'white', from, to }],
    captures: chain,
    rings: choice,
    selected: to,
  };
}

export function gameScene({ run, motion, selected }: Shown): Scene {
  if (run.choice) return choiceScene(run, run.choice);
  return {
    ...sceneAfter(run.board, run.latest, motion),
    selected,
    highlighted: mustCapture(run) ? movableStones(run) : [],
    destinations: run.legal.filter(({ from }) => from === selected).map(({ to }) => to),
  };
}
