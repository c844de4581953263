// The addresses that carry a game.

import type { StudyWasm } from '../core/exports';
import type { Result, Side } from '../terms/constants';
import type { Line, View } from '../terms/types';
import { to } from './routes';

export const linkToAnalysis = (studyWasm: StudyWasm, line: Line, result: Result = '*') =>
  to('analyse', studyWasm.writeLink(line, result));

/** `player` is the side that the reader played, if only one. */
export const linkToReview = (studyWasm: StudyWasm, line: Line, result: Result, player?: Side) =>
  to('review', studyWasm.writeLink(line, result), player);

export const linkToPractice = (studyWasm: StudyWasm, streak: number, line: Line) =>
  to('practise', streak, studyWasm.writeLink(line, '*'));

/** To the set-up of a game that starts from this position. There is none once the game is over. */
export const linkToPlayFrom = (studyWasm: StudyWasm, { line, position, outcome }: View) =>
  outcome.result === '*'
    ? to(
        'play',
        'from',
        studyWasm.writeLink({ rules: line.rules, start: position, turns: [] }, '*'),
      )
    : undefined;
