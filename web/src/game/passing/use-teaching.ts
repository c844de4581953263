import { useEffect, useState } from 'preact/hooks';
import { isTeacher } from '../../data/player/teaching';

/** Whether the player is a teacher. It is `unknown` if the server would not say. */
export function useTeaching() {
  const [teaches, setTeaches] = useState<boolean | 'asking' | 'unknown'>('asking');
  useEffect(() => {
    void isTeacher().then((answer) =>
      setTeaches(answer.kind === 'done' ? answer.value : 'unknown'),
    );
  }, []);
  return teaches;
}
