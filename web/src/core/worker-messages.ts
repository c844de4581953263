import type { Question, Reply } from '../terms';

export interface ToWorker {
  id: number;
  module: WebAssembly.Module;
  question: Question;
}

/** No reply means that the worker could not run the core. */
export interface FromWorker {
  id: number;
  reply?: Reply;
}
