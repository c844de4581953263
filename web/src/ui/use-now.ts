import { useEffect, useState } from 'preact/hooks';

/** Monotonic time, with a redraw every so often. With no interval there is none. */
export function useNow(everyMs: number | false): number {
  const [, setNow] = useState(0);
  useEffect(() => {
    if (!everyMs) return;
    const timer = setInterval(() => setNow(performance.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return performance.now();
}
