import { Kept } from './kept';
import { isCount, isFields, Slot } from './slot';

/** A run in this device's Hall of Fame. A run has one entry, known by its seed. */
export interface SavedRun {
  seed: string;
  name: string;
  streak: number;
  /** When it last grew, in ISO 8601. */
  date: string;
  record: string;
}

function isSavedRun(run: unknown): boolean {
  return (
    isFields(run) &&
    [run.seed, run.name, run.record, run.date].every((text) => typeof text === 'string') &&
    isCount(run.streak) &&
    !Number.isNaN(Date.parse(String(run.date)))
  );
}

/** Longest first, then earliest. */
export const deviceHall = new Kept<{ runs: SavedRun[] }>(
  new Slot('hall', ({ runs }) => Array.isArray(runs) && runs.every(isSavedRun)),
  { runs: [] },
);

/** Adds a run, or lengthens it under its first name. False if it could not be stored. */
export function saveOnDevice(run: SavedRun): boolean {
  return deviceHall.update(({ runs }) => {
    const known = runs.find(({ seed }) => seed === run.seed);
    if (known && known.streak >= run.streak) return { runs };
    const saved = [
      ...runs.filter((other) => other !== known),
      { ...run, name: known?.name ?? run.name },
    ];
    return { runs: saved.sort((a, b) => b.streak - a.streak || a.date.localeCompare(b.date)) };
  });
}

export function removeFromDevice(seed: string): void {
  deviceHall.update(({ runs }) => ({ runs: runs.filter((run) => run.seed !== seed) }));
}
