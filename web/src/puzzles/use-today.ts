import { useEffect, useState } from 'preact/hooks';

const DAY_MS = 86_400_000;

/** Days since 1970. The day turns at the learner's own midnight. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The same, for a screen that may stay open past midnight. */
export function useToday(): number {
  const [looked, setLooked] = useState(() => new Date());
  useEffect(() => {
    const look = () => setLooked(new Date());
    const timer = setTimeout(look, new Date(looked).setHours(24, 0, 0, 0) - Date.now());
    // Timers stand still while a phone sleeps.
    document.addEventListener('visibilitychange', look);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, [looked]);
  return today();
}
