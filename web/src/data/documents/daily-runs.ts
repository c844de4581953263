// How far each date's daily run got on this device. The run in progress has slots of its own.

import { isCount, isFields } from '../../base/checks';
import { isDay } from '../../base/day';
import type { RunView } from '../../terms/types';
import { Kept } from './kept';
import { Slot } from './slot';

export interface DailyResult {
  streak: number;
  ended: boolean;
}

type DailyResults = Record<string, DailyResult | undefined>;

export const areDailyResults = (days: unknown): days is DailyResults =>
  isFields(days) &&
  Object.entries(days).every(
    ([day, result]) =>
      isDay(day) && isFields(result) && isCount(result.streak) && typeof result.ended === 'boolean',
  );

export const dailyRuns = new Kept<{ days: DailyResults }>(
  new Slot('daily', ({ days }) => areDailyResults(days)),
  { days: {} },
);

/** A run counts as played from its first turn. */
export function noteDailyRun(day: string, { streak, phase, continues, line }: RunView): void {
  const ended = phase === 'over' && !continues;
  const known = dailyRuns.value.days[day];
  const isNews = known
    ? known.streak < streak || (ended && !known.ended)
    : streak > 0 || line.turns.length > 0;
  if (isNews) dailyRuns.update(({ days }) => ({ days: { ...days, [day]: { streak, ended } } }));
}

/** Where both know a date, this device's run stands. */
export const mergeDailyRuns = (others: DailyResults) =>
  dailyRuns.update(({ days }) => ({ days: { ...others, ...days } }));
