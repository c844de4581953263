import { useEffect, useState } from 'preact/hooks';
import { to } from '../../data/routes';
import type { Answer } from '../../data/server/ask-server';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';

/** Asks the server whenever `key` changes. The answer is undefined until it comes. */
export function useAnswer<Value>(ask: () => Promise<Answer<Value>>, key: string) {
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ asked: string; answer: Answer<Value> }>();
  const asked = `${key} ${attempt}`;
  useEffect(() => {
    let wanted = true;
    void ask().then((answer) => wanted && setLatest({ asked, answer }));
    return () => {
      wanted = false;
    };
  }, [asked]);
  return {
    answer: latest?.asked === asked ? latest.answer : undefined,
    retry: () => setAttempt(attempt + 1),
  };
}

/** What to show in place of an answer that has not come, or is not the one wanted. */
export function NoAnswer({ answer, retry }: { answer?: Answer<unknown>; retry: () => void }) {
  const text = words.hall;
  return (
    <div class="empty" role="status">
      <p>
        {answer === undefined
          ? text.loading
          : answer.kind === 'refused'
            ? text.refused(answer.refusal)
            : text.unreachable}
      </p>
      {answer?.kind === 'later' && <Button label={text.retry} onClick={retry} />}
      {answer && <a href={to('hall', 'device')}>{text.seeDevice}</a>}
    </div>
  );
}
