import { attempt } from '../../core/calls';
import type { StudyWasm } from '../../core/exports';
import type { PastGame } from './history';

export const readPastGame = (studyWasm: StudyWasm, { record }: PastGame) =>
  attempt(() => studyWasm.readGame(new TextEncoder().encode(record), 'traditional', 0));
