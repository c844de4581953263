import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Observable, useObserved } from '../../base/observable';
import type { Mood } from '../faces/mood';

const drawing = new Observable<typeof import('./draw-streak-face') | undefined>(undefined);

/** If it cannot be had, the game goes on without a face. */
export function fetchStreakFace(): void {
  import(new URL(STREAK_FACE_FILE, document.baseURI).href).then(
    (script) => drawing.set(script),
    () => {},
  );
}

/** The streak opponent's face. Its place is kept, and is empty until the drawing has been fetched. */
export function LateStreakFace({ streak, mood }: { streak: number; mood: Mood }) {
  const draw = useObserved(drawing)?.drawStreakFace;
  const place = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (place.current) draw?.(place.current, { streak, mood });
  }, [draw, streak, mood]);
  useLayoutEffect(() => {
    const element = place.current;
    return () => void (element && draw?.(element));
  }, [draw]);
  return <span ref={place} class="streak-face" />;
}
