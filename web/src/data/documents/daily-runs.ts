// How far each date's daily run got.
import * as v from 'valibot';
import { isDay } from '../../base/day';
import type { RunView } from '../../terms';
import { Collection } from '../store/collection';
import { COUNT, inherited } from '../store/document';
import { inheritSlot } from '../store/slots';

const RESULT = v.object({ streak: COUNT, ended: v.boolean() });

type Result = v.InferOutput<typeof RESULT>;

const further = (a: Result, b: Result) =>
  (a.streak - b.streak || Number(a.ended) - Number(b.ended)) > 0 ? a : b;

/** A date has one run. If it was played on two devices, the first game lost on either ends it. */
function firstEnded(a: Result, b: Result): Result {
  if (a.ended && b.ended) return a.streak < b.streak ? a : b;
  return a.ended ? a : b.ended ? b : further(a, b);
}

/** By date. */
export const dailyRuns = new Collection<Result>({
  name: 'daily',
  owner: 'player',
  schema: RESULT,
  merge: firstEnded,
  imported: (_, own, brought) => further(own, brought),
});

/** A run counts as played from its first turn. */
export function noteDailyRun(day: string, { streak, phase, continues, line }: RunView): void {
  const result = { streak, ended: phase === 'over' && !continues };
  if (dailyRuns.value.has(day) || streak > 0 || line.turns.length > 0)
    dailyRuns.change(day, (known = result) => (known.ended ? known : firstEnded(known, result)));
}

export const DAY = v.custom<string>(isDay);

export const inheritedDailyRuns = (days: unknown) =>
  Object.entries(v.parse(v.record(DAY, RESULT), days)).map(([day, result]) =>
    inherited(dailyRuns.kind, day, result),
  );

inheritSlot('daily', 1, ({ days }) => [dailyRuns.bringIn(inheritedDailyRuns(days))]);
