import { isCount, isFields } from '../../base/checks';
import { isDay } from '../../base/day';
import type { HallRefusal } from '../../terms/types';
import { Kept } from './kept';
import { Slot, type Upgrade } from './slot';

/** A run in this device's Hall of Fame. A run has one entry, known by its seed. */
export interface SavedRun {
  seed: string;
  name: string;
  streak: number;
  /** When it last grew, in ISO 8601. */
  date: string;
  /** The date of a daily run. */
  daily?: string;
  record: string;
  /** Its entry in the shared Hall of Fame, as that was when it was sent. */
  shared?: {
    id: number;
    rank: number;
    name: string;
    streak: number;
    date?: string;
    held?: boolean;
  };
  /** That entry has since been taken out. */
  removed?: boolean;
  /** Why the shared Hall of Fame would not take it. */
  refusal?: HallRefusal;
}

function isShared(entry: unknown): boolean {
  return (
    isFields(entry) &&
    [entry.id, entry.rank, entry.streak].every(isCount) &&
    typeof entry.name === 'string'
  );
}

function isSavedRun(run: unknown): boolean {
  return (
    isFields(run) &&
    [run.seed, run.name, run.record, run.date].every((text) => typeof text === 'string') &&
    isCount(run.streak) &&
    (run.daily === undefined || isDay(run.daily)) &&
    (run.shared === undefined || isShared(run.shared)) &&
    (run.refusal === undefined ||
      (isFields(run.refusal) && typeof run.refusal.message === 'string')) &&
    !Number.isNaN(Date.parse(String(run.date)))
  );
}

/** Version 1 kept only a refusal's English message, and took a proxy's status for a refusal. */
const withCodedRefusals: Upgrade = ({ runs }) => ({
  runs:
    Array.isArray(runs) &&
    runs.map((run: unknown) =>
      isFields(run) && run.refusal !== undefined
        ? {
            ...run,
            refusal: /^HTTP \d+$/.test(String(run.refusal)) ? undefined : { message: run.refusal },
          }
        : run,
    ),
});

/** Longest first, then earliest. */
export const deviceHall = new Kept<{ runs: SavedRun[] }>(
  new Slot('hall', ({ runs }) => Array.isArray(runs) && runs.every(isSavedRun), [
    withCodedRefusals,
  ]),
  { runs: [] },
);

/** Adds a run, or lengthens it under its first name. False if it could not be stored. */
export function saveOnDevice(run: SavedRun): boolean {
  // A browser may evict a site's storage unless asked not to. Firefox puts the question to the
  // player, so it waits for something that they have chosen to keep. Plain HTTP has no way to ask.
  navigator.storage?.persist().catch(() => {});
  return deviceHall.update(({ runs }) => {
    const known = runs.find(({ seed }) => seed === run.seed);
    if (known && known.streak >= run.streak) return { runs };
    const saved = [
      ...runs.filter((other) => other !== known),
      { ...run, name: known?.name ?? run.name, shared: known?.shared },
    ];
    return { runs: saved.sort((a, b) => b.streak - a.streak || a.date.localeCompare(b.date)) };
  });
}

export function noteSharing(
  seed: string,
  news: Partial<Pick<SavedRun, 'name' | 'shared' | 'removed' | 'refusal'>>,
): void {
  deviceHall.update(({ runs }) => ({
    runs: runs.map((run) => (run.seed === seed ? { ...run, ...news } : run)),
  }));
}

/** Its place among the runs of its own kind. */
export const rankOnDevice = (run: SavedRun) =>
  deviceHall.value.runs.filter(({ daily }) => !daily === !run.daily).indexOf(run) + 1;
