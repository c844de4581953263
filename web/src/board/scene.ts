import type { Capture, Point, Snapshot, Step } from '../core/types';

/** All that a board shows. The board itself knows no rules. */
export interface Scene {
  stones: Snapshot;
  /** The step that led to these stones, to animate. Each new object plays once. */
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
}

/** A turn as it stands after its last step. */
export function sceneAfter(stones: Snapshot, steps: Step[], motion?: Step): Scene {
  return { stones, motion, path: steps, captures: steps };
}
