// The page's one study module. It is set before any screen of the study is drawn.

import { clearNotice, raiseNotice } from '../base/notices';
import { attempt } from './calls';
import type { StudyWasm } from './exports';
import type { Answers, FromMaster, Task, ToMaster } from './master-messages';

/** The page's end of the master's worker, which does one task at a time. */
class Adviser {
  private worker: Worker | undefined;
  private latest = 0;

  constructor(private readonly module: WebAssembly.Module) {}

  /** Replaces any task under way. Gives the function that stops this one. */
  ask<Asked extends Task>(
    task: Asked,
    listener: (answer: Answers[Asked['kind']]) => void,
  ): () => void {
    const id = ++this.latest;
    try {
      this.worker ??= new Worker(MASTER_WORKER_FILE);
      this.worker.onerror = () => this.fail();
      this.worker.onmessage = ({ data }: MessageEvent<FromMaster>) => {
        if (data.id !== this.latest) return;
        if (data.answer === undefined) return this.fail();
        clearNotice('noMaster');
        listener(data.answer as Answers[Asked['kind']]);
      };
      this.post({ id, task });
    } catch {
      this.fail();
    }
    return () => {
      if (id === this.latest) this.post({ id: ++this.latest });
    };
  }

  private post(message: Omit<ToMaster, 'module'>): void {
    this.worker?.postMessage({ ...message, module: this.module } satisfies ToMaster);
  }

  private fail(): void {
    this.worker?.terminate();
    this.worker = undefined;
    raiseNotice('noMaster');
  }
}

export let studyWasm: StudyWasm;
export let adviser: Adviser;

export function setStudy(started: StudyWasm, module: WebAssembly.Module): void {
  studyWasm = started;
  adviser = new Adviser(module);
}

/** Its line and result, or why the core refuses it. */
export const readGame = ({ record }: { record: string }) =>
  attempt(() => studyWasm.readGame(new TextEncoder().encode(record), 'traditional', 0));
