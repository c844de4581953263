// The shapes of the core's answers. They are written by src/wasm.
import type {
  CauseCode,
  Ending,
  Phase,
  Refusal,
  Result,
  RulesName,
  Side,
  StepKind,
} from './constants';

/** A point's name, such as "e3". */
export type Point = string;
export type Capture = Exclude<StepKind, 'quiet'>;

/** Those that can come under house rules. */
export type StreakRefusal = Exclude<Refusal, 'mustFeed' | 'mustPlace'>;

export interface Geometry {
  files: number;
  ranks: number;
  points: { name: Point; file: number; rank: number; strong: boolean; neighbours: Point[] }[];
}

export interface Snapshot {
  white: Point[];
  black: Point[];
  clock: number;
}

export interface Step {
  side: Side;
  from: Point;
  to: Point;
  capture: StepKind;
  /** Nearest first. */
  taken: Point[];
  after: Snapshot;
}

export interface Outcome {
  result: Result;
  ending: Ending;
}

export interface Survey {
  board: Snapshot;
  turns: { text: string; position: string; steps: Step[] }[];
}

export interface Replay {
  start: Snapshot;
  turns: Step[][];
  outcome: Outcome;
  /** The part of an address that holds the game. */
  link: string;
}

/** Why the core refused its input. One that no input can cause has only its message. */
export interface Cause {
  message: string;
  code?: CauseCode;
  particulars?: string[];
  /** Each number is 0 where it does not apply. */
  place?: { game: number; line: number; move: number; black: boolean };
}

/** All that the streak opponent's turn depends on. */
export interface Question {
  position: string;
  streak: number;
  seed: string;
}

export interface Reply {
  turn: string;
  careless: boolean;
  /** The clocks of the steps that ran out of time, as in a record's Cut tag. */
  cuts: string;
}

export interface Strength {
  depth: number;
  /** From 0 to 1. */
  careless: number;
}

export interface Choice extends Record<Capture, Point[]> {
  from: Point;
  to: Point;
}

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

/** In milliseconds. */
export interface TimeControl {
  start: number;
  increment: number;
}

/** A game in progress, as it stands. */
export interface View {
  line: Line;
  /** The text of the turn that is still open, or else empty. */
  chain: string;
  phase: Phase;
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
  canUndo: boolean;
  canRedo: boolean;
  choice?: Choice;
  clocks?: TimeControl & Record<Side, number>;
  /** Of a draw. */
  offerer?: Side;
  opening?: string;
  /** While a vela's handicap lasts. */
  eater?: Side;
}

export interface RunView extends View {
  /** The part of an address that holds the game. */
  link: string;
  /** The date of a daily run, as 2026-12-25. */
  daily?: string;
  streak: number;
  /** The game is over and won. */
  continues: boolean;
  /** The game in progress was not kept, so only the wins are left. */
  interrupted: boolean;
  limitIsNear: boolean;
  question: Question;
}

/** The error of one of the Hall's routes. The message is English. */
export interface HallRefusal {
  code?: string;
  message: string;
}
