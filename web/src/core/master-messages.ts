import type { TimeLeft } from './master';
import type { Advice, Analysis, Line } from './study-types';
import type { Side } from './types';

export const LEVELS = 8;

export type Task =
  | { kind: 'analyse'; line: Line }
  | { kind: 'turn'; line: Line; level: number; seed: number; time?: TimeLeft }
  | { kind: 'hint'; line: Line }
  | { kind: 'draw'; line: Line; side: Side };

export interface Answers {
  analyse: Analysis;
  turn: Advice;
  hint: Advice;
  draw: boolean;
}

/** Each message replaces the task before it. One with no task only stops that. */
export interface ToMaster {
  id: number;
  module: WebAssembly.Module;
  task?: Task;
}

/** An analysis answers many times. No answer means that the worker could not run the master. */
export interface FromMaster {
  id: number;
  answer?: Answers[keyof Answers];
}
