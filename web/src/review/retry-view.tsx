import { useState } from 'preact/hooks';
import { type Assignment, Exercise } from '../exercise/exercise-view';
import { words } from '../messages/study';
import type { Tools } from '../study/tools';
import { Button } from '../ui/button';
import type { Review } from '../wasm/coach-types';
import { lineUntil, lineWith, linkToReview } from '../wasm/lines';
import type { Line } from '../wasm/types';
import type { ReviewedGame } from './use-review';

interface Props extends Tools {
  game: ReviewedGame;
  review: Review;
  /** The indexes of their turns. */
  mistakes: number[];
}

export function RetryView({ gameWasm, studyWasm, adviser, game, review, mistakes }: Props) {
  const [place, setPlace] = useState(0);
  const index = mistakes[place] ?? 0;
  const verdict = review.verdicts[index];
  if (!verdict?.fault) return null;
  const [played = '', reply] = verdict.fault.line;
  const [best = ''] = verdict.fault.bestLine;
  const start = lineUntil(game.line, index);
  const text = words.review.retry;
  const back = {
    href: linkToReview(studyWasm, game.line, game.result, game.player),
    label: text.finish,
  };
  const endsAs = (line: Line, turn: string) =>
    studyWasm.view(line).position === studyWasm.view(lineWith(start, turn)).position;
  const assignment: Assignment = {
    start,
    task: text.task(verdict.side, played),
    praise: text.solved,
    // The review has judged these two, and a second search must not contradict it.
    mark: (line, answer) =>
      endsAs(line, best)
        ? void answer({ mark: 'solved', points: [] })
        : endsAs(line, played)
          ? void answer({ mark: 'wrong', reply, points: [] })
          : adviser.ask({ kind: 'try', line, bestChances: verdict.bestChances }, answer),
    answer: () => best,
  };
  return (
    <Exercise
      key={index}
      gameWasm={gameWasm}
      studyWasm={studyWasm}
      assignment={assignment}
      title={text.title(place + 1, mistakes.length)}
      detail={() => `${words.rules[start.rules]} · ${words.grades[verdict.grade]}`}
      back={back}
    >
      {place + 1 < mistakes.length ? (
        <Button label={words.exercise.next} look="primary" onClick={() => setPlace(place + 1)} />
      ) : (
        <a class="button primary" href={back.href}>
          {back.label}
        </a>
      )}
    </Exercise>
  );
}
