// The shapes of the coach's answers. They are written by src/wasm.

import type { Goal, Grade, Mark, Reason, RulesName, Side, Theme } from './constants';
import type { Advice } from './study-types';
import type { Capture, Line, Point } from './types';

/** The shortest turn that takes these stones. Its last step does. */
export interface Threat extends Advice {
  stones: Point[];
}

/** A turn that has been played, in hindsight. */
export interface Trade {
  side: Side;
  steps: number;
  taken: number;
  /** The mover's stones less the enemy's, after the turn. */
  lead: number;
  /** The enemy can capture in reply. */
  exposed: boolean;
  /** The stones that the mover was down after the reply, beyond what the safest turn could cost. */
  needlessLoss: number;
}

export type FaultGrade = Exclude<Grade, 'sound'>;

/** How the mover stands after a fault's `turns`. */
export interface Tally {
  takes: number;
  loses: number;
  ownLeft: number;
  enemyLeft: number;
  /** Of the side that is then to move. */
  safeSteps: number;
}

export interface Fault {
  reason: Reason;
  /** Of both sides, from the turn in question to the last that the reason speaks of. */
  turns: number;
  /** The same span as it is told: in the turns of the one side that is spoken of. */
  toldTurns: number;
  played: Tally;
  best: Tally;
  /** Where the better turn ends. */
  stop: Point;
  /** The first step of the reply that takes a run left open. */
  from: Point;
  to: Point;
  way: Capture;
  /** That run. Or, on a later board, what a forced capture costs or what has no safe step. */
  stones: Point[];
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
  /** One for each turn, filled in from the last back to the first. */
  verdicts: (Verdict | undefined)[];
  summary?: Summary;
}

/** The answer to a learner's turn. */
export interface Marking {
  mark: Mark;
  reply?: string;
  /** Worth pointing out. */
  points: Point[];
  /** How a wrong try differs from the answer, and whether it deserves credit even so. */
  fault?: Fault;
  good?: boolean;
}

export interface LessonTask {
  rules: RulesName;
  start: string;
  goal: Goal;
  amount: number;
  /** Marking it may mean solving tables, so it is for the worker. */
  takesTime: boolean;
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

export interface PlayingRating {
  rating: number;
  /** Nine times in ten, the true rating is between these. */
  low: number;
  high: number;
  /** How many it rests on. */
  games: number;
  /** The most even match. */
  level: number;
}

/** How many games each side won, and how many were drawn. */
export type Results = Record<Side | 'draw', number>;

export interface ExploredTurn extends Advice {
  /** The position that it leads to, with no clock. */
  after: string;
  name?: string;
  /** For White, in hundredths of a stone. */
  score: number;
  /** Who wins after it, where there is a proof. */
  proved?: Side | 'draw';
  /** It is as good as any here, as far as is known. */
  sound: boolean;
  games: Results;
}

export interface Explored {
  /** With no clock. */
  position: string;
  /** The best first. */
  turns: ExploredTurn[];
}
