// Carries the runs in progress to and from other devices. The run that is being played stays in
// the keys of kept-run.ts, and its document catches up whenever it is about to travel.
import * as v from 'valibot';
import { Collection } from '../store/collection';
import { COUNT, type Document } from '../store/document';
import { localText, putLocal } from '../store/local';
import { putRun, type RunRecords, runPut, storedRun } from './kept-run';

const RUN = v.object({
  isDaily: v.boolean(),
  streak: COUNT,
  /** There are none once it has been given up for another run. */
  records: v.optional(v.object({ wins: v.string(), game: v.string() })),
});

type Run = v.InferOutput<typeof RUN>;

const tagOf = (record: string, name: string) => record.match(`\\[${name} "(.*)"`)?.[1];
const countIn = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
const stepsIn = (game: string) => countIn(game, /-[a-i]\d/g);
const seedOf = ({ wins, game }: RunRecords) => tagOf(game || wins, 'Seed');
const prefixOf = (isDaily: boolean) => (isDaily ? 'daily-' : '');

/** Numbers that only grow as a run goes on, the weightiest first. */
function reach({ streak, records }: Run): number[] {
  const game = records?.game ?? '';
  const isOver = !['*', '1-0'].includes(tagOf(game, 'Result') ?? '');
  return [streak, !records, isOver, tagOf(game, 'Streak') ?? 0, stepsIn(game)].map(Number);
}

function further(earlier: Run, later: Run): Run {
  const others = reach(later);
  const lead = reach(earlier)
    .map((number, i) => number - (others[i] ?? 0))
    .find(Boolean);
  return (lead ?? 0) > 0 ? earlier : later;
}

/** There is none until its first step. */
function runInPlay(isDaily: boolean) {
  const records = storedRun(prefixOf(isDaily));
  const seed = seedOf(records);
  const run = { isDaily, streak: countIn(records.wins, /\[Seed /g), records };
  return seed && run.streak + stepsIn(records.game) > 0 ? { seed, run } : undefined;
}

/** By seed. */
class Runs extends Collection<Run> {
  override async catchUp(): Promise<void> {
    for (const isDaily of [false, true]) {
      const key = `${prefixOf(isDaily)}carried`;
      const [carried, own] = [localText(key), runInPlay(isDaily)];
      if (carried && carried !== own?.seed)
        this.change(carried, (run) => run && { isDaily, streak: run.streak });
      // Another device may have given up its copy of the run that is being played here.
      if (own && putLocal(key, own.seed))
        this.change(own.seed, (known) => (known?.records ? further(known, own.run) : own.run));
    }
  }

  override inUse() {
    const both = [false, true].flatMap((isDaily) => runInPlay(isDaily) ?? []);
    return new Map(both.map(({ seed, run }) => [seed, run]));
  }

  /** A run that comes in is played on from where it got furthest. It never ousts another. */
  override async bringIn(documents: Document[]): Promise<boolean> {
    await this.catchUp();
    const isStored = await super.bringIn(documents);
    for (const { kind, id } of documents) {
      const run = kind === this.kind.name ? this.value.get(id) : undefined;
      if (!run?.records || seedOf(run.records) !== id) continue;
      if ((runInPlay(run.isDaily)?.seed ?? id) !== id) continue;
      putRun(prefixOf(run.isDaily), run.records);
      putLocal(`${prefixOf(run.isDaily)}carried`, id);
      runPut.set(id);
    }
    await this.catchUp();
    return isStored;
  }
}

export const runs = new Runs({ name: 'run', owner: 'player', schema: RUN, merge: further });

/** Whether a run that came in with wins has to wait, as another is being played here. */
export function isWaiting({ kind, id }: Document): boolean {
  const run = kind === runs.kind.name ? runs.value.get(id) : undefined;
  return !!run?.records && run.streak > 0 && runInPlay(run.isDaily)?.seed !== id;
}
