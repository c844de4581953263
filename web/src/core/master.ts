import { Calls, instantiate } from './calls';

/** The full-strength engine, compiled to WebAssembly. Its calls block, so they belong in a worker. */
export class Master extends Calls {
  static async start(module: WebAssembly.Module): Promise<Master> {
    return new Master(await instantiate(module, { now: () => performance.now() }));
  }

  bench = (depth: number) => this.call<{ nodes: number; milliseconds: number }>('bench', depth);
}
