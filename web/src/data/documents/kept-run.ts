// The run that is being played has two keys: its wins, and a resume point. They are no document,
// because a resume point that cannot be replaced must be removed. Every order of failure then leaves
// either the present game or no game, never an earlier one that would let a step be taken back.

import { isCount, isFields } from '../../base/checks';
import { clearNotice, raiseNotice } from '../../base/notices';
import { Observable } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import type { GameWasm } from '../../core/exports';
import { localText, parseJson, putLocal, removeLocal, setAside, watchLocal } from '../store/local';

const VERSION = 1;

/** The calls that play a module's run. Both modules have them. */
export type RunWasm = Pick<GameWasm, keyof GameWasm & `run${string}`>;

export interface RunRecords {
  wins: string;
  game: string;
}

/** Keys that hold text which must be neither used nor replaced, and that text. */
const guarded = new Map<string, string>();

const isGuarded = (key: string) => guarded.has(key) && guarded.get(key) === localText(key);

function discard(key: string): void {
  const text = localText(key);
  if (text !== undefined && !isGuarded(key) && !setAside(key)) guarded.set(key, text);
}

function read(key: string): string {
  const text = localText(key);
  if (text === undefined || isGuarded(key)) return '';
  const stored = parseJson(text);
  const { version, record } = isFields(stored) ? stored : { version: 0, record: '' };
  if (version === VERSION && typeof record === 'string' && record) return record;
  if (isCount(version) && version > VERSION) {
    guarded.set(key, text);
    raiseNotice('newer');
  } else discard(key);
  return '';
}

function write(key: string, record: string): boolean {
  if (record) return putLocal(key, JSON.stringify({ version: VERSION, record }));
  removeLocal(key);
  return true;
}

/** `prefix` sets one kind of run's keys apart from another's. */
export const storedRun = (prefix: string): RunRecords => ({
  wins: read(`${prefix}wins`),
  game: read(`${prefix}game`),
});

/** False unless all of it is stored. Wins that are not given stay as they are. */
export function putRun(prefix: string, { wins, game }: { wins?: string; game: string }): boolean {
  if (isGuarded(`${prefix}wins`) || isGuarded(`${prefix}game`)) return false;
  const putWins = () => wins === undefined || write(`${prefix}wins`, wins);
  if (putWins() && write(`${prefix}game`, game)) return true;
  removeLocal(`${prefix}game`);
  // That may have made room for a new win.
  putWins();
  return false;
}

/** The seed of the last run that this tab put in the keys from elsewhere, or '' if it emptied them. */
export const runPut = new Observable('');

/** By prefix, the runs that this tab is playing but could not store, so that their keys mislead. */
export const unkeptRuns = new Map<string, RunRecords>();

export function holdUnkept(prefix: string, records: RunRecords): void {
  unkeptRuns.set(prefix, records);
  raiseNotice('runNotKept');
}

/** Keeps the core's run in its keys. */
export class KeptRun {
  /** The keys' texts as this tab last read or wrote them. */
  private seen: (string | undefined)[] = [];
  /** The same, of its place in `unkeptRuns`. */
  private seenUnkept: RunRecords | undefined;
  private storedWins = '';
  private readonly keys: [wins: string, game: string];

  constructor(
    private readonly wasm: RunWasm,
    private readonly prefix: string,
  ) {
    this.keys = [`${prefix}wins`, `${prefix}game`];
  }

  watch(listener: () => void): void {
    for (const key of this.keys) watchLocal(key, listener);
  }

  /** Whether another tab has played since, or a run has been brought in. */
  isStale(): boolean {
    return (
      unkeptRuns.get(this.prefix) !== this.seenUnkept ||
      this.keys.some((key, i) => localText(key) !== this.seen[i])
    );
  }

  /** Puts the stored run in the core, or one that was imported with no room, if it is whole. */
  follow(): boolean {
    const stored = storedRun(this.prefix);
    const unkept = unkeptRuns.get(this.prefix);
    const imported = unkept === this.seenUnkept ? undefined : unkept;
    this.seenUnkept = unkept;
    const { wins, game } = imported ?? stored;
    if (attempt(() => this.wasm.runRestore(wins, game)) instanceof WasmError) return false;
    if (!imported) unkeptRuns.delete(this.prefix);
    this.storedWins = stored.wins;
    this.noteSeen();
    return true;
  }

  /** Puts as much of the stored run in the core as is sound, and sets the rest aside. */
  load(): boolean {
    const [wins, game] = this.keys;
    if (this.follow()) return true;
    if (!isGuarded(wins)) discard(game);
    if (this.follow()) return true;
    discard(wins);
    return false;
  }

  /** Call before storing another run, so that the two are never mixed. */
  forget(): void {
    if (putRun(this.prefix, { game: '' }) && putRun(this.prefix, { wins: '', game: '' }))
      this.storedWins = '';
  }

  store(): void {
    const wins = this.wasm.runWins();
    const game = this.wasm.runResumePoint();
    if (putRun(this.prefix, wins === this.storedWins ? { game } : { wins, game })) {
      this.storedWins = wins;
      unkeptRuns.delete(this.prefix);
      clearNotice('runNotKept');
    } else holdUnkept(this.prefix, { wins, game });
    this.noteSeen();
  }

  private noteSeen(): void {
    this.seen = this.keys.map(localText);
    this.seenUnkept = unkeptRuns.get(this.prefix);
  }
}
