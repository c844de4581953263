import type { Step } from '../../terms';

/** How long a stone slides, and how much later each stone of a run leaves than the one before. */
export const SLIDE_MS = 260;
export const LEAVE_APART_MS = 90;

/** Long enough to see a step, and to take it in before the next. */
export function timeToFollow(step: Step): number {
  return SLIDE_MS + (step.taken.length > 0 ? 440 + step.taken.length * LEAVE_APART_MS : 240);
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
