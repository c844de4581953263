import { Observable } from '../../base/observable';
import { gameWasm, streakOpponent } from '../../core/game';
import { noteDailyRun } from '../../data/documents/daily-runs';
import type { SavedRun } from '../../data/documents/device-hall';
import { KeptRun, type RunWasm, runPut } from '../../data/documents/kept-run';
import { noteStreak, profile, updateProfile } from '../../data/documents/profile';
import { leaveRunGame } from '../../data/documents/run-games';
import { randomHex } from '../../data/store/collection';
import type { Question, RunView } from '../../terms';
import { timeToFollow } from '../board/pace';
import type { Send } from '../play/use-controller';

/** Another tab's writes arrive one by one. Waiting this long lets a set of them finish. */
const SETTLE_MS = 60;

/** A breath between a turn that is ended by its button, and the reply. */
const BREATH_MS = 300;

const noteRun = (run: RunView) =>
  run.daily ? noteDailyRun(run.daily, run) : noteStreak(run.streak);

/** Passes the player's input to the core's run, stores each change, and only then shows it. */
export class StreakGame {
  /** It lags behind the stored run while a reply waits for the player's step to be seen. */
  readonly shown: Observable<RunView>;
  private readonly kept: KeptRun;
  /** Goes up with every change, so that replies begun before it are dropped. */
  private revision = 0;
  /** Lets a reply be shown without waiting for the player's step to be seen. */
  hurry = () => {};

  constructor(
    private readonly wasm: RunWasm,
    slotPrefix = '',
  ) {
    this.kept = new KeptRun(wasm, slotPrefix);
    this.load();
    this.shown = new Observable(wasm.runView());
    this.present();
    this.kept.watch(() => setTimeout(() => this.followOtherTab(), SETTLE_MS));
    runPut.listen(() => setTimeout(() => this.isCurrent(), SETTLE_MS));
    addEventListener('pageshow', () => this.followOtherTab());
  }

  readonly send: Send = (kind, detail = '') => {
    if (!this.isCurrent()) return undefined;
    const refusal = this.wasm.runApply(kind, detail) ?? undefined;
    if (refusal) return refusal;
    if (profile.value.prefersTradition) updateProfile({ prefersTradition: false });
    const run = this.store();
    const played = run.latest.at(-1);
    this.present(run, kind === 'step' && played ? timeToFollow(played) : BREATH_MS);
    return undefined;
  };

  /** The run's next game, after a win. */
  playOn(): void {
    if (!this.isCurrent() || !this.wasm.runNextGame()) return;
    this.present(this.store());
  }

  /** The New above the board. It resigns a game that has been begun. */
  abandon(): void {
    if (!this.isCurrent()) return;
    if (this.standing().line.turns.length > 0) this.wasm.runApply('resign', 'white');
    this.addToHistory(this.standing());
    this.startRun();
    this.present();
  }

  /** The run as it really stands, whatever is still being shown. */
  standing(): RunView {
    return this.wasm.runView();
  }

  toSave(name: string): SavedRun {
    const { streak, question, daily } = this.standing();
    const date = new Date().toISOString();
    return { seed: question.seed, name, streak, date, daily, record: this.wasm.runRecord() };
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
    if (this.kept.load()) noteRun(this.standing());
    else this.startRun();
  }

  private startRun(): void {
    this.wasm.runStart(randomHex(8));
    this.kept.forget();
    this.kept.store();
  }

  private store(): RunView {
    this.kept.store();
    const run = this.standing();
    noteRun(run);
    return run;
  }

  private addToHistory(run: RunView): void {
    if (run.outcome.result !== '*') leaveRunGame(run, this.wasm.runResumePoint());
  }

  /** `wait` is how long what is shown needs, before any reply may follow it. */
  private present(run = this.standing(), wait = BREATH_MS): void {
    this.revision++;
    this.addToHistory(run);
    this.shown.set(run);
    if (run.phase !== 'opponent') return;
    const ready = new Promise<void>((resolve) => {
      this.hurry = resolve;
      setTimeout(resolve, wait);
    });
    void this.playReply(run.question, ready, this.revision);
  }

  private async playReply(question: Question, ready: Promise<void>, revision: number) {
    const { turn, cuts } = await streakOpponent.reply(question);
    if (revision !== this.revision || !this.isCurrent()) return;
    if (!this.wasm.runReply(question.position, question.streak, question.seed, turn, cuts))
      throw new Error('the reply was refused');
    const after = this.store();
    this.addToHistory(after);
    await ready;
    if (revision === this.revision) this.shown.set(after);
  }
}

/** The ordinary run. It is opened before anything is drawn. */
export let streakGame: StreakGame;

export function openStreakGame(): void {
  streakGame = new StreakGame(gameWasm);
}
