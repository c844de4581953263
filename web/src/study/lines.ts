import { CoreError } from '../core/calls';
import { type Line, RULES, type RulesName } from '../core/study-types';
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

/** Equal for equal lines. It is also the address of the line on the analysis board. */
export function linkTo({ rules, start, turns }: Line): string {
  const position = start.replaceAll('/', '_').replaceAll(' ', '.') || 'start';
  return `#/analyse/${[rules, position, turns.join('.')].join('/').replace(/\/$/, '')}`;
}

/** From the parts of a link after "analyse". The core has yet to check it. */
export function lineOfLink([rules, position = 'start', turns = '']: string[]): Line {
  return {
    rules: rules as RulesName,
    start: position === 'start' ? '' : position.replaceAll('_', '/').replaceAll('.', ' '),
    turns: turns.split('.').filter(Boolean),
  };
}

/** Gives the core's refusal, where it would have been thrown. */
export function attempt<Answer>(call: () => Answer): Answer | CoreError {
  try {
    return call();
  } catch (error) {
    if (error instanceof CoreError) return error;
    throw error;
  }
}
