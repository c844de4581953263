import { clearNotice, raiseNotice } from '../base/notices';
import { Observable } from '../base/observable';
import type { Advice, Line } from '../terms';
import { isBatteryLow, watchBattery } from './battery';
import { keyOf } from './lines';
import type { Answers, FromMaster, Task, ToMaster } from './master-messages';

type Listener<Asked extends Task> = (answer: Answers[Asked['kind']]) => void;

let spareWorker: Worker | undefined;

/** A worker cannot start while the page is busy drawing, so this starts one before a game opens. */
export function expectGame(): void {
  void watchBattery();
  try {
    spareWorker ??= new Worker(MASTER_WORKER_FILE);
    spareWorker.onerror = () => takeWorker().terminate();
  } catch {
    // The first task will fail likewise, and say so.
  }
}

function takeWorker(): Worker {
  const worker = spareWorker ?? new Worker(MASTER_WORKER_FILE);
  spareWorker = undefined;
  return worker;
}

/** The page's end of a worker that runs the master, and does one task at a time. */
export class MasterWorker {
  private worker: Worker | undefined;
  private latest = 0;

  constructor(readonly module: WebAssembly.Module) {}

  /** Replaces any task under way. Gives the function that stops this one. */
  ask<Asked extends Task>(
    task: Asked,
    listener: Listener<Asked>,
    onFailure: () => void,
  ): () => void {
    const id = ++this.latest;
    const fail = () => {
      this.close();
      onFailure();
    };
    try {
      this.worker ??= takeWorker();
      this.worker.onerror = fail;
      this.worker.onmessage = ({ data }: MessageEvent<FromMaster>) => {
        if (data.id !== this.latest) return;
        if (data.answer === undefined) fail();
        else listener(data.answer as Answers[Asked['kind']]);
      };
      this.post({ id, task });
    } catch {
      fail();
    }
    return () => {
      if (id === this.latest) this.post({ id: ++this.latest });
    };
  }

  /** Frees its memory. The next task starts another. */
  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private post(message: Omit<ToMaster, 'module'>): void {
    this.worker?.postMessage({ ...message, module: this.module } satisfies ToMaster);
  }
}

/** The master for whatever the player is waiting for. */
export class Adviser {
  /** The task that has had no answer yet, if any. */
  readonly awaited = new Observable<Task | undefined>(undefined);
  private readonly worker: MasterWorker;
  /** Work done ahead has its own master, so an opponent neither waits for it nor learns from it. */
  private readonly scout: MasterWorker;
  private prepared: { key: string; answer?: Answers['prepare'] } | undefined;

  constructor(readonly module: WebAssembly.Module) {
    this.worker = new MasterWorker(module);
    this.scout = new MasterWorker(module);
  }

  /** Replaces any task under way. Gives the function that stops this one. */
  ask<Asked extends Task>(task: Asked, listener: Listener<Asked>): () => void {
    return this.askOf(this.worker, task, listener);
  }

  /** As `ask`, but it answers at once if the hint has been worked out ahead. */
  hint(line: Line, listener: (hint: Advice) => void): () => void {
    const answer = this.prepared?.key === keyOf(line) && (this.prepared.answer ?? true);
    if (typeof answer === 'object') {
      listener(answer);
      return () => {};
    }
    // Tables are solved in the worker that lasts, since the device may be unable to keep them.
    return this.askOf(answer ? this.scout : this.worker, { kind: 'hint', line }, listener);
  }

  /**
   * Reads the kept tables ahead of a hint, and works the hint out unless the battery is low. Nobody
   * asked, so nobody is told of a failure.
   */
  prepare(line: Line): void {
    const prepared: typeof this.prepared = { key: keyOf(line) };
    if (this.prepared?.key === prepared.key) return;
    this.prepared = prepared;
    this.scout.ask(
      { kind: 'prepare', line, searches: !isBatteryLow() && !document.hidden },
      (answer) => (prepared.answer = answer),
      () => (prepared.answer = false),
    );
  }

  /** Frees the memory that `prepare` took. */
  stopPreparing(): void {
    this.prepared = undefined;
    this.scout.close();
  }

  private askOf<Asked extends Task>(
    worker: MasterWorker,
    task: Asked,
    listener: Listener<Asked>,
  ): () => void {
    const settle = () => this.awaited.value === task && this.awaited.set(undefined);
    this.awaited.set(task);
    const stop = worker.ask(
      task,
      (answer) => {
        settle();
        clearNotice('noMaster');
        listener(answer);
      },
      () => {
        settle();
        raiseNotice('noMaster');
      },
    );
    return () => {
      settle();
      stop();
    };
  }
}
