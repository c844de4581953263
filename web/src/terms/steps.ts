import type { Step } from './types';

/** In Telo, a stone from the hand "steps" from a point to the same point. */
export const isPlacing = ({ from, to }: Step) => from === to;
