// The finished games of the runs in progress. Each is a document, so that a win travels once however
// long its run grows, and so that each game has one result, wherever it was played.
import * as v from 'valibot';
import { LargeCollection } from '../store/large-collection';

export const tagOf = (record: string, name: string) => record.match(`\\[${name} "(.*)"`)?.[1];

/** A draw ends a run, as a defeat does. */
export const isLoss = (record: string) =>
  ['0-1', '1/2-1/2'].includes(tagOf(record, 'Result') ?? '');

const turnsOf = (record: string) => record.replace(/^\[.*/gm, '').match(/[a-i]\d\S*/g) ?? [];

/**
 * A loss stands against a win of the same game, whatever the clocks say. But to resign where the
 * winner played on takes nothing back: it is only an old copy of the run being cleared away.
 */
function resultThatStands(earlier: string, later: string): string {
  if (isLoss(earlier) === isLoss(later)) return earlier;
  const [loss, win] = isLoss(earlier) ? [earlier, later] : [later, earlier];
  const won = turnsOf(win);
  return turnsOf(loss).every((turn, i) => turn === won[i]) ? win : loss;
}

const idOf = (seed: string, game: number) => `${seed}-${game}`;

/** A game's record, by its run's seed and the number of wins before it. */
class RunResults extends LargeCollection<string> {
  of(seed: string, game: number): string | undefined {
    return this.value.get(idOf(seed, game));
  }

  note(seed: string, game: number, record: string): void {
    const known = this.of(seed, game);
    const standing = known === undefined ? record : resultThatStands(known, record);
    if (standing !== known) this.change(idOf(seed, game), () => standing);
  }

  /** A loss is never dropped, as a device that has been away may still be playing its run. */
  dropWins(isOfEndedRun: (seed: string) => boolean): void {
    for (const [id, record] of this.value)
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
  schema: v.string(),
  merge: resultThatStands,
  imported: (_, own) => own,
});
