import type {
  Capture,
  Geometry,
  Level,
  Point,
  Question,
  Refusal,
  Replay,
  Reply,
  RunView,
  Survey,
} from './types';

/** The core refused its input. The message names the cause. */
export class CoreError extends Error {}

type CoreFunction = (...values: number[]) => number;

/** The game's C core, compiled to WebAssembly. It holds every rule, and the page's one run. */
export class Core {
  private constructor(private readonly exports: WebAssembly.Exports) {}

  static async start(module: WebAssembly.Module, now = () => performance.now()): Promise<Core> {
    // libc's formatting links its file functions in. The core never calls them.
    const unsupported = () => 52;
    const { exports } = await WebAssembly.instantiate(module, {
      host: { now },
      wasi_snapshot_preview1: {
        fd_close: unsupported,
        fd_seek: unsupported,
        fd_write: unsupported,
      },
    });
    (exports._initialize as CoreFunction)();
    return new Core(exports);
  }

  geometry = (rules: string) => this.call<Geometry>('geometry', rules);
  /** A position and its legal turns. An empty position is the start. */
  survey = (rules: string, position: string) => this.call<Survey>('survey', rules, position);
  perft = (rules: string, position: string, depth: number) =>
    this.call<number>('perft', rules, position, depth);
  replay = (record: string, game: number) => this.call<Replay>('replay', record, game);
  /** For each game of a record, the clocks just before its cut steps. */
  cutsByGame = (record: string) => this.call<number[][]>('cutsByGame', record);

  opponentTurn = ({ position, streak, seed }: Question) =>
    this.call<Reply>('opponentTurn', position, streak, seed);
  opponentScores = (position: string, streak: number) =>
    this.call<Record<string, number>>('opponentScores', position, streak);
  opponentLevel = (streak: number) => this.call<Level>('opponentLevel', streak);

  runStart = (seed: string) => this.call<null>('runStart', seed);
  runRestore = (wins: string, resumePoint: string) =>
    this.call<null>('runRestore', wins, resumePoint);
  runView = () => this.call<RunView>('runView');
  runWins = () => this.call<string>('runWins');
  runResumePoint = () => this.call<string>('runResumePoint');
  runRecord = () => this.call<string>('runRecord');
  runStoneRefusal = (point: Point) => this.call<Refusal | null>('runStoneRefusal', point);
  runStep = (from: Point, to: Point) => this.call<Refusal | null>('runStep', from, to);
  runChoose = (capture: Capture) => this.call<boolean>('runChoose', capture);
  runCancelChoice = () => this.call<boolean>('runCancelChoice');
  runEndTurn = () => this.call<boolean>('runEndTurn');
  runNextGame = () => this.call<boolean>('runNextGame');
  runReply = ({ position, streak, seed }: Question, { turn, cuts }: Reply) =>
    this.call<boolean>('runReply', position, streak, seed, turn, cuts);

  /** Growing the memory detaches older views of it, so take a new one for each use. */
  private bytes(): Uint8Array {
    return new Uint8Array((this.exports.memory as WebAssembly.Memory).buffer);
  }

  private pass(values: (string | number)[]): number[] {
    const encoded = values.map((value) =>
      typeof value === 'string' ? new TextEncoder().encode(`${value}\0`) : value,
    );
    const size = encoded.reduce<number>(
      (sum, v) => sum + (typeof v === 'number' ? 0 : v.length),
      0,
    );
    let address = (this.exports.arguments as CoreFunction)(size);
    if (address === 0) throw new RangeError('out of memory');
    return encoded.map((value) => {
      if (typeof value === 'number') return value;
      this.bytes().set(value, address);
      address += value.length;
      return address - value.length;
    });
  }

  private call<Answer>(name: string, ...values: (string | number)[]): Answer {
    const address = (this.exports[name] as CoreFunction)(...this.pass(values));
    const bytes = this.bytes();
    const json = new TextDecoder().decode(bytes.subarray(address, bytes.indexOf(0, address)));
    const answer: unknown = JSON.parse(json);
    if (answer instanceof Object && 'error' in answer) throw new CoreError(String(answer.error));
    return answer as Answer;
  }
}
