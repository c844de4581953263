import { useEffect } from 'preact/hooks';
import { Observable, useObserved } from '../../base/observable';
import type { Adviser } from '../../core/adviser';
import { keyOf } from '../../core/lines';
import type { Review } from '../../terms/coach-types';
import type { Result, Side } from '../../terms/constants';
import type { Line } from '../../terms/types';

export interface ReviewedGame {
  line: Line;
  result: Result;
  /** The side that the reader played, if only one. */
  player?: Side | undefined;
}

const UNBEGUN: Review = { verdicts: [] };

/** It outlives the screen, so that a look at the analysis board costs no second review. */
const latest = new Observable({ key: '', review: UNBEGUN });

export const isFinished = ({ verdicts }: Review) => verdicts[0] !== undefined;

export function useReview(adviser: Adviser, { line, result }: ReviewedGame): Review {
  const key = `${keyOf(line)} ${result}`;
  const known = useObserved(latest);
  const review = known.key === key ? known.review : UNBEGUN;
  useEffect(() => {
    if (!isFinished(review))
      return adviser.ask({ kind: 'review', line, result }, (review) => latest.set({ key, review }));
  }, [key]);
  return review;
}

/** The turns worth a second try: the reader's mistakes or, if there are none, their inaccuracies. */
export function turnsToRetry({ verdicts }: Review, player?: Side): number[] {
  const own = verdicts.flatMap((verdict, index) =>
    verdict?.fault && verdict.side === (player ?? verdict.side) ? [{ ...verdict, index }] : [],
  );
  const grave = own.filter(({ grade }) => grade !== 'inaccuracy');
  return (grave.length > 0 ? grave : own).map(({ index }) => index);
}
