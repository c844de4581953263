// Carries the runs in progress to and from other devices. The run that is being played stays in
// the keys of kept-run.ts, and its documents catch up whenever they are about to travel.
import * as v from 'valibot';
import { today } from '../../base/day';
import { clearNotice, raiseNotice } from '../../base/notices';
import { randomId } from '../store/collection';
import { COUNT, type Document, edited } from '../store/document';
import { LargeCollection } from '../store/large-collection';
import { localText, putLocal, removeLocal } from '../store/local';
import { dailyRuns } from './daily-runs';
import { games, tagInRecord } from './games';
import { holdUnkept, putRun, type RunRecords, runPut, storedRun, unkeptRuns } from './kept-run';
import { idOfGameInRun } from './run-games';
import { isLoss, isWin, runResults } from './run-results';

const RUN = v.object({
  isDaily: v.boolean(),
  streak: COUNT,
  /**
   * There are none once it has been given up for another run. The wins are empty if they are among
   * the run's results.
   */
  records: v.optional(v.object({ wins: v.string(), game: v.string() })),
});

type Run = v.InferOutput<typeof RUN>;

/** A run with all that it takes to play on. */
interface WholeRun extends Run {
  seed: string;
  records: RunRecords;
}

const NO_RECORDS = { wins: '', game: '' };

