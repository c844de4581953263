// The addresses that carry a game.

import { studyWasm } from '../core/study';
import type { Line, Result, Side, View } from '../terms';
import { to } from './routes';

export const linkToAnalysis = (line: Line, result: Result = '*') =>
  to('analyse', studyWasm.writeLink(line, result));

/** `player` is the side that the reader played, if only one. */
export const linkToReview = (line: Line, result: Result, player?: Side) =>
  to('review', studyWasm.writeLink(line, result), player);

export const linkToPractice = (streak: number, line: Line) =>
  to('practise', streak, studyWasm.writeLink(line, '*'));

/** To the set-up of a game that starts from this position. There is none once the game is over. */
export function linkToPlayFrom({ line, position, outcome }: View): string | undefined {
  const from = { rules: line.rules, start: position, turns: [] };
  return outcome.result === '*' ? to('play', 'from', studyWasm.writeLink(from, '*')) : undefined;
}
