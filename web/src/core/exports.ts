// Made from the C sources by `make bindings`. Do not edit it.

import type {
  Explored,
  Lesson,
  Marking,
  PlayingRating,
  Puzzle,
  PuzzleFacts,
  ReviewedTurn,
  Threat,
  Trade,
} from '../terms/coach-types';
import type { EventKind, Refusal, Result, RulesName, Side, Theme } from '../terms/constants';
import type {
  Advice,
  Analysis,
  Benchmark,
  LinkedGame,
  Match,
  OpenedChapter,
  OpenedGame,
  OpenedGames,
  ReadGame,
  Session,
} from '../terms/study-types';
import type {
  Geometry,
  Line,
  Point,
  Replay,
  Reply,
  RunView,
  Strength,
  Survey,
} from '../terms/types';

export interface GameWasm {
  geometry(rulesName: RulesName): Geometry;
  opponentTurn(text: string, streak: number, seed: string): Reply;
  /** With this the tests hold the WebAssembly build to the values of the native one. */
  opponentScores(text: string, streak: number): Record<string, number>;
  opponentStrength(streak: number): Strength;
  /** A position and its legal turns. An empty position is the start. */
  survey(rulesName: RulesName, position: string): Survey;
  /** Replays one game of a record, counted from 0. */
  replay(text: string, index: number): Replay;
  /** For each game of a record, the clocks just before its cut steps. */
  cutsByGame(text: string): number[][];
  runStart(seedDigits: string): null;
  runRestore(wins: string, resumePoint: string): null;
  runApply(kind: EventKind, detail: string): Refusal | null;
  runNextGame(): boolean;
  /** A reply carries its question, and is played only if that is still the run's question. */
  runReply(asked: string, streak: number, seed: string, text: string, newCuts: string): boolean;
  runWins(): string;
  runResumePoint(): string;
  runRecord(): string;
  runView(): RunView;
  /** A start of 0 is no clock. */
  sessionStart(
    line: Line,
    computer: Side | undefined,
    startMs: number,
    incrementMs: number,
  ): Session;
  /** The end of a line, with two people to play on and no clock. */
  view(line: Line): Session;
  sessionRestore(saved: string): Session;
  sessionApply(saved: string, kind: EventKind, detail: string, nowMs: number): Session;
}

