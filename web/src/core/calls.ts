// Calls into a module built from src/wasm, passing text and reading back JSON.

import type { Cause, Line } from '../terms';
import type { GameWasm, StudyWasm, ViewerWasm } from './exports';

/** The core refused its input. The message is English: show `words.cause(error.cause)` instead. */
export class WasmError extends Error {
  constructor(override readonly cause: Cause) {
    super(cause.message);
  }
}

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
type Argument = string | number | boolean | undefined | string[] | Uint8Array | Line;

/** What C takes for one argument: numbers, and bytes that it is given the address of. */
function lower(value: Argument = ''): (number | Uint8Array)[] {
  if (typeof value === 'string') return [new TextEncoder().encode(`${value}\0`)];
  if (typeof value !== 'object') return [Number(value)];
  if (value instanceof Uint8Array) return [value, value.length];
  if (Array.isArray(value)) return lower(value.join(' '));
  return lower([value.rules, value.start, value.turns.join(' ')].join('\0'));
}

function call(exports: WebAssembly.Exports, name: string, values: Argument[]): unknown {
  // Growing the memory detaches older views of it, so take a new one for each use.
  const memory = () => new Uint8Array((exports.memory as WebAssembly.Memory).buffer);
  const lowered = values.flatMap(lower);
  const size = lowered.reduce<number>((sum, v) => sum + (typeof v === 'number' ? 0 : v.length), 0);
  let free = (exports.arguments as WasmFunction)(size);
  if (free === 0) throw new RangeError('out of memory');
  const passed = lowered.map((value) => {
    if (typeof value === 'number') return value;
    memory().set(value, free);
    free += value.length;
    return free - value.length;
  });
  const start = (exports[name] as WasmFunction)(...passed);
  const json = new TextDecoder().decode(memory().subarray(start, memory().indexOf(0, start)));
  const answer: unknown = JSON.parse(json);
  if (answer instanceof Object && 'error' in answer) throw new WasmError(answer.error as Cause);
  // Bytes are answered by where they lie.
  if (answer instanceof Object && 'bytes' in answer)
    return memory().slice(...(answer.bytes as number[]));
  return answer;
}

export async function compile(file: string): Promise<WebAssembly.Module> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Compiling from the stream would need a content type that not every static web server sends.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** A test holds every call's real answers to the types that are claimed here. */
export async function startWasm<Calls extends GameWasm | StudyWasm | ViewerWasm>(
  module: WebAssembly.Module,
  now = () => performance.now(),
): Promise<Calls> {
  // libc's formatting links its file functions in. The core never calls them.
  const unsupported = () => 52;
  const { exports } = await WebAssembly.instantiate(module, {
    platform: { now },
    wasi_snapshot_preview1: { fd_close: unsupported, fd_seek: unsupported, fd_write: unsupported },
  });
  (exports._initialize as WasmFunction)();
  const calls = Object.keys(exports).map((name) => [
    name,
    (...values: Argument[]) => call(exports, name, values),
  ]);
  return Object.fromEntries(calls);
}
