import type { Advice, Analysis, Line, Marking, Result, Review, ReviewedTurn, Side } from '../terms';

/** With more stones than this, a search seldom reaches the tables. */
export const STONES_FOR_TABLES = 10;

/** A review waits for the tables only when they can judge a turn themselves. */
export const STONES_TO_BE_EXACT = 5;

export type Task =
  | { kind: 'analyse'; line: Line }
  /** `left` and `increment` are those of its clock, if it has one. */
  | { kind: 'turn'; line: Line; level: number; seed: number; left?: number; increment?: number }
  | { kind: 'hint'; line: Line }
  | { kind: 'draw'; line: Line; side: Side }
  | { kind: 'review'; line: Line; result: Result }
  /** The next two are each one stint of idle work. */
  | { kind: 'reviewTurn'; line: Line; result: Result; index: number }
  | { kind: 'growTables'; line: Line; stones: number }
  /** Reads the kept tables that a hint would want, and solves none. It may then find the hint. */
  | { kind: 'prepare'; line: Line; searches: boolean }
  | { kind: 'try'; line: Line; best: string; bestChances: number; played: string; chances: number }
  | { kind: 'puzzle'; line: Line; id: string }
  /** Each names a lesson by its place, and one of its tasks. */
  | { kind: 'markTask'; line: Line; lesson: number; index: number }
  | { kind: 'taskAnswer'; line: Line; lesson: number; index: number };

export interface Answers {
  analyse: Analysis;
  turn: Advice;
  hint: Advice;
  draw: boolean;
  review: Review;
  reviewTurn: ReviewedTurn;
  /** False once there is no more to do. */
  growTables: boolean;
  /** The hint, or else whether it has the tables for one. */
  prepare: Advice | boolean;
  try: Marking;
  puzzle: Marking;
  markTask: Marking;
  taskAnswer: string;
}

/** Each message replaces the task before it. One with no task only stops that. */
export interface ToMaster {
  id: number;
  module: WebAssembly.Module;
  task?: Task;
}

/** An analysis or a review answers many times. No answer means that the worker could not run the master. */
export interface FromMaster {
  id: number;
  answer?: Answers[keyof Answers];
}
