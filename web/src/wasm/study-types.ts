// The shapes of the master module's answers. They are written by src/wasm.
import type { Outcome, Side, Snapshot, Step } from './types';

export const RULES = ['traditional', 'house', 'dimy', 'vela-white', 'vela-black'] as const;
export type RulesName = (typeof RULES)[number];
export type Result = Outcome['result'];

/** A game, as the core is given it. An empty start is the usual one. */
export interface Line {
  rules: RulesName;
  start: string;
  turns: string[];
}

export interface LegalStep extends Step {
  /** The text of the turn so far, with this step. */
  turn: string;
  /** The stone could then capture again. */
  goesOn: boolean;
}

/** The last moment of a line. */
export interface View {
  /** The same line, as the core writes it. */
  line: Line;
  board: Snapshot;
  /** Before any open chain. */
  position: string;
  side: Side;
  first: Side;
  legal: LegalStep[];
  /** The turn under way, or else the last one played. */
  latest: Step[];
  outcome: Outcome;
  clockLimit: number;
  countsSteps: boolean;
  opening?: string;
  /** While a vela's handicap lasts. */
  eater?: Side;
}

export interface ReadGame {
  line: Line;
  result: Result;
  position: string;
  names: Partial<Record<Side, string>>;
  /** It is a streak game that is still being played. */
  inStreak: boolean;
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
