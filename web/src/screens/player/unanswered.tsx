import type { Answer } from '../../data/server/ask-server';
import { isMissing } from '../../data/server/online-api';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { StudyIcon } from '../../ui/study-icons';

interface Props {
  answer: Answer<unknown> | undefined;
  retry: () => void;
}

function reasonFor(answer: Props['answer']): string {
  if (!answer) return words.hall.loading;
  if (isMissing(answer)) return words.ratings.missing;
  return words.online.faults[answer.kind === 'later' ? 'unreachable' : 'other'];
}

/** It stands in place of a player's page or the ranking. */
export function Unanswered({ answer, retry }: Props) {
  return (
    <div class="empty" role="status">
      <StudyIcon name="people" />
      <p>{reasonFor(answer)}</p>
      {answer?.kind === 'later' && <Button label={words.hall.retry} onClick={retry} />}
    </div>
  );
}
