import { useEffect, useState } from 'preact/hooks';
import { today } from '../base/day';

/** The player's date, for a screen that may stay open past midnight. */
export function useToday(): string {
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
