import { CoreError } from '../core/calls';
import { type Line, type Result, RULES, type RulesName } from '../core/study-types';
import type { Side } from '../core/types';
import { isFields } from '../storage/slot';

export const SIDES = ['white', 'black'] as const;

export const otherSide = (side: Side): Side => (side === 'white' ? 'black' : 'white');

export const isRulesName = (name: unknown): name is RulesName =>
  RULES.some((rules) => rules === name);

export const areTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((text) => typeof text === 'string');

export const isLine = (line: unknown): line is Line =>
  isFields(line) &&
  isRulesName(line.rules) &&
  typeof line.start === 'string' &&
  areTexts(line.turns);

/** A link ends with one of these if its game ended off the board. */
const RESULT_MARKS: Record<Result, string> = {
  '1-0': '1-0',
  '0-1': '0-1',
  '1/2-1/2': 'draw',
  '*': '',
};

export function resultOfLink([, , turns = '']: string[]): Result {
  const marked = Object.entries(RESULT_MARKS).find(([, mark]) => mark === turns.split('.').at(-1));
  return (marked?.[0] as Result | undefined) ?? '*';
}

function partsOf({ rules, start, turns }: Line, result: Result): string[] {
  const position = start.replaceAll('/', '_').replaceAll(' ', '.') || 'start';
  return [rules, position, [...turns, RESULT_MARKS[result]].filter(Boolean).join('.')];
}

/** Equal for equal lines. It is also the address of the line on the analysis board. */
export const linkTo = (line: Line, result: Result = '*') =>
  ['#/analyse', ...partsOf(line, result)].filter(Boolean).join('/');

/** `player` is the side that the reader played, if only one. */
export const linkToReview = (line: Line, result: Result, player?: Side) =>
  ['#/review', ...partsOf(line, result), player].filter(Boolean).join('/');

/** From the parts of a link after its screen. The core has yet to check it. */
export function lineOfLink([rules, position = 'start', turns = '']: string[]): Line {
  return {
    rules: rules as RulesName,
    start: position === 'start' ? '' : position.replaceAll('_', '/').replaceAll('.', ' '),
    turns: turns.split('.').filter((turn) => !Object.values(RESULT_MARKS).includes(turn)),
  };
}

export const lineUntil = (line: Line, length: number): Line => ({
  ...line,
  turns: line.turns.slice(0, length),
});

export const lineWith = (line: Line, ...turns: string[]): Line => ({
  ...line,
  turns: [...line.turns, ...turns],
});

export const randomSeed = () => Math.floor(Math.random() * 2 ** 31);

/** Gives the core's refusal, where it would have been thrown. */
export function attempt<Answer>(call: () => Answer): Answer | CoreError {
  try {
    return call();
  } catch (error) {
    if (error instanceof CoreError) return error;
    throw error;
  }
}
