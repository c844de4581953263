// A learner's way through one task: each turn is marked, and the coach's reply is played out.
import { useEffect, useState } from 'preact/hooks';
import { lineWith } from '../../core/lines';
import type { Line, Marking, Point, Refusal } from '../../terms';
import type { Scene } from '../board/scene';
import { soundOfResult } from '../board/sound';

export interface Assignment {
  start: Line;
  /** The start's last turn is played out on the board first. */
  announces?: boolean;
  /** The whole solution, to open a task that is solved already. */
  solved?: Line | undefined;
  /** What to do, and what to say once it is done. */
  task: string;
  praise: string;
  /** Gives each right turn, to be shown before it is played. */
  leads?: ((line: Line) => string) | undefined;
  /** What to say of a wrong try whose marking gives no reason. */
  astray?: string;
  /** A refusal that the task asks for, and what to say of it. */
  invites?: { refusal: Refusal; answer: string } | undefined;
  /** Marks the line's last turn, at once or later. It may give the function that stops it. */
  mark: (line: Line, answer: (marking: Marking) => void) => (() => void) | undefined;
  /** A right turn to follow the line. */
  answer: (line: Line) => string | Promise<string>;
  /** Draws a marking's points. */
  pointOut?: (points: Point[]) => Partial<Scene>;
  /** At each wrong try that is not a good one, and each look at the answer. */
  onMiss?: () => void;
  onReveal?: () => void;
  onSolved?: () => void;
}

export interface Attempt {
  line: Line;
  /** The learner's latest turn, until its marking has been shown. */
  pending?: { marking?: Marking };
  marking?: Marking;
  /** The line before that turn. */
  asked?: Line;
  /** The coach's turns that have yet to be played on the board. */
  toShow?: string[];
  revealed?: string;
}

export const useAttempt = ({ start, solved }: Assignment) =>
  useState<Attempt>(
    solved ? { line: solved, marking: { mark: 'solved', points: [] } } : { line: start },
  );

/** A wrong try is followed as far as its reason looks. */
function repliesOf({ fault, reply }: Marking): string[] {
  if (fault)
    return fault.line.slice(1, Math.max(fault.turns, fault.reason === 'missedCapture' ? 1 : 2));
  return reply ? [reply] : [];
}

export function useMarking(
  assignment: Assignment,
  attempt: Attempt,
  setAttempt: (attempt: Attempt) => void,
  moving: boolean,
) {
  const { line, pending, asked } = attempt;
  useEffect(() => {
    if (!pending || pending.marking) return;
    return assignment.mark(line, (marking) => {
      if (marking.mark === 'wrong' && !marking.good) assignment.onMiss?.();
      if (marking.mark === 'solved') assignment.onSolved?.();
      setAttempt({ ...attempt, pending: { marking } });
    });
  }, [pending]);
  useEffect(() => {
    const marking = pending?.marking ?? attempt.marking;
    const toShow = pending?.marking ? repliesOf(pending.marking) : attempt.toShow;
    if (moving || !toShow || (!pending && toShow.length === 0)) return;
    if (pending && marking?.mark === 'solved') soundOfResult(true);
    setAttempt({
      line: lineWith(line, ...toShow.slice(0, 1)),
      asked,
      marking,
      toShow: toShow.slice(1),
    });
  }, [attempt, moving]);
}
