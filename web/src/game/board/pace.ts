// When each part of a step happens, and how hard, for the eye and the ear alike. Times are in ms.
import { settings } from '../../data/documents/profile';
import type { Step } from '../../terms';

const PACES = { slow: 1.6, normal: 1, fast: 0.5 };

/** What every time is multiplied by. */
export const pace = () => PACES[settings.value.speed ?? 'normal'];

export const timeToSlide = () => 260 * pace();

/** The stones of a run leave one after another, nearest first. */
export const timeToLeave = (index: number) => timeToSlide() + index * 90 * pace();

/** Long enough to see a step, and to take it in before the next. */
export const timeToFollow = ({ taken }: Step) =>
  timeToLeave(taken.length) + (taken.length > 0 ? 440 : 240) * pace();

/** It grows with each step of a chain, as far as the eye and the ear can follow. */
export const forceOf = (stepsBefore: number) => Math.min(stepsBefore, 5);

export const isBig = ({ taken }: Step) => taken.length >= 3;