const prefixOf = (isDaily: boolean) => (isDaily ? 'daily-' : '');
const carriedKey = (isDaily: boolean) => `${prefixOf(isDaily)}carried`;
/** For the ordinary run and the daily one, if its keys can be believed: whether it is daily. */
const keptSorts = () => [false, true].filter((isDaily) => !unkeptRuns.has(prefixOf(isDaily)));
const gamesIn = (wins: string) => (wins ? wins.split(/(?=\[Variant )/) : []);
const runTag = ({ wins, game }: RunRecords, name: string) => tagInRecord(game || wins, name);

/** A step that still awaits its choice of capture can be cancelled, so it has not been played. */
const asPlayed = (game = '') => game.replace(/\[Choice .*\n/, '');
const stepsIn = (game?: string) => asPlayed(game).match(/-[a-i]\d/g)?.length ?? 0;
const isOver = ({ records }: Run) => !records?.game || isLoss(records.game);

/** Numbers that only grow as a run goes on, the weightiest first. */
function reach(run: Run): number[] {
  const { streak, records } = run;
  const game = records?.game ?? '';
  const [number, chain] = [tagInRecord(game, 'Streak'), tagInRecord(game, 'Chain')];
  return [streak, !records, isOver(run), number ?? 0, stepsIn(game), !chain].map(Number);
}

/** Every device must choose the same of two that have got as far, or each would resend its own. */
function further(one: Run, other: Run): Run {
  const others = reach(other);
  const lead = reach(one)
    .map((number, i) => number - (others[i] ?? 0))
    .find(Boolean);
  if (lead) return lead > 0 ? one : other;
  return asPlayed(one.records?.game) >= asPlayed(other.records?.game) ? one : other;
}

/** There is none until its first step. */
function runInPlay(isDaily: boolean): WholeRun | undefined {
  const prefix = prefixOf(isDaily);
  const records = unkeptRuns.get(prefix) ?? storedRun(prefix);
  const seed = runTag(records, 'Seed');
  const streak = gamesIn(records.wins).length;
  return seed && streak + stepsIn(records.game) > 0
    ? { seed, isDaily, streak, records }
    : undefined;
}

/** With no room for all of it, the run waits among the documents. Half of it would count as ended. */
function play({ seed, isDaily, records }: WholeRun): void {
  removeLocal(carriedKey(isDaily));
  if (putRun(prefixOf(isDaily), records)) putLocal(carriedKey(isDaily), seed);
  else putRun(prefixOf(isDaily), NO_RECORDS);
  runPut.set(seed);
}

function sayEnded(own: WholeRun): void {
  if (isOver(own)) return;
  clearNotice('runEnded');
  raiseNotice('runEnded');
}

/** A day's result merges to the lower of two endings, even if that loss turns out not to count. */
function mendDay(seed: string): void {
  const day = tagInRecord(runResults.of(seed, 0) ?? '', 'Daily') ?? '';
  const noted = dailyRuns.value.get(day);
  if (!noted?.ended || !runResults.hasVoidLoss(seed, noted.streak)) return;
  let { streak } = noted;
  while (isWin(runResults.of(seed, streak))) streak++;
  dailyRuns.change(day, () => ({ streak, ended: runResults.of(seed, streak) !== undefined }));
}

/** By seed. */
class Runs extends LargeCollection<Run> {
  override async catchUp(): Promise<void> {
    await Promise.all([this.ready, runResults.ready, games.ready]);
    this.noteKeys();
  }

  override inUse() {
    const both = [false, true].flatMap((isDaily) => runInPlay(isDaily) ?? []);
    return new Map(both.map((run) => [run.seed, run]));
  }

  /** A run that comes in is played on from where it got furthest. It never ousts another. */
  override async bringIn(documents: Document[]): Promise<boolean> {
    await this.catchUp();
    const isStored = await super.bringIn(documents);
    // The player may have played while they were being stored.
    this.noteKeys();
    const seeds = new Set(documents.flatMap(({ kind, id }) => (kind === this.kind.name ? id : [])));
    for (const isDaily of keptSorts()) {
      const own = runInPlay(isDaily);
      if (own && seeds.has(own.seed)) this.advance(own);
      const [best] = own ? [] : this.others(isDaily).filter(({ seed }) => seeds.has(seed));
      if (best) play(best);
    }
    return isStored;
  }

  /** A run that could not be stored goes into the file alone. Stored here, it would outlive later steps. */
  override toExport(): Document[] {
    const all = new Map(super.toExport().map((document) => [document.id, document]));
    for (const { seed, ...own } of this.inUse().values()) {
      if (!unkeptRuns.has(prefixOf(own.isDaily))) continue;
      const body = further(own, this.value.get(seed) ?? own);
      all.set(seed, edited(this.kind, seed, this.documents.get(seed), randomId(), body));
    }
    return [...all.values()];
  }

  /** An imported run is played on even if storage refuses it, as the file is then all that keeps it. */
  override async import(documents: Document[]): Promise<boolean> {
    const isStored = await this.bringIn(documents);
    const isBrought = ({ seed }: WholeRun) => documents.some(({ id }) => id === seed);
    for (const isDaily of [false, true]) {
      const own = runInPlay(isDaily);
      const run = own ? this.whole(own.seed) : this.others(isDaily).find(isBrought);
      if (!run || !isBrought(run) || (own && further(own, run) === own)) continue;
      holdUnkept(prefixOf(isDaily), run.records);
      runPut.set(run.seed);
    }
    return isStored;
  }

  /**
   * Between one player's devices, a run that has ended on one ends on all, and a run with no wins gives
   * way to one that has some. Two runs that both have wins both go on.
   */
  followSync(): void {
    this.noteKeys();
    for (const [seed, { isDaily }] of this.value) if (isDaily) mendDay(seed);
    for (const isDaily of keptSorts()) {
      const before = runInPlay(isDaily);
      if (before) this.followEnd(before);
      const own = runInPlay(isDaily);
      const [best] = this.waiting(isDaily);
      const hasEnded = before && !own;
      if (!best || own?.streak || !(best.streak > 0 || hasEnded)) continue;
      if (own) this.noteGivenUp(own.seed);
      play(best);
    }
  }

  /** The runs that are under way on other devices, the longest first. */
  waiting(isDaily: boolean): WholeRun[] {
    const isCurrent = (run: WholeRun) =>
      !isDaily || (runTag(run.records, 'Daily') === today() && !this.isDayOver(run));
    return this.others(isDaily).filter((run) => !isOver(run) && isCurrent(run));
  }

  /** Plays on with a run that was waiting. The one that was in play waits in its turn. */
  takeUp(seed: string): void {
    this.noteKeys();
    const run = this.whole(seed);
    if (run) play(run);
  }

  private followEnd(before: WholeRun): void {
    this.advance(before);
    const own = runInPlay(before.isDaily);
    if (!own || !(this.isGivenUp(own.seed) || (!isOver(own) && this.isDayOver(own)))) return;
    putRun(prefixOf(own.isDaily), NO_RECORDS);
    runPut.set('');
    sayEnded(own);
  }

  private isGivenUp(seed: string): boolean {
    return this.value.has(seed) && !this.value.get(seed)?.records;
  }

  private isDayOver({ records }: WholeRun): boolean {
    return dailyRuns.value.get(runTag(records, 'Daily') ?? '')?.ended ?? false;
  }

  private advance(own: WholeRun): void {
    const run = this.whole(own.seed);
    if (!run) return;
    if (run.streak !== own.streak || asPlayed(run.records.game) !== asPlayed(own.records.game))
      play(run);
    if (isOver(run)) sayEnded(own);
  }

  /** Those that can be played on come first, and then the longest. */
  private others(isDaily: boolean): WholeRun[] {
    const own = runInPlay(isDaily)?.seed;
    return [...this.value]
      .flatMap(([seed, run]) => (seed !== own && run.isDaily === isDaily && this.whole(seed)) || [])
      .sort((a, b) => Number(isOver(a)) - Number(isOver(b)) || b.streak - a.streak);
  }

  /** It goes as far as its first loss. There is none if it was given up, or a win has yet to come. */
  private whole(seed: string): WholeRun | undefined {
    const run = this.value.get(seed);
    if (!run?.records) return undefined;
    const carried = gamesIn(run.records.wins);
    let { game } = run.records;
    const wins: string[] = [];
    for (let number = 0; number <= run.streak; number++) {
      const result = runResults.of(seed, number) ?? carried[number];
      if (result && isLoss(result)) {
        game = result;
        break;
      }
      if (number === run.streak) break;
      if (!result) return undefined;
      wins.push(`${result.trimEnd()}\n`);
    }
    const records = { wins: wins.join('\n'), game };
    const isOwn = runTag(records, 'Seed') === seed;
    return isOwn ? { seed, isDaily: run.isDaily, streak: wins.length, records } : undefined;
  }

  /** Brings the documents up to date with what has been played here. */
  private noteKeys(): void {
    for (const isDaily of keptSorts()) {
      const key = carriedKey(isDaily);
      const [carried, own] = [localText(key), runInPlay(isDaily)];
      if (carried && carried !== own?.seed) {
        this.noteGivenUp(carried);
        removeLocal(key);
      }
      if (own && (carried === own.seed || putLocal(key, own.seed))) this.notePlayed(own);
    }
    // A daily run's wins stay, as they settle its day's result.
    runResults.dropWins((seed) => this.isGivenUp(seed) && !this.value.get(seed)?.isDaily);
  }

  private notePlayed({ seed, isDaily, streak, records: { wins, game } }: WholeRun): void {
    const own = { isDaily, streak, records: { wins: '', game } };
    this.change(seed, (known = own) => further(known, own));
    if (!this.value.get(seed)?.records) return;
    for (const [number, win] of gamesIn(wins).entries()) runResults.note(seed, number, win);
    if (isLoss(game)) runResults.note(seed, streak, game);
  }

  /** The keys hold another run by now. Only History knows how far this one got, and how it ended. */
  private noteGivenUp(seed: string): void {
    const run = this.value.get(seed);
    if (!run) return;
    const recordOf = (number: number) => games.value.get(idOfGameInRun(seed, number))?.record ?? '';
    let { streak } = run;
    while (isWin(recordOf(streak))) streak++;
    if (isLoss(recordOf(streak))) runResults.note(seed, streak, recordOf(streak));
    this.change(seed, () => ({ isDaily: run.isDaily, streak }));
  }
}

export const runs = new Runs({
  name: 'run',
  owner: 'player',
  schema: RUN,
  merge: further,
  // A file in which the run was given up does not end it here.
  imported: (merged, own) => (merged.records ? merged : own),
  isUnderWay: (run) => !isOver(run),
});

/** Whether a run that came in with wins has to wait, as another is being played here. */
export function isWaiting({ kind, id }: Document): boolean {
  const run = kind === runs.kind.name ? runs.value.get(id) : undefined;
  return !!run?.records && run.streak > 0 && runInPlay(run.isDaily)?.seed !== id;
}
