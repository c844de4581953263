import { useEffect, useState } from 'preact/hooks';
import { to } from '../../data/routes';
import type { Answer } from '../../data/server/ask-server';
import { messages } from '../../messages';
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
export function NoAnswer({
  answer,
  retry,
}: {
  answer: Answer<unknown> | undefined;
  retry: () => void;
}) {
  const words = messages.hall;
  return (
    <div class="empty" role="status">
      <p>
        {answer === undefined
          ? words.loading
          : answer.kind === 'refused'
            ? words.refused(answer.refusal)
            : words.unreachable}
      </p>
      {answer?.kind === 'later' && <Button label={words.retry} onClick={retry} />}
      {answer && <a href={to('hall', 'device')}>{words.seeDevice}</a>}
    </div>
  );
}
