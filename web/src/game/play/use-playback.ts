import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keyOf } from '../../core/lines';
import type { View } from '../../terms';
import { timeToFollow } from '../board/pace';
import { type Scene, sceneAfter } from '../board/scene';
import { soundOfResult, soundOfStep } from '../board/sound';

interface Place {
  /** The link to the line before the latest turn, or before the open chain. */
  before: string;
  whole: string;
  chain: number;
}

/** Which of the latest turn's steps is the first that has not been seen. */
function firstUnseen(old: Place | undefined, place: Place, steps: number): number {
  if (old?.whole !== place.before) return steps;
  return Math.min(old.chain, steps);
}

/**
 * Shows a turn a step at a time when a line moves on by one, and jumps at any other change. With
 * `announces`, it begins by showing the last turn so.
 */
export function usePlayback(view: View, announces = false) {
  const { line, latest } = view;
  const chain = view.chain ? latest.length : 0;
  const whole = keyOf(line);
  const before = chain > 0 ? whole : keyOf({ ...line, turns: line.turns.slice(0, -1) });
  const last = useRef<Place | undefined>(announces ? { before, whole: before, chain } : undefined);
  const run = useMemo(() => {
    const place = { before, whole, chain };
    const isUndo = last.current?.whole === whole && chain < last.current.chain;
    const first = isUndo ? latest.length : firstUnseen(last.current, place, latest.length);
    last.current = place;
    return { first };
  }, [whole, view.chain]);
  const [progress, setProgress] = useState({ run, index: run.first });
  const index = progress.run === run ? progress.index : run.first;

  useEffect(() => {
    const step = latest[index];
    if (!step) return;
    soundOfStep(step);
    const timer = setTimeout(() => setProgress({ run, index: index + 1 }), timeToFollow(step));
    return () => clearTimeout(timer);
  }, [run, index]);

  const motion = run.first < latest.length ? (latest[index] ?? latest.at(-1)) : undefined;
  const scene: Scene = sceneAfter(motion?.after ?? view.board, latest.slice(0, index + 1), motion);
  return {
    scene,
    /** The stones are not yet where the line has them. */
    lagging: index < latest.length - 1,
    moving: index < latest.length,
  };
}

/** Sounds a result as it comes to be shown, and not when a finished game is opened. */
export function useResultSound(shown: boolean, won: boolean) {
  const wasShown = useRef(shown);
  useEffect(() => {
    if (shown && !wasShown.current) soundOfResult(won);
    wasShown.current = shown;
  }, [shown]);
}
