// The shapes of the coach's answers. They are written by src/wasm.

import type { Goal, Grade, Mark, Reason, Side, Theme } from './constants';
import type { Advice } from './study-types';
import type { Capture, Line, Point } from './types';

/** The shortest turn that takes these stones. Its last step does. */
export interface Threat extends Advice {
  stones: Point[];
}

export type FaultGrade = Exclude<Grade, 'sound'>;

export interface Fault {
  reason: Reason;
  playedTakes: number;
  bestTakes: number;
  replyTakes: number;
  /** Where the better turn ends. */
  stop: Point;
  /** The step of the reply that takes most, and what it takes. */
  from: Point;
  to: Point;
  way: Capture;
  run: Point[];
  /** Each begins with the turn in question. */
  line: string[];
  bestLine: string[];
}

/** Chances are out of CERTAIN. They are for the side that played, but for `whiteChances`. */
export interface Verdict {
  side: Side;
  grade: Grade;
  mark: string;
  bestChances: number;
  chances: number;
  whiteChances: number;
  forced: boolean;
  exact: boolean;
  fault?: Fault;
}

export interface Summary extends Record<Side, Record<FaultGrade, number> & { accuracy?: number }> {
  /** The index of a turn. */
  turningPoint?: number;
}

export interface ReviewedTurn {
  verdict: Verdict;
  summary: Summary;
}

export interface Review {
  /** For the turns reviewed so far. */
  verdicts: Verdict[];
  summary?: Summary;
}

/** The answer to a learner's turn. */
export interface Marking {
  mark: Mark;
  reply?: string;
  /** Worth pointing out. */
  points: Point[];
}

export interface LessonTask {
  start: string;
  goal: Goal;
  amount: number;
}

export interface Lesson {
  name: string;
  tasks: LessonTask[];
}

export interface Puzzle {
  id: string;
  rating: number;
  solution: Line;
  themes: Theme[];
}

export interface PuzzleFacts {
  firstRating: number;
  count: number;
  themes: Record<Theme, number>;
}
