import type { VNode } from 'preact';
import type { Capture, Choice, Point, Side, Snapshot, Step } from '../../terms';
import type { Layout } from './layout';

/** All that a board shows. The board itself knows no rules. */
export interface Scene {
  stones: Snapshot;
  /** The step that led to these stones, to animate. Each step plays once. */
  motion?: Step;
  /** Steps drawn as arrows. */
  path?: Pick<Step, 'side' | 'from' | 'to'>[];
  /** Steps whose captures stay marked. */
  captures?: Step[];
  /** Stones ringed by the way in which they would be taken. */
  rings?: Partial<Record<Capture, Point[]>>;
  highlighted?: Point[];
  selected?: Point;
  destinations?: Point[];
  /** The selected stone's steps, for a preview of what each would take. */
  options?: Step[];
  /** With no stone selected, the steps that a tap on the landing point plays. */
  shortcuts?: Step[];
  /** A landing point that has been tapped, and not yet played. */
  aimed?: Point;
  /** Its stones dance if the win is celebrated. */
  winner?: Side;
  /** Drawn over all else. */
  overlay?: ((layout: Layout) => VNode) | undefined;
}

/** A turn as it stands after its last step. */
export function sceneAfter(stones: Snapshot, steps: Step[], motion?: Step): Scene {
  return { stones, motion, path: steps, captures: steps };
}

export const sideOn = ({ stones }: Scene, point: Point) =>
  (['white', 'black'] as const).find((side) => stones[side].includes(point));

export const mustCapture = (legal: Step[]) => legal.some(({ capture }) => capture !== 'quiet');

/** The stones that these steps take, by the way in which they are taken. */
export function ringsOf(steps: Step[]): Scene['rings'] {
  const takenBy = (way: Capture) =>
    steps.flatMap(({ capture, taken }) => (capture === way ? taken : []));
  return { approach: takenBy('approach'), withdrawal: takenBy('withdrawal') };
}

/** Marks the stones that can capture, and where the selected one can go. */
export function withOptions(scene: Scene, legal: Step[], selected?: Point): Scene {
  const options = legal.filter(({ from }) => from === selected);
  return {
    ...scene,
    selected,
    highlighted: mustCapture(legal) ? [...new Set(legal.map(({ from }) => from))] : [],
    options,
    destinations: [...new Set(options.map(({ to }) => to))],
  };
}

/** The stone stands where it would land, with both runs still on the board. */
export function withChoice(stones: Snapshot, chain: Step[], side: Side, choice: Choice): Scene {
  const { from, to } = choice;
  return {
    stones: { ...stones, [side]: stones[side].map((point) => (point === from ? to : point)) },
    path: [...chain, { side, from, to }],
    captures: chain,
    rings: choice,
    selected: to,
  };
}
