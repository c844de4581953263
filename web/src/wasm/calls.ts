/** The core refused its input. The message names the cause. */
export class WasmError extends Error {}

/** Gives the core's refusal, where it would have been thrown. */
export function attempt<Answer>(call: () => Answer): Answer | WasmError {
  try {
    return call();
  } catch (error) {
    if (error instanceof WasmError) return error;
    throw error;
  }
}

type WasmFunction = (...values: number[]) => number;

type Argument = string | number | Uint8Array;
type Exports = WebAssembly.Exports;

export async function instantiate(
  module: WebAssembly.Module,
  host: WebAssembly.ModuleImports,
): Promise<Exports> {
  // libc's formatting links its file functions in. The core never calls them.
  const unsupported = () => 52;
  const { exports } = await WebAssembly.instantiate(module, {
    host,
    wasi_snapshot_preview1: { fd_close: unsupported, fd_seek: unsupported, fd_write: unsupported },
  });
  (exports._initialize as WasmFunction)();
  return exports;
}

/** Calls into a module built from `src/wasm`, passing strings and reading back JSON. */
export class Calls {
  protected constructor(private readonly exports: Exports) {}

  /** Growing the memory detaches older views of it, so take a new one for each use. */
  private bytes(): Uint8Array {
    return new Uint8Array((this.exports.memory as WebAssembly.Memory).buffer);
  }

  private pass(values: Argument[]): number[] {
    const encoded = values.map((value) =>
      typeof value === 'string' ? new TextEncoder().encode(`${value}\0`) : value,
    );
    const size = encoded.reduce<number>(
      (sum, v) => sum + (typeof v === 'number' ? 0 : v.length),
      0,
    );
    let address = (this.exports.arguments as WasmFunction)(size);
    if (address === 0) throw new RangeError('out of memory');
    return encoded.map((value) => {
      if (typeof value === 'number') return value;
      this.bytes().set(value, address);
      address += value.length;
      return address - value.length;
    });
  }

  protected call<Answer>(name: string, ...values: Argument[]): Answer {
    const address = (this.exports[name] as WasmFunction)(...this.pass(values));
    const bytes = this.bytes();
    const json = new TextDecoder().decode(bytes.subarray(address, bytes.indexOf(0, address)));
    const answer: unknown = JSON.parse(json);
    if (answer instanceof Object && 'error' in answer) throw new WasmError(String(answer.error));
    return answer as Answer;
  }
}
