import type { GameWasm } from './exports';

/** The calls that play a module's run. Both modules have them. */
export type RunWasm = Pick<GameWasm, keyof GameWasm & `run${string}`>;
