import { areTexts, isFields } from '../storage/checks';
import { type Result, RULES, type RulesName, type Side } from './constants';
import type { StudyWasm } from './exports';
import type { Line } from './types';

export const otherSide = (side: Side): Side => (side === 'white' ? 'black' : 'white');

export const winFor = (side: Side): Result => (side === 'white' ? '1-0' : '0-1');

const isRulesName = (name: unknown): name is RulesName => RULES.some((rules) => rules === name);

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

export const lineUntil = (line: Line, length: number): Line => ({
  ...line,
  turns: line.turns.slice(0, length),
});

export const lineWith = (line: Line, ...turns: string[]): Line => ({
  ...line,
  turns: [...line.turns, ...turns],
});

export const randomSeed = () => Math.floor(Math.random() * 2 ** 31);
