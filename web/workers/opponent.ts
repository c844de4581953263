// Computes the streak opponent's turns, off the page's thread.

import { startWasm } from '../src/core/calls';
import type { GameWasm } from '../src/core/exports';
import type { FromWorker, ToWorker } from '../src/core/worker-messages';

let gameWasm: Promise<GameWasm> | undefined;

self.onmessage = async ({ data: { id, module, question } }: MessageEvent<ToWorker>) => {
  const answer: FromWorker = { id };
  try {
    gameWasm ??= startWasm<GameWasm>(module);
    answer.reply = (await gameWasm).opponentTurn(question.position, question.streak, question.seed);
  } finally {
    self.postMessage(answer);
  }
};
