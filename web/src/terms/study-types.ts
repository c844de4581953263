// The shapes of the study module's answers. They are written by src/wasm.

import type { Refusal, Result, RulesName, Side } from './constants';
import type { Cause, Line, Snapshot, Step, View } from './types';

/** A view that the page can keep, and give back with the next event. */
export interface Session extends View {
  saved: string;
  /** Of the event that it answers. */
  refusal?: Refusal;
}

/** Each side's half points, and the velas just played. */
export type MatchScore = Record<Side | 'velas', number>;

export interface NextGame {
  rules: RulesName;
  swapsSides: boolean;
  /** By the sides of that game. */
  score: MatchScore;
}

export interface Match {
  score: MatchScore;
  rematch: NextGame;
  /** If one is owed. */
  vela?: NextGame;
  paysVela: boolean;
}

export interface LinkedGame {
  line: Line;
  result: Result;
  position: string;
  /** It is a streak game that is still being played. */
  inStreak: boolean;
}

export interface ReadGame extends LinkedGame {
  /** In the whole record. */
  games: number;
}

export interface Tag {
  name: string;
  value: string;
}

/** What is said of a turn. Either part may be empty. */
export interface Remark {
  mark: string;
  comment: string;
}

export interface Note extends Remark {
  /** The turns that lead to it, its own included, with spaces between. */
  path: string;
  endsVariation: boolean;
}

export interface AnnotatedGame extends LinkedGame {
  /** Never the seed, nor those that the line and the result give. */
  tags: Tag[];
  notes: Note[];
  /** Why the first faulty variation went on as a comment. */
  variationFault?: Cause;
}

/** It has either the game that was asked for, or that game's fault. */
export interface OpenedGame {
  game?: AnnotatedGame;
  fault?: Cause;
  games: number;
  faulty: number;
  firstFault?: Cause;
}

export interface OpenedGames {
  first: AnnotatedGame[];
  /** In the whole record. */
  games: number;
}

/** A game's first position, or a turn in its main line or in a variation. */
export interface TreeNode extends Remark {
  /** An index into the game's nodes. The first position has -1. */
  parent: number;
  /** These two are empty for the first position. */
  text: string;
  steps: Step[];
  number: number;
}

export interface GameTree {
  rules: RulesName;
  start: Snapshot;
  toMove: Side;
  result: Result;
  /** The first position comes first, and each turn after its parent. */
  nodes: TreeNode[];
  /** The index of the main line's last node. */
  end: number;
}

/** It has either the chapter that was asked for, or that chapter's fault, unless there is none. */
export interface OpenedChapter {
  chapters: { tags: Tag[] }[];
  game?: GameTree;
  fault?: Cause;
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
  /** In the turns of the side to move. */
  captureIn?: number;
  /** The win cannot be had before the step limit. */
  onCount?: boolean;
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
