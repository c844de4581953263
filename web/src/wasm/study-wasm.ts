import { Calls, instantiate } from './calls';
import type {
  Lesson,
  Marking,
  Puzzle,
  PuzzleFacts,
  Summary,
  Theme,
  Threat,
  Verdict,
} from './coach-types';
import type { Advice, Analysis, Line, ReadGame, Result, RulesName, View } from './study-types';
import type { Point, Refusal, Side } from './types';

export const MAX_RECORD_BYTES = 16 << 20;

const texts = ({ rules, start, turns }: Line) => [rules, start, turns.join(' ')];

export interface TimeLeft {
  left: number;
  increment: number;
}

/** The module behind free play and analysis: the rules and records again, and the full engine. */
export class StudyWasm extends Calls {
  static async start(module: WebAssembly.Module): Promise<StudyWasm> {
    return new StudyWasm(await instantiate(module, { now: () => performance.now() }));
  }

  /** `chain` is the text of a turn that is still open. */
  view = (line: Line, chain = '') => this.call<View>('view', ...texts(line), chain);
  refusal = (line: Line, chain: string, from: Point, to: Point = '') =>
    this.call<Refusal | null>('refusal', ...texts(line), chain, from, to);
  velaAfter = (rules: RulesName, result: Result) =>
    this.call<RulesName | null>('velaAfter', rules, result);
  compose = (rules: RulesName, stones: Record<Side, Point[]>, side: Side) =>
    this.call<string>('compose', rules, stones.white.join(''), stones.black.join(''), side);
  perft = (rules: RulesName, position: string, depth: number) =>
    this.call<number>('perft', rules, position, depth);

  /** `rules` serve a record that names none. */
  readGame = (bytes: Uint8Array, rules: RulesName, index = 0) =>
    this.call<ReadGame>('readGame', bytes, bytes.length, rules, index);
  writeRecord = (line: Line, result: Result, { white = '', black = '' } = {}) =>
    this.call<string>('writeRecord', ...texts(line), result, white, black);
  /** The part of an address that holds a game. */
  readLink = (link: string) => this.call<Omit<ReadGame, 'games'>>('readLink', link);
  writeLink = (line: Line, result: Result) =>
    this.call<string>('writeLink', ...texts(line), result);

  /** Against the side to move, once it has played `turn` if that is given. */
  threats = (line: Line, turn = '') => this.call<Threat[]>('threats', ...texts(line), turn);

  lessons = () => this.call<Lesson[]>('lessons');
  markTask = (lesson: number, task: number, turns: string[]) =>
    this.call<Marking>('markTask', lesson, task, turns.join(' '));
  taskAnswer = (lesson: number, task: number, turns: string[]) =>
    this.call<string>('taskAnswer', lesson, task, turns.join(' '));

  puzzleFacts = () => this.call<PuzzleFacts>('puzzleFacts');
  puzzle = (id: string) => this.call<Puzzle | null>('puzzle', id);
  dailyPuzzle = (day: number) => this.call<Puzzle | null>('dailyPuzzle', day);
  pickPuzzle = (rating: number, theme: Theme | '', done: string[], seed: number) =>
    this.call<Puzzle | null>('pickPuzzle', rating, theme, done.join(' '), seed);
  markPuzzle = (id: string, turns: string[]) =>
    this.call<Marking>('markPuzzle', id, turns.join(' '));
  ratingAfter = (id: string, rating: number, attempts: number, solved: boolean) =>
    this.call<number>('ratingAfter', id, rating, attempts, Number(solved));

  // The rest take time, and belong in a worker.
  growTables = (line: Line, stones: number) =>
    this.call<boolean>('growTables', ...texts(line), stones);
  /** Judges the last turn. Call it for each of a game's turns, in order. */
  reviewTurn = (line: Line, result: Result) =>
    this.call<{ verdict: Verdict; summary: Summary }>('reviewTurn', ...texts(line), result);
  judgeTry = (line: Line, bestChances: number) =>
    this.call<Marking>('judgeTry', ...texts(line), bestChances);
  analyse = (line: Line, lines: number, milliseconds: number, resume: boolean) =>
    this.call<Analysis>('analyse', ...texts(line), lines, milliseconds, Number(resume));
  levelTurn = (line: Line, level: number, seed: number, time?: TimeLeft) =>
    this.call<Advice>(
      'levelTurn',
      ...texts(line),
      level,
      seed,
      time?.left ?? 0,
      time?.increment ?? 0,
    );
  hint = (line: Line) => this.call<Advice>('hint', ...texts(line));
  acceptsDraw = (line: Line, side: Side) => this.call<boolean>('acceptsDraw', ...texts(line), side);
  bench = (depth: number) => this.call<{ nodes: number; milliseconds: number }>('bench', depth);
}
