import { clearNotice, raiseNotice } from '../base/notices';
import { Observable } from '../base/observable';
import type { Line } from '../terms';
import type { Answers, FromMaster, Task, ToMaster } from './master-messages';

/** The page's end of a worker that runs the master, and does one task at a time. */
export class MasterWorker {
  private worker: Worker | undefined;
  private latest = 0;

  constructor(readonly module: WebAssembly.Module) {}

  /** Replaces any task under way. Gives the function that stops this one. */
  ask<Asked extends Task>(
    task: Asked,
    listener: (answer: Answers[Asked['kind']]) => void,
    onFailure: () => void,
  ): () => void {
    const id = ++this.latest;
    const fail = () => {
      this.close();
      onFailure();
    };
    try {
      this.worker ??= new Worker(MASTER_WORKER_FILE);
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

  constructor(readonly module: WebAssembly.Module) {
    this.worker = new MasterWorker(module);
  }

  /** Replaces any task under way. Gives the function that stops this one. */
  ask<Asked extends Task>(
    task: Asked,
    listener: (answer: Answers[Asked['kind']]) => void,
  ): () => void {
    const settle = () => this.awaited.value === task && this.awaited.set(undefined);
    this.awaited.set(task);
    const stop = this.worker.ask(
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

  /** Starts the worker and reads the kept tables ahead of a hint. Nobody asked, so nobody is told. */
  prepare(line: Line): void {
    const ignore = () => {};
    if (!this.awaited.value) this.worker.ask({ kind: 'prepare', line }, ignore, ignore);
  }
}
