// What a tap on a point means. Taps are spared only where one step alone can be meant, and a tap
// that may be an accident marks its step and does not play it.
import type { Point, Step, View } from '../../terms';
import type { Doubt } from '../board/points';

export interface Grip {
  /** The stone that the player chose. */
  picked?: Point;
  /** The landing point of a tap that was not trusted to play. */
  aimed?: Point;
  /** The last tap was for a stone that cannot move, so the next may be where that one was to go. */
  mistaken?: boolean;
}

export const movableOf = (legal: Step[]) => [...new Set(legal.map(({ from }) => from))];

/** The stone that makes all these steps, if one does. */
export function onlyStone(steps: Step[]): Point | undefined {
  const [stone, another] = movableOf(steps);
  return another ? undefined : stone;
}

const landingOn = (legal: Step[], point: Point) => legal.filter(({ to }) => to === point);

/** The steps that a tap on the landing point plays, while no stone is selected. */
export const shortcutsOf = (legal: Step[]) =>
  legal.filter(({ to }) => onlyStone(landingOn(legal, to)));

type Meaning =
  { does: 'lift' | 'nothing' } | { does: 'step'; from: Point } | { does: 'aim'; from?: Point };

export function meaningOf(view: View, grip: Grip, point: Point, doubt?: Doubt): Meaning {
  const { board, legal } = view;
  if (board.white.includes(point) || board.black.includes(point)) return { does: 'lift' };
  const held = view.chain ? onlyStone(legal) : grip.picked;
  const landing = landingOn(legal, point);
  const from = held ?? onlyStone(legal) ?? onlyStone(landing);
  const isLegal = landing.some((step) => !from || step.from === from);
  if (doubt === 'strong') return isLegal ? { does: 'aim', from } : { does: 'nothing' };
  if (!from) return { does: 'lift' };
  // A stone that is placed, as in Telo, cannot be picked, so only its aim says that it is meant.
  const isGuessed = !held && grip.aimed !== point;
  return isGuessed && isLegal && (doubt || grip.mistaken)
    ? { does: 'aim', from }
    : { does: 'step', from };
}
