// The finished games of the runs in progress. Each is a document, so that a win travels once however
// long its run grows, and so that each game has one result, wherever it was played.
import * as v from 'valibot';
import { COUNT } from '../store/document';
import { LargeCollection } from '../store/large-collection';
import { games, tagInRecord } from './games';
import { idOfGameInRun } from './run-games';
import { CLOCK_DOUBT_MS, onSiteClock } from './site-clock';

export const isWin = (record = '') => tagInRecord(record, 'Result') === '1-0';

/** A draw ends a run, as a defeat does. */
export const isLoss = (record: string) =>
  ['0-1', '1/2-1/2'].includes(tagInRecord(record, 'Result') ?? '');

const turnsOf = (record: string) => record.replace(/^\[.*/gm, '').match(/[a-i]\d\S*/g) ?? [];

const RESULT = v.object({
  record: v.string(),
  /** When the game ended, on the site's clock. */
  at: COUNT,
});

type Result = v.InferOutput<typeof RESULT>;

/**
 * A game's first result stands, so a loss is not escaped on another device, and an old copy of the run
 * takes no win back. Nor does it count as a loss to resign where the winner played on.
 */
function resultThatStands(one: Result, other: Result): Result {
  if (isLoss(one.record) === isLoss(other.record)) return other.at < one.at ? other : one;
  const [loss, win] = isLoss(one.record) ? [one, other] : [other, one];
  const won = turnsOf(win.record);
  const wasWonFirst = win.at + CLOCK_DOUBT_MS < loss.at;
  return wasWonFirst || turnsOf(loss.record).every((turn, i) => turn === won[i]) ? win : loss;
}

const idOf = (seed: string, game: number) => `${seed}-${game}`;

/** By a run's seed and the number of wins before the game. */
class RunResults extends LargeCollection<Result> {
  of(seed: string, game: number): string | undefined {
    return this.value.get(idOf(seed, game))?.record;
  }

  /** A result that is known already came first. History knows when a game ended. */
  note(seed: string, game: number, record: string): void {
    if (this.value.has(idOf(seed, game))) return;
    const ended = games.value.get(idOfGameInRun(seed, game))?.at ?? Date.now();
    this.change(idOf(seed, game), () => ({ record, at: onSiteClock(Math.min(ended, Date.now())) }));
  }

  /** Whether one device lost this game, and another's win stands against that. */
  hasVoidLoss(seed: string, game: number): boolean {
    const edits = this.documents.get(idOf(seed, game))?.edits ?? [];
    return isWin(this.of(seed, game)) && edits.some(({ body }) => body && isLoss(body.record));
  }

  /** A loss is never dropped, as a device that has been away may still be playing its run. */
  dropWins(isOfEndedRun: (seed: string) => boolean): void {
    for (const [id, { record }] of this.value)
      if (isOfEndedRun(id.replace(/-\d+$/, '')) && !isLoss(record)) this.remove(id);
  }

  /** An import counts the run, and not its parts. */
  override inUse() {
    return new Map();
  }
}

export const runResults = new RunResults({
  name: 'run-result',
  owner: 'player',
  schema: RESULT,
  merge: resultThatStands,
  imported: (_, own) => own,
});
