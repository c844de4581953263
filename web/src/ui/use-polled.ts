import { useEffect, useState } from 'preact/hooks';
import { useVisible } from './use-visible';

/** The latest answer to a question that is asked again and again while the page is in sight. */
export function usePolled<Value>(ask: () => Promise<Value>, everyMs: number): Value | undefined {
  const [answer, setAnswer] = useState<Value>();
  const visible = useVisible();
  useEffect(() => {
    if (!visible) return;
    const poll = () => void ask().then(setAnswer);
    poll();
    const timer = setInterval(poll, everyMs);
    return () => clearInterval(timer);
  }, [visible]);
  return answer;
}
