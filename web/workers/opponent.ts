// Computes the streak opponent's turns, off the page's thread.
import { GameWasm } from '../src/wasm/game-wasm';
import type { FromWorker, ToWorker } from '../src/wasm/worker-messages';

let gameWasm: Promise<GameWasm> | undefined;

self.onmessage = async ({ data: { id, module, question } }: MessageEvent<ToWorker>) => {
  const answer: FromWorker = { id };
  try {
    gameWasm ??= GameWasm.start(module);
    answer.reply = (await gameWasm).opponentTurn(question);
  } finally {
    self.postMessage(answer);
  }
};
