import { Observable } from '../../base/observable';
import type { Slot } from './slot';

/** A value that is stored if it can be, shared with other tabs, and usable either way. */
export class Kept<Value extends object> extends Observable<Value> {
  /** Changes that could not be stored yet. They are applied again over whatever is read. */
  private unstored: ((value: Value) => Value)[] = [];

  constructor(
    readonly slot: Slot<Value>,
    private readonly initial: Value,
  ) {
    super(slot.read() ?? initial);
    slot.watch(() => this.set(this.latest()));
  }

  /** False if the change lasts only as long as this page. */
  update(change: (value: Value) => Value): boolean {
    this.unstored.push(change);
    const value = this.latest();
    const stored = this.slot.write(value);
    if (stored) this.unstored = [];
    this.set(value);
    return stored;
  }

  private latest(): Value {
    return this.unstored.reduce((value, change) => change(value), this.slot.read() ?? this.initial);
  }
}
