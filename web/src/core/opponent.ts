import { raiseNotice } from '../base/notices';
import type { Question, Reply } from '../terms';
import type { GameWasm } from './exports';
import type { FromWorker, ToWorker } from './worker-messages';

/** Far longer than any turn takes. A worker that is silent for this long is taken for dead. */
const PATIENCE_MS = 15_000;

function untilVisible(): Promise<void> {
  return new Promise((resolve) => {
    if (!document.hidden) resolve();
    else document.addEventListener('visibilitychange', () => resolve(), { once: true });
  });
}

/** Asks a worker for the opponent's turns. Without one, the page's own core gives the same. */
export class Opponent {
  private worker: Worker | undefined;
  private readonly waiting = new Map<number, (reply?: Reply) => void>();
  private asked = 0;
  private timesHidden = 0;

  constructor(
    private readonly gameWasm: GameWasm,
    private readonly module: WebAssembly.Module,
  ) {
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.timesHidden++;
    });
    try {
      this.worker = new Worker(WORKER_FILE);
      this.worker.onerror = () => this.giveUpWorker();
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
        data.reply ? this.waiting.get(data.id)?.(data.reply) : this.giveUpWorker();
    } catch {
      this.giveUpWorker();
    }
  }

  async reply(question: Question): Promise<Reply> {
    for (;;) {
      await untilVisible();
      const timesHidden = this.timesHidden;
      const { position, streak, seed } = question;
      const reply =
        (await this.askWorker(question)) ?? this.gameWasm.opponentTurn(position, streak, seed);
      // Browsers slow a hidden page down. That time must not cut a step short.
      if (!reply.cuts || timesHidden === this.timesHidden) return reply;
    }
  }

  private askWorker(question: Question): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      const id = this.asked++;
      const timer = setTimeout(() => this.giveUpWorker(), PATIENCE_MS);
      const settle = (reply?: Reply) => {
        clearTimeout(timer);
        this.waiting.delete(id);
        resolve(reply);
      };
      this.waiting.set(id, settle);
      try {
        if (!this.worker) settle();
        this.worker?.postMessage({ id, module: this.module, question } satisfies ToWorker);
      } catch {
        this.giveUpWorker();
      }
    });
  }

  private giveUpWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const settle of this.waiting.values()) settle();
    raiseNotice('noWorker');
  }
}
