import { LEVELS } from '../wasm/constants';

export const ALL_LEVELS = Array.from({ length: LEVELS }, (_, i) => i + 1);
