// The tempo of a step at the speed that the player has chosen. Times are in ms.
import { settings } from '../../data/documents/profile';
import type { Step } from '../../terms';
import { followMs, leaveMs, SLIDE_MS } from './tempo';

const PACES = { slow: 1.6, normal: 1, fast: 0.5 };

/** What every time is multiplied by. */
export const pace = () => PACES[settings.value.speed ?? 'normal'];

export const timeToSlide = () => SLIDE_MS * pace();

export const timeToLeave = (index: number) => leaveMs(index) * pace();

export const timeToFollow = (step: Step) => followMs(step) * pace();
