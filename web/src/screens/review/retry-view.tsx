import { useState } from 'preact/hooks';
import { lineUntil } from '../../core/lines';
import { adviser } from '../../core/study';
import { Exercise } from '../../game/exercise/exercise-view';
import type { Assignment } from '../../game/exercise/use-attempt';
import { words } from '../../messages/study';
import type { Review } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import type { ReviewedGame } from './use-review';

interface Props {
  game: ReviewedGame;
  review: Review;
  /** The indexes of their turns. */
  mistakes: number[];
}

export function RetryView({ game, review, mistakes }: Props) {
  const [place, setPlace] = useState(0);
  const index = mistakes[place] ?? 0;
  const verdict = review.verdicts[index];
  if (!verdict?.fault) return null;
  const [played = ''] = verdict.fault.line;
  const [best = ''] = verdict.fault.bestLine;
  const start = lineUntil(game.line, index);
  const text = words.review.retry;
  const back = { href: game.address, label: text.finish };
  const next = place + 1 < mistakes.length ? () => setPlace(place + 1) : undefined;
  const { bestChances, chances } = verdict;
  const assignment: Assignment = {
    start,
    task: text.task(verdict.side, played),
    praise: text.solved,
    mark: (line, answer) =>
      adviser.ask({ kind: 'try', line, best, bestChances, played, chances }, answer),
    answer: () => best,
  };
  return (
    <Exercise
      key={index}
      assignment={assignment}
      title={text.title(place + 1, mistakes.length)}
      detail={() => `${words.rules[start.rules]} · ${words.grades[verdict.grade]}`}
      back={back}
      onSkip={next}
    >
      {next ? (
        <Button label={words.exercise.next} look="primary" onClick={next} />
      ) : (
        <ButtonLink label={back.label} look="primary" href={back.href} />
      )}
    </Exercise>
  );
}
