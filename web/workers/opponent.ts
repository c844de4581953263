// Computes the streak opponent's turns, off the page's thread.
import { Core } from '../src/core/core';
import type { FromWorker, ToWorker } from '../src/core/worker-messages';

let core: Promise<Core> | undefined;

self.onmessage = async ({ data: { id, module, question } }: MessageEvent<ToWorker>) => {
  const answer: FromWorker = { id };
  try {
    core ??= Core.start(module);
    answer.reply = (await core).opponentTurn(question);
  } finally {
    self.postMessage(answer);
  }
};
