// The coach's finished reviews, by game. They can be made again, so they stay with the device.
import * as v from 'valibot';
import { keyOf } from '../../core/lines';
import { GRADES, type Line, REASONS, type Result, type Review, SIDES } from '../../terms';
import { hashOf, theLater } from '../store/document';
import { LargeCollection } from '../store/large-collection';
import { parseJson } from '../store/local';

export const reviews = new LargeCollection({
  name: 'review',
  owner: 'device',
  /** `of` is a hash of the turns and the result. */
  schema: v.object({ of: v.string(), json: v.string() }),
  merge: theLater,
});

const numbers = <const Name extends string>(...names: Name[]) =>
  v.entriesFromList(names, v.number());
const TEXTS = v.array(v.string());
const TALLY = v.object(numbers('takes', 'loses', 'ownLeft', 'enemyLeft', 'safeSteps'));
const SCORE = v.object({
  ...numbers('inaccuracy', 'mistake', 'blunder'),
  accuracy: v.exactOptional(v.number()),
});
const FAULT = v.object({
  ...numbers('turns', 'toldTurns'),
  ...v.entriesFromList(['played', 'best'], TALLY),
  ...v.entriesFromList(['stop', 'from', 'to'], v.string()),
  ...v.entriesFromList(['stones', 'line', 'bestLine'], TEXTS),
  reason: v.picklist(REASONS),
  way: v.picklist(['approach', 'withdrawal']),
});
const VERDICT = v.object({
  ...numbers('bestChances', 'chances', 'whiteChances'),
  ...v.entriesFromList(['forced', 'exact'], v.boolean()),
  side: v.picklist(SIDES),
  grade: v.picklist(GRADES),
  mark: v.string(),
  fault: v.exactOptional(FAULT),
});
const REVIEW = v.object({
  verdicts: v.array(VERDICT),
  summary: v.object({ white: SCORE, black: SCORE, turningPoint: v.exactOptional(v.number()) }),
});

type Played = { line: Line; result: Result };

export const reviewKey = ({ line, result }: Played) => hashOf(keyOf(line) + result);

/** A review can be made again, so one that is damaged, or of another version, is passed over. */
export function keptReview(id: string, game: Played) {
  const kept = reviews.value.get(id);
  const review = kept?.of === reviewKey(game) && parseJson(kept.json);
  return v.is(REVIEW, review) ? review : undefined;
}

export function keepReview(id: string, game: Played, review: Review): void {
  reviews.change(id, () => ({ of: reviewKey(game), json: JSON.stringify(review) }));
}
