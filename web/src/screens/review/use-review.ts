import { useEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Observable, useObserved } from '../../base/observable';
import { keyOf, lineUntil, lineWith } from '../../core/lines';
import { adviser, studyWasm } from '../../core/study';
import { reviews } from '../../data/documents/reviews';
import { hashOf } from '../../data/store/document';
import {
  GRADES,
  type Line,
  REASONS,
  type Result,
  type Review,
  SIDES,
  type Side,
} from '../../terms';

export interface ReviewedGame {
  line: Line;
  result: Result;
  /** The side that the reader played, if only one. */
  player?: Side | undefined;
  /** Of its document, if it was played here. */
  id?: string | undefined;
  /** The review's own address. */
  address: string;
}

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

/** A review can be made again, so one that is damaged, or of another version, is passed over. */
function keptReview(id: string, line: Line, key: string) {
  const kept = reviews.value.get(id);
  try {
    const review = v.parse(REVIEW, kept?.of === key && JSON.parse(kept.json));
    for (const [index, { fault }] of review.verdicts.entries())
      for (const turns of fault ? [fault.line, fault.bestLine] : [])
        studyWasm.view(lineWith(lineUntil(line, index), ...turns));
    return review;
  } catch {
    return undefined;
  }
}

const UNBEGUN: Review = { verdicts: [] };

/** It outlives the screen, so that a look at the analysis board costs no second review. */
const latest = new Observable({ key: '', review: UNBEGUN });

export const isFinished = ({ verdicts }: Review) => verdicts[0] !== undefined;

export function useReview({ line, result, id = '' }: Omit<ReviewedGame, 'address'>): Review {
  const key = hashOf(keyOf(line) + result);
  const known = useObserved(latest);
  const kept = useMemo(() => keptReview(id, line, key), [key]);
  const review: Review = kept ?? (known.key === key ? known.review : UNBEGUN);
  useEffect(() => {
    if (!isFinished(review))
      return adviser.ask({ kind: 'review', line, result }, (review) => latest.set({ key, review }));
    if (id && !kept) reviews.change(id, () => ({ of: key, json: JSON.stringify(review) }));
  }, [key, isFinished(review)]);
  return review;
}

/**
 * The turns worth a second try: the reader's mistakes or, if there are none, their inaccuracies.
 * The one in sight comes first, whoever played it, and the rest follow round from there.
 */
export function turnsToRetry({ verdicts }: Review, player: Side | undefined, first: number) {
  const own = verdicts.flatMap((verdict, index) =>
    verdict?.fault && verdict.side === (player ?? verdict.side) ? [{ ...verdict, index }] : [],
  );
  const grave = own.filter(({ grade }) => grade !== 'inaccuracy');
  const all = (grave.length > 0 ? grave : own).map(({ index }) => index);
  if (!verdicts[first]?.fault) return all;
  return [first, ...all.filter((index) => index > first), ...all.filter((index) => index < first)];
}
