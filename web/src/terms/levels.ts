import { LEVELS } from './constants';

export const ALL_LEVELS = Array.from({ length: LEVELS }, (_, i) => i + 1);
