import { type Line, type Result, RULES, type RulesName, SIDES, type Side } from '../terms';

export const otherSide = (side: Side): Side => (side === 'white' ? 'black' : 'white');

export const winFor = (side: Side): Result => (side === 'white' ? '1-0' : '0-1');

export const winnerOf = (result: Result) => SIDES.find((side) => winFor(side) === result);

export const usualStart = (rules: RulesName): Line => ({ rules, start: '', turns: [] });

export const isRulesName = (name: unknown): name is RulesName =>
  RULES.some((rules) => rules === name);

/** Equal for equal lines. */
export const keyOf = ({ rules, start, turns }: Line) => [rules, start, ...turns].join();

export const lineUntil = (line: Line, length: number): Line => ({
  ...line,
  turns: line.turns.slice(0, length),
});

export const lineWith = (line: Line, ...turns: string[]): Line => ({
  ...line,
  turns: [...line.turns, ...turns],
});

export const randomSeed = () => Math.floor(Math.random() * 2 ** 31);
