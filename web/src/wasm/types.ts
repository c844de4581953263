// The shapes of the core's answers. They are written by src/wasm.

/** A point's name, such as "e3". */
export type Point = string;
export type Side = 'white' | 'black';
export type Capture = 'approach' | 'withdrawal';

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
  capture: Capture | 'quiet';
  /** Nearest first. */
  taken: Point[];
  after: Snapshot;
}

export interface Outcome {
  result: '*' | '1-0' | '0-1' | '1/2-1/2';
  ending: 'none' | 'allTaken' | 'blocked' | 'stepLimit' | 'quiet' | 'repetition' | 'starved';
}

export interface Survey {
  board: Snapshot;
  turns: { text: string; position: string; steps: Step[] }[];
}

export interface Replay {
  start: Snapshot;
  turns: Step[][];
  outcome: Outcome;
}

export type Refusal =
  | 'notNow'
  | 'noStone'
  | 'enemyStone'
  | 'otherStone'
  | 'hemmedIn'
  | 'mustCapture'
  | 'tooFar'
  | 'weakPoint'
  | 'occupied'
  | 'pointVisited'
  | 'directionUsed'
  | 'chainMustCapture'
  | 'mustFeed';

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

export interface RunView {
  phase: 'player' | 'choice' | 'opponent' | 'over' | 'interrupted';
  streak: number;
  /** The game is over and won. */
  continues: boolean;
  inChain: boolean;
  stepLimit: number;
  limitIsNear: boolean;
  question: Question;
  board: Snapshot;
  legal: Step[];
  /** The turn under way, or else the last one played. */
  latest: Step[];
  choice?: Choice;
  outcome: Outcome;
}
