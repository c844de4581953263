// The shapes of the study module's answers. They are written by src/wasm.

import type { Refusal, Result, Side } from './constants';
import type { Line, Step, View } from './types';

/** A view that the page can keep, and give back with the next event. */
export interface Session extends View {
  saved: string;
  /** Of the event that it answers. */
  refusal?: Refusal;
}

export interface LinkedGame {
  line: Line;
  result: Result;
  position: string;
  names: Partial<Record<Side, string>>;
  /** It is a streak game that is still being played. */
  inStreak: boolean;
}

export interface ReadGame extends LinkedGame {
  /** In the whole record. */
  games: number;
}

export interface Advice {
  turn: string;
  steps: Step[];
}

export interface BestLine extends Advice {
  /** For White, in hundredths of a stone. */
  score: number;
  whiteChances: number;
  /** Who wins, where that is certain. */
  verdict?: Side | 'draw';
  /** In the winner's turns. */
  endsIn?: number;
  /** In both sides' turns. */
  captureIn?: number;
  onward: string[];
}

export interface Analysis {
  depth: number;
  /** It comes from the endgame tables. */
  exact: boolean;
  finished: boolean;
  lines: BestLine[];
}

export interface Benchmark {
  nodes: number;
  milliseconds: number;
}
