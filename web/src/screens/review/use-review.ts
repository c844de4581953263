import { useEffect, useMemo } from 'preact/hooks';
import { Observable, useObserved } from '../../base/observable';
import { lineUntil, lineWith } from '../../core/lines';
import { adviser, isPlayable } from '../../core/study';
import { keepReview, keptReview, reviewKey } from '../../data/documents/reviews';
import type { Line, Result, Review, Side, Verdict } from '../../terms';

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

/** The screen plays out every line of a review, so each must be legal. */
function playableReview(id: string, line: Line, result: Result) {
  const review = keptReview(id, { line, result });
  const canShow = ({ fault }: Verdict, index: number) =>
    (fault ? [fault.line, fault.bestLine] : []).every((turns) =>
      isPlayable(lineWith(lineUntil(line, index), ...turns)),
    );
  return review?.verdicts.every(canShow) ? review : undefined;
}

const UNBEGUN: Review = { verdicts: [] };

/** It outlives the screen, so that a look at the analysis board costs no second review. */
const latest = new Observable({ key: '', review: UNBEGUN });

export const isFinished = ({ verdicts }: Review) => verdicts[0] !== undefined;

export function useReview({ line, result, id = '' }: Omit<ReviewedGame, 'address'>): Review {
  const key = reviewKey({ line, result });
  const known = useObserved(latest);
  const kept = useMemo(() => playableReview(id, line, result), [key]);
  const review: Review = kept ?? (known.key === key ? known.review : UNBEGUN);
  useEffect(() => {
    if (!isFinished(review))
      return adviser.ask({ kind: 'review', line, result }, (review) => latest.set({ key, review }));
    if (id && !kept) keepReview(id, { line, result }, review);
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
