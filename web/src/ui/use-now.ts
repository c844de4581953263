import { useEffect, useState } from 'preact/hooks';

/** The time, with a redraw every so often. With no interval there is none. */
export function useNow(everyMs: number | false): number {
  const [, setNow] = useState(0);
  useEffect(() => {
    if (!everyMs) return;
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}
