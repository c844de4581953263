// The runs that have been saved under a name. A run has one entry, known by its seed.
import * as v from 'valibot';
import type { Fields } from '../../base/checks';
import { derived } from '../../base/observable';
import { Collection } from '../store/collection';
import { COUNT, inherited } from '../store/document';
import { inheritSlot } from '../store/slots';
import { DAY } from './daily-runs';

const SAVED_RUN = v.object({
  seed: v.string(),
  name: v.string(),
  streak: COUNT,
  /** When it last grew, in ISO 8601. */
  date: v.custom<string>((date) => typeof date === 'string' && !Number.isNaN(Date.parse(date))),
  /** The date of a daily run. */
  daily: v.optional(DAY),
  record: v.string(),
  /** Its entry in the shared Hall of Fame, as that was when it was sent. */
  shared: v.optional(
    v.object({
      id: COUNT,
      rank: COUNT,
      name: v.string(),
      streak: COUNT,
      date: v.optional(v.string()),
      held: v.optional(v.boolean()),
      /** The id of the lasting player whose entry it is. */
      player: v.optional(v.string()),
    }),
  ),
  /** That entry has since been taken out. */
  removed: v.optional(v.boolean()),
  /** The server would not give that entry to the player, so it is not claimed again. */
  staysGuest: v.optional(v.boolean()),
  /** Why the shared Hall of Fame would not take it. */
  refusal: v.optional(v.object({ code: v.optional(v.string()), message: v.string() })),
});

export type SavedRun = v.InferOutput<typeof SAVED_RUN>;

export const savedRuns = new Collection<SavedRun>({
  name: 'hall',
  owner: 'player',
  schema: SAVED_RUN,
  merge: (earlier, later) => ({
    ...(earlier.streak > later.streak ? earlier : later),
    shared: later.shared ?? earlier.shared,
  }),
});

/** Longest first, then earliest. */
export const deviceHall = derived([savedRuns], () =>
  [...savedRuns.value.values()].sort((a, b) => b.streak - a.streak || a.date.localeCompare(b.date)),
);

/** Adds a run, or lengthens it under its first name. False if it could not be stored. */
export function saveOnDevice(run: SavedRun): boolean {
  // A browser may evict a site's storage unless asked not to. Firefox puts the question to the
  // player, so it waits for something that they have chosen to keep. Plain HTTP has no way to ask.
  navigator.storage?.persist().catch(() => {});
  return savedRuns.change(run.seed, (known) =>
    known && known.streak >= run.streak
      ? known
      : { ...run, name: known?.name ?? run.name, shared: known?.shared },
  );
}

export const noteSharing = (seed: string, news: Partial<SavedRun>) =>
  void savedRuns.change(seed, (run) => run && { ...run, ...news });

/** Its place among the runs of its own kind. */
export const rankOnDevice = (run: SavedRun) =>
  deviceHall.value.filter(({ daily }) => !daily === !run.daily).indexOf(run) + 1;

/** Version 1 kept only a refusal's English message, and took a proxy's status for a refusal. */
const withCodedRefusal = ({ refusal: message, ...run }: Fields) =>
  message === undefined || /^HTTP \d+$/.test(String(message))
    ? run
    : { ...run, refusal: { message } };

inheritSlot('hall', 2, ({ runs }, version) => {
  const coded = version === 1 && Array.isArray(runs) ? runs.map(withCodedRefusal) : runs;
  const sound = v.parse(v.array(SAVED_RUN), coded);
  return [savedRuns.bringIn(sound.map((run) => inherited(savedRuns.kind, run.seed, run)))];
});
