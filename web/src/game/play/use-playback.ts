import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keyOf } from '../../core/lines';
import type { View } from '../../terms';
import { timeToFollow } from '../board/pace';
import { sceneAfter } from '../board/scene';
import { hush, soundOfResult, soundOfStep, soundOfVictory } from '../board/sound';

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
  const [progress, setProgress] = useState({ run, index: run.first, again: false });
  const { index, again } = progress.run === run ? progress : { index: run.first, again: false };
  const motion = latest[index];

  useLayoutEffect(() => {
    if (!motion) return;
    const next = () => setProgress({ run, index: index + 1, again });
    const timer = setTimeout(next, timeToFollow(motion));
    return () => clearTimeout(timer);
  }, [run, index, again]);
  useEffect(() => motion && soundOfStep(motion, index), [run, index, again]);

  function finish() {
    if (!motion) return;
    hush();
    setProgress({ run, index: latest.length, again: false });
  }

  const repeat = () => setProgress({ run, index: 0, again: true });
  return {
    scene: sceneAfter(motion?.after ?? view.board, latest.slice(0, index + 1), motion),
    /** The stones are not yet where the line has them. */
    lagging: !again && index < latest.length - 1,
    /** A step is being shown for the first time. Clocks, replies and results wait for that. */
    moving: !again && index < latest.length,
    /** The last turn is being shown again, which holds nothing up. */
    repeating: again && index < latest.length,
    finish,
    showAgain: latest.length > 0 && !motion && !view.chain ? repeat : undefined,
  };
}

export type Playback = ReturnType<typeof usePlayback>;

/** Marks a result as it comes to be shown, and not when a finished game is opened. */
export function useResultSound(shown: boolean, won: boolean) {
  const wasShown = useRef(shown);
  useEffect(() => {
    const isNews = shown && !wasShown.current;
    wasShown.current = shown;
    if (!isNews) return;
    if (!won) return soundOfResult(false);
    soundOfVictory();
    document.body.classList.add('celebrating');
    return () => document.body.classList.remove('celebrating');
  }, [shown]);
}
