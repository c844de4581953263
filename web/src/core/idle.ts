// Work that nobody is waiting for. It has a worker of its own, so it is never in the adviser's way,
// and goes a stint at a time, with a rest after each, only while the page has nothing else to do.

import { Observable } from '../base/observable';
import { MasterWorker } from './adviser';
import { isBatteryLow, watchBattery } from './battery';
import type { Answers, Task } from './master-messages';
import { adviser } from './study';

/** Waits until the page is idle, and has the worker do one short task. */
export type Stint = <Asked extends Task>(task: Asked) => Promise<Answers[Asked['kind']]>;
export type Chore = (stint: Stint) => Promise<void>;

/** The page is idle this long after it was last touched. */
const QUIET_MS = 2000;
const STIRRINGS = ['pointerdown', 'keydown', 'wheel', 'hashchange'];

/** Work stops at any board, but for one that says so here: no clock or timed search can suffer. */
export const boardAtLeisure = new Observable(false);

/** Only one window has the focus, so a game in another is not disturbed either. */
const isInFront = () => !document.hidden && document.hasFocus();

const isBusy = () =>
  adviser.awaited.value !== undefined ||
  (document.querySelector('.table') !== null && !boardAtLeisure.value);

/** It lasts until the chores are done or the page leaves the front, and leaves nothing running. */
class Shift {
  private readonly ending = new AbortController();
  private readonly worker = new MasterWorker(adviser.module);
  private timer: number | undefined;
  private isQuiet = false;
  private onQuiet = () => {};
  /** Whatever is waited for when the shift ends is rejected. */
  private readonly ended = new Promise<never>((_, reject) => {
    this.ending.signal.addEventListener('abort', reject);
  });

  constructor() {
    const { signal } = this.ending;
    const stir = () => this.wait(QUIET_MS);
    for (const type of STIRRINGS)
      addEventListener(type, stir, { signal, capture: true, passive: true });
    for (const source of [adviser.awaited, boardAtLeisure])
      signal.addEventListener('abort', source.listen(stir));
    this.ended.catch(() => {});
    stir();
  }

  async work(findChore: () => Promise<Chore | undefined>): Promise<void> {
    // Another tab may have done it by the time that this one has the lock.
    const doNext = async () => {
      const chore = await findChore();
      await chore?.((task) => this.stint(task));
      return chore !== undefined;
    };
    const { signal } = this.ending;
    do await this.untilIdle();
    while (await (navigator.locks?.request('fanorona idle', { signal }, doNext) ?? doNext()));
  }

  get isOver(): boolean {
    return this.ending.signal.aborted;
  }

  end(): void {
    clearTimeout(this.timer);
    this.worker.close();
    this.ending.abort();
  }

  private wait(ms: number): void {
    this.isQuiet = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.isQuiet = true;
      this.onQuiet();
    }, ms);
  }

  private async untilIdle(): Promise<void> {
    for (;;) {
      await Promise.race([this.ended, watchBattery()]);
      if (!isBatteryLow() && this.isQuiet && !isBusy()) return;
      await Promise.race([this.ended, new Promise<void>((resolve) => (this.onQuiet = resolve))]);
    }
  }

  private async stint<Asked extends Task>(task: Asked): Promise<Answers[Asked['kind']]> {
    await this.untilIdle();
    const begun = performance.now();
    const answer = await Promise.race([
      this.ended,
      new Promise<Answers[Asked['kind']]>((give, fail) => this.worker.ask(task, give, fail)),
    ]);
    if (this.isQuiet) this.wait(performance.now() - begun);
    return answer;
  }
}

/** Does chores until `findChore` has none. Gives the function that says that there may be more. */
export function workWhenIdle(findChore: () => Promise<Chore | undefined>): () => void {
  let shift: Shift | undefined;
  let mayHaveWork = true;
  function follow() {
    if (!isInFront()) shift?.end();
    else if (mayHaveWork && (!shift || shift.isOver)) void begin();
  }
  async function nextChore() {
    mayHaveWork = false;
    const chore = await findChore();
    mayHaveWork ||= chore !== undefined;
    return chore;
  }
  async function begin() {
    const own = new Shift();
    shift = own;
    await own.work(nextChore).catch(() => {
      // A worker that has failed is not tried again until there is something new to do.
      if (!own.isOver) mayHaveWork = false;
    });
    own.end();
    follow();
  }
  for (const type of ['visibilitychange', 'focus', 'blur']) addEventListener(type, follow);
  follow();
  return () => {
    mayHaveWork = true;
    follow();
  };
}