export interface StudyWasm {
  lessons(): Lesson[];
  markTask(lesson: number, index: number, turns: string[]): Marking;
  taskAnswer(lesson: number, index: number, turns: string[]): string;
  /** The threats against the side to move, once it has played `turn` if that is not empty. */
  threats(line: Line, turn: string): Threat[];
  /** What each of the line's turns took, and what it proved to cost. */
  trades(line: Line): Trade[];
  /** How a match stands with this game, given each side's half points and the velas before it. */
  matchAfter(line: Line, resultName: Result, white: number, black: number, velas: number): Match;
  /** The text of a position, which may be invalid. */
  compose(rulesName: RulesName, white: Point[], black: Point[], side: Side): string;
  perft(rules: RulesName, start: string, depth: number): number;
  /** Thinks for one slice of time. With `resume`, it goes on from the last slice, of the same game. */
  analyse(line: Line, lines: number, milliseconds: number, resume: boolean): Analysis;
  /** `left_ms` is 0 in a game with no clock. */
  levelTurn(line: Line, level: number, seed: number, leftMs: number, incrementMs: number): Advice;
  hint(line: Line): Advice;
  acceptsDraw(line: Line, sideText: Side): boolean;
  /** With this the tests can afford to review hundreds of games. 0 lifts the cap. */
  capNodes(nodes: number): null;
  bench(depth: number): Benchmark;
  puzzle(name: string): Puzzle | null;
  /** `day` counts from 1970. */
  dailyPuzzle(day: number): Puzzle | null;
  /** With no theme or no rules, any will do. */
  pickPuzzle(
    rating: number,
    themeWanted: Theme | undefined,
    rulesName: RulesName | undefined,
    done: string[],
    seed: number,
  ): Puzzle | null;
  /** The first rating, and the number of puzzles in all and of each theme. */
  puzzleFacts(): PuzzleFacts;
  markPuzzle(name: string, turns: string[]): Marking;
  /** Searches for what is wrong with the line's last turn, which markPuzzle has called wrong. */
  correctPuzzle(name: string, line: Line): Marking;
  ratingAfter(name: string, rating: number, attempts: number, solved: boolean): number;
  /** Reads a whole file, and describes one of its games, counted from 0. The rules serve a record
   * that names none. */
  readGame(bytes: Uint8Array, rulesName: RulesName, index: number): ReadGame;
  /** Reads on past faulty games, and gives the wanted one with its annotations, or else its fault. */
  openGame(bytes: Uint8Array, rulesName: RulesName, index: number): OpenedGame;
  /** The first `most` games of a file, with their annotations. One faulty game refuses them all. */
  openGames(bytes: Uint8Array, rulesName: RulesName, most: number): OpenedGames;
  readLink(link: string): LinkedGame;
  writeLink(line: Line, result: Result): string;
  /** It has no tag but these, and so never a seed. An empty one is left out. */
  writeRecord(
    line: Line,
    result: Result,
    white: string | undefined,
    black: string | undefined,
  ): string;
  /** See annotated.h for `tags` and `notes`. */
  writeAnnotated(
    line: Line,
    result: Result,
    tags: string,
    notes: string,
    forEngine: boolean,
  ): string;
  /** Any text file, such as a class list, decoded as a record is. */
  decodeText(bytes: Uint8Array): string;
  /** Judges one turn of the line. Call it for each, from the last back to the first: every verdict
   * builds on the one before, and the summary runs on. */
  reviewTurn(line: Line, resultName: Result, index: number): ReviewedTurn;
  /** Judges the line's last turn as a second try at a mistake, given what the review found there. */
  judgeTry(line: Line, best: string, bestChances: number, played: string, chances: number): Marking;
  /** A start of 0 is no clock. */
  sessionStart(
    line: Line,
    computer: Side | undefined,
    startMs: number,
    incrementMs: number,
  ): Session;
  /** The end of a line, with two people to play on and no clock. */
  view(line: Line): Session;
  sessionRestore(saved: string): Session;
  sessionApply(saved: string, kind: EventKind, detail: string, nowMs: number): Session;
  /** The rules of the tables that `growTables` would solve for this game, if any. */
  missingTables(line: Line, stones: number): RulesName | null;
  /** Solves tables for about this long if the game is down to so many stones, and says whether it did. */
  growTables(line: Line, stones: number, milliseconds: number): boolean;
  /** All the tables of these rules, to be kept. There is nothing until they are all solved. */
  writeTables(rulesName: RulesName): Uint8Array | null;
  /** Takes what `writeTables` gave, and says whether it was sound and of this version. */
  readTables(rulesName: RulesName, bytes: Uint8Array): boolean;
  runStart(seedDigits: string): null;
  runRestore(wins: string, resumePoint: string): null;
  runApply(kind: EventKind, detail: string): Refusal | null;
  runNextGame(): boolean;
  /** A reply carries its question, and is played only if that is still the run's question. */
  runReply(asked: string, streak: number, seed: string, text: string, newCuts: string): boolean;
  runWins(): string;
  runResumePoint(): string;
  runRecord(): string;
  runView(): RunView;
  dailyRunStart(seedDigits: string, dateText: string): null;
  dailyRunRestore(wins: string, resumePoint: string): null;
  /** The position that is dealt for a date's game, counted from 0. */
  dailyStart(dateText: string, game: number): string;
  /** Each game is two digits, its level and the player's half points, and the latest is first. */
  playingRating(list: string[]): PlayingRating;
  explore(bytes: Uint8Array, line: Line): Explored;
  /** The start and the position after each turn, as `explore` names them. */
  positionsAlong(line: Line): string[];
}

export interface ViewerWasm {
  geometry(rulesName: RulesName): Geometry;
  /** Gives every game's tags, and the whole of one game, counted from 0. It reads on past faulty
   * games. */
  openChapter(bytes: Uint8Array, index: number): OpenedChapter;
}
