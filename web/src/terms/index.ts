import { LEVELS } from './constants';
import type { Step } from './types';

export type * from './api';
export type * from './coach-types';
export * from './constants';
export type * from './study-types';
export type * from './types';

export const ALL_LEVELS = Array.from({ length: LEVELS }, (_, i) => i + 1);

/** In Telo, a stone from the hand "steps" from a point to the same point. */
export const isPlacing = ({ from, to }: Step) => from === to;
