// When each part of a step happens at the normal speed, and how hard, for the eye and the ear alike.
import type { Step } from '../../terms';

export const SLIDE_MS = 260;

/** The stones of a run leave one after another, nearest first. */
export const leaveMs = (index: number) => SLIDE_MS + index * 90;

/** Long enough to see a step, and to take it in before the next. */
export const followMs = ({ taken }: Step) => leaveMs(taken.length) + (taken.length > 0 ? 440 : 240);

/** It grows with each step of a chain, as far as the eye and the ear can follow. */
export const forceOf = (stepsBefore: number) => Math.min(stepsBefore, 5);

export const isBig = ({ taken }: Step) => taken.length >= 3;
