import type { Fields } from '../../base/checks';
import { clearNotice, raiseNotice } from '../../base/notices';
import { attempt, WasmError } from '../../core/calls';
import type { RunWasm } from '../../core/run-wasm';
import { Slot } from './slot';

interface Stored {
  record: string;
}

const hasRecord = ({ record }: Fields) => typeof record === 'string' && record !== '';

/**
 * Stores the core's run in two slots: its wins, and a resume point. Every order of failure leaves
 * either the present game or no game, never an earlier one that would let a step be taken back.
 */
export class KeptRun {
  private readonly wins: Slot<Stored>;
  private readonly resumePoint: Slot<Stored>;
  /** The slots as this tab last read or wrote them. */
  private seen: (string | undefined)[] = [];
  private storedWins = '';

  /** `prefix` sets one kind of run's slots apart from another's. */
  constructor(
    private readonly wasm: RunWasm,
    prefix: string,
  ) {
    this.wins = new Slot(`${prefix}wins`, hasRecord);
    this.resumePoint = new Slot(`${prefix}game`, hasRecord);
  }

  watch(listener: () => void): void {
    this.wins.watch(listener);
    this.resumePoint.watch(listener);
  }

  /** Whether another tab has played since. */
  isStale(): boolean {
    return this.texts().some((text, i) => text !== this.seen[i]);
  }

  /** Puts the stored run in the core, if it is whole. Leaves the slots as they are. */
  follow(): boolean {
    const wins = this.wins.read()?.record ?? '';
    if (!this.restore(wins, this.resumePoint.read()?.record ?? '')) return false;
    this.storedWins = wins;
    this.seen = this.texts();
    return true;
  }

  /** Puts as much of the stored run in the core as is sound, and sets the rest aside. */
  load(): boolean {
    if (this.follow()) return true;
    if (!this.wins.isGuarded()) this.resumePoint.setAside();
    if (this.follow()) return true;
    this.wins.setAside();
    return false;
  }

  /** Call before storing another run, so that the two are never mixed. */
  forget(): void {
    if (this.isGuarded()) return;
    this.resumePoint.remove();
    this.wins.remove();
    this.storedWins = '';
  }

  store(): void {
    if (this.isGuarded()) raiseNotice('runNotKept');
    else if (this.storeWins() && this.storeResumePoint()) clearNotice('runNotKept');
    else {
      this.resumePoint.remove();
      // That may have made room for a new win.
      this.storeWins();
      raiseNotice('runNotKept');
    }
    this.seen = this.texts();
  }

  private isGuarded(): boolean {
    return this.wins.isGuarded() || this.resumePoint.isGuarded();
  }

  private storeWins(): boolean {
    const record = this.wasm.runWins();
    if (record !== this.storedWins && !this.wins.write({ record })) return false;
    this.storedWins = record;
    return true;
  }

  private storeResumePoint(): boolean {
    return this.resumePoint.write({ record: this.wasm.runResumePoint() });
  }

  private texts(): (string | undefined)[] {
    return [this.wins.text(), this.resumePoint.text()];
  }

  private restore(wins: string, resumePoint: string): boolean {
    return !(attempt(() => this.wasm.runRestore(wins, resumePoint)) instanceof WasmError);
  }
}
