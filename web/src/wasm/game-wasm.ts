import { Calls, instantiate } from './calls';
import type {
  Capture,
  Geometry,
  Point,
  Question,
  Refusal,
  Replay,
  Reply,
  RunView,
  Strength,
  Survey,
} from './types';

/** The game's C core, compiled to WebAssembly. It holds every rule, and the page's one run. */
export class GameWasm extends Calls {
  static async start(module: WebAssembly.Module, now = () => performance.now()): Promise<GameWasm> {
    return new GameWasm(await instantiate(module, { now }));
  }

  geometry = (rules: string) => this.call<Geometry>('geometry', rules);
  /** A position and its legal turns. An empty position is the start. */
  survey = (rules: string, position: string) => this.call<Survey>('survey', rules, position);
  replay = (record: string, game: number) => this.call<Replay>('replay', record, game);
  /** For each game of a record, the clocks just before its cut steps. */
  cutsByGame = (record: string) => this.call<number[][]>('cutsByGame', record);

  opponentTurn = ({ position, streak, seed }: Question) =>
    this.call<Reply>('opponentTurn', position, streak, seed);
  opponentScores = (position: string, streak: number) =>
    this.call<Record<string, number>>('opponentScores', position, streak);
  opponentStrength = (streak: number) => this.call<Strength>('opponentStrength', streak);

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
}
