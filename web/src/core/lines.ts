import { areTexts, isFields } from '../base/checks';
import { type Result, RULES, type RulesName, SIDES, type Side } from '../terms/constants';
import type { Line, Step, View } from '../terms/types';
import type { StudyWasm } from './exports';

export const otherSide = (side: Side): Side => (side === 'white' ? 'black' : 'white');

export const winFor = (side: Side): Result => (side === 'white' ? '1-0' : '0-1');

export const winnerOf = (result: Result) => SIDES.find((side) => winFor(side) === result);

/** In Telo, a stone from the hand "steps" from a point to the same point. */
export const isPlacing = ({ from, to }: Step) => from === to;

export const usualStart = (rules: RulesName): Line => ({ rules, start: '', turns: [] });

export const isRulesName = (name: unknown): name is RulesName =>
  RULES.some((rules) => rules === name);

export const isLine = (line: unknown): line is Line =>
  isFields(line) &&
  isRulesName(line.rules) &&
  typeof line.start === 'string' &&
  areTexts(line.turns);

/** Equal for equal lines. */
export const keyOf = ({ rules, start, turns }: Line) => [rules, start, ...turns].join();

export const linkToAnalysis = (studyWasm: StudyWasm, line: Line, result: Result = '*') =>
  `#/analyse/${studyWasm.writeLink(line, result)}`;

/** `player` is the side that the reader played, if only one. */
export const linkToReview = (studyWasm: StudyWasm, line: Line, result: Result, player?: Side) =>
  `#/review/${studyWasm.writeLink(line, result)}${player ? `/${player}` : ''}`;

export const linkToPractice = (studyWasm: StudyWasm, streak: number, line: Line) =>
  `#/practise/${streak}/${studyWasm.writeLink(line, '*')}`;

/** To the set-up of a game that starts from this position. There is none once the game is over. */
export const linkToPlayFrom = (studyWasm: StudyWasm, { line, position, outcome }: View) =>
  outcome.result === '*'
    ? `#/play/from/${studyWasm.writeLink({ rules: line.rules, start: position, turns: [] }, '*')}`
    : undefined;

export const lineUntil = (line: Line, length: number): Line => ({
  ...line,
  turns: line.turns.slice(0, length),
});

export const lineWith = (line: Line, ...turns: string[]): Line => ({
  ...line,
  turns: [...line.turns, ...turns],
});

export const randomSeed = () => Math.floor(Math.random() * 2 ** 31);
