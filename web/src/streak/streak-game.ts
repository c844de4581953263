import { pause, timeToFollow } from '../board/pace';
import type { SavedRun } from '../storage/device-hall';
import { noteFinished } from '../storage/history';
import { KeptRun } from '../storage/kept-run';
import { noteStreak } from '../storage/profile';
import { Observable } from '../ui/observable';
import { soundOfResult, soundOfStep } from '../ui/sound';
import type { GameWasm } from '../wasm/game-wasm';
import type { Capture, Point, Refusal, RunView, Step } from '../wasm/types';
import type { Opponent } from './opponent';

/** Another tab's writes arrive one by one. Waiting this long lets a set of them finish. */
const SETTLE_MS = 60;

export interface Shown {
  /** What is on screen, which lags behind the stored run while steps are played out. */
  run: RunView;
  /** The step to animate. */
  motion?: Step;
  /** A step is still being shown, so the result card and the player's next turn must wait. */
  busy?: boolean;
  selected?: Point;
  refusal?: Refusal;
}

function newRunSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Passes the player's input to the core's run, stores each change, and only then shows it. */
export class StreakGame {
  readonly shown: Observable<Shown>;
  private readonly kept: KeptRun;
  /** Goes up with every change, so that replies and animations begun before it are dropped. */
  private revision = 0;

  constructor(
    private readonly gameWasm: GameWasm,
    private readonly opponent: Opponent,
  ) {
    this.kept = new KeptRun(gameWasm);
    this.load();
    this.shown = new Observable<Shown>({ run: gameWasm.runView() });
    this.present();
    this.kept.watch(() => setTimeout(() => this.followOtherTab(), SETTLE_MS));
    addEventListener('pageshow', () => this.followOtherTab());
  }

  /** A tap or a key press on a point. */
  touch(point: Point): void {
    const { run, selected } = this.shown.value;
    if (run.choice) this.touchDuringChoice(point);
    else if (selected && point !== selected && !this.isOccupied(point)) this.step(selected, point);
    else this.select(point);
  }

  select(point: Point): void {
    if (!this.awaitsStep()) return;
    const refusal = this.gameWasm.runStoneRefusal(point) ?? undefined;
    const { run, selected } = this.shown.value;
    this.amend({ refusal, selected: run.inChain ? selected : refusal ? undefined : point });
  }

  /** `way` settles a step that can capture both ways. */
  step(from: Point, to: Point, way?: Capture): void {
    if (!this.awaitsStep()) return;
    const refusal = this.gameWasm.runStep(from, to);
    if (!refusal && way) this.gameWasm.runChoose(way);
    if (refusal) this.amend({ refusal });
    else this.commit(true);
  }

  choose(capture: Capture): void {
    if (this.isCurrent() && this.gameWasm.runChoose(capture)) this.commit(true);
  }

  /** Takes back a step that awaits its choice, or else lets go of the selected stone. */
  cancel(): void {
    if (!this.isCurrent()) return;
    if (this.gameWasm.runCancelChoice()) this.commit();
    else if (!this.shown.value.run.inChain) this.amend({ selected: undefined, refusal: undefined });
  }

  endTurn(): void {
    if (this.isCurrent() && this.gameWasm.runEndTurn()) this.commit();
  }

  /** The result card's New: the run's next game after a win, and otherwise a new run. */
  playOn(): void {
    const { phase } = this.gameWasm.runView();
    if (!this.isCurrent() || (phase !== 'over' && phase !== 'interrupted')) return;
    if (this.gameWasm.runNextGame()) this.commit();
    else this.abandon();
  }

  /** The header's New. */
  abandon(): void {
    if (!this.isCurrent()) return;
    this.startRun();
    this.present();
  }

  /** The run as it really stands, whatever is still being shown. */
  standing(): RunView {
    return this.gameWasm.runView();
  }

  toSave(name: string): SavedRun {
    const { streak, question } = this.standing();
    const date = new Date().toISOString();
    return { seed: question.seed, name, streak, date, record: this.gameWasm.runRecord() };
  }

  private isOccupied(point: Point): boolean {
    const { white, black } = this.shown.value.run.board;
    return white.includes(point) || black.includes(point);
  }

  private touchDuringChoice(point: Point): void {
    const { choice } = this.shown.value.run;
    if (choice?.approach.includes(point)) this.choose('approach');
    else if (choice?.withdrawal.includes(point)) this.choose('withdrawal');
    else if (point === choice?.from) this.cancel();
  }

  private awaitsStep(): boolean {
    return this.shown.value.run.phase === 'player' && this.isCurrent();
  }

  /** If another tab has played, catches up with it. The input meant for the old board is dropped. */
  private isCurrent(): boolean {
    if (!this.kept.isStale()) return true;
    this.load();
    this.present();
    return false;
  }

  private followOtherTab(): void {
    if (this.kept.isStale() && this.kept.follow()) this.present();
  }

  private load(): void {
    if (this.kept.load()) noteStreak(this.standing().streak);
    else this.startRun();
  }

  private startRun(): void {
    this.gameWasm.runStart(newRunSeed());
    this.kept.forget();
    this.kept.store();
  }

  private store(): RunView {
    this.kept.store();
    const run = this.standing();
    noteStreak(run.streak);
    return run;
  }

  private addToHistory({ phase, question: { seed, streak } }: RunView): void {
    if (phase !== 'over') return;
    noteFinished({
      id: `streak-${seed}-${streak}`,
      opponent: { kind: 'streak', streak },
      player: 'white',
      record: this.gameWasm.runResumePoint(),
    });
  }

  private commit(stepped = false): void {
    const run = this.store();
    this.present(stepped && !run.choice ? run.latest.at(-1) : undefined, true);
  }

  private amend(change: Partial<Shown>): void {
    this.shown.set({ ...this.shown.value, ...change });
  }

  private async present(motion?: Step, justPlayed = false): Promise<void> {
    const revision = ++this.revision;
    const run = this.standing();
    this.addToHistory(run);
    const selected = run.inChain ? run.latest.at(-1)?.to : undefined;
    this.shown.set({ run, motion, selected, busy: run.phase === 'over' && motion !== undefined });
    if (motion) soundOfStep(motion);
    const followed = pause(motion ? timeToFollow(motion) : 300);
    if (run.phase === 'opponent') await this.playReply(run, followed, revision);
    if (run.phase === 'over' && justPlayed) {
      await followed;
      if (revision === this.revision) this.finishShowing(run);
    }
  }

  private async playReply(before: RunView, ready: Promise<void>, revision: number): Promise<void> {
    const reply = await this.opponent.reply(before.question);
    if (revision !== this.revision || !this.isCurrent()) return;
    if (!this.gameWasm.runReply(before.question, reply)) throw new Error('the reply was refused');
    const after = this.store();
    this.addToHistory(after);
    await ready;
    for (const [index, motion] of after.latest.entries()) {
      if (revision !== this.revision) return;
      const latest = after.latest.slice(0, index + 1);
      this.shown.set({ run: { ...before, board: motion.after, latest }, motion, busy: true });
      soundOfStep(motion);
      await pause(timeToFollow(motion));
    }
    if (revision === this.revision) this.finishShowing(after);
  }

  private finishShowing(run: RunView): void {
    this.amend({ run, busy: false });
    if (run.phase === 'over') soundOfResult(run.continues);
  }
}
