// Second tries at turns that went wrong: those of one review, or the player's own that are due.

import { useState } from 'preact/hooks';
import { daysSince1970, today } from '../../base/day';
import { useObserved } from '../../base/observable';
import { adviser, studyWasm } from '../../core/study';
import {
  dueDay,
  type ListedMistake,
  type Mistake,
  mistakes,
  noteTry,
  type WrongTurn,
} from '../../data/documents/mistakes';
import { Exercise } from '../../game/exercise/exercise-view';
import type { Assignment } from '../../game/exercise/use-attempt';
import { words } from '../../messages/study';
import { Button, ButtonLink } from '../../ui/button';

export interface Retry {
  turn: WrongTurn;
  detail: string;
  /** A clear mistake of the player's own, whose attempts are kept. */
  own?: ListedMistake | undefined;
  /** The review of its game, if the player is not there already. */
  source?: string | undefined;
}

interface Props {
  retries: Retry[];
  back: { href: string; label: string };
}

function praiseFor(kept: Mistake | undefined): string {
  if (!kept) return words.review.retry.solved;
  const due = dueDay(kept);
  const text = words.mistakes;
  if (due === undefined) return text.known;
  return `${words.review.retry.solved} ${text.comesBack(daysSince1970(due) - daysSince1970(today()))}`;
}

export function RetryView({ retries, back }: Props) {
  const [place, setPlace] = useState(0);
  const kept = useObserved(mistakes);
  const retry = retries[place];
  if (!retry) return null;
  const { turn, detail, own, source } = retry;
  const { line: start, best, bestChances, played, chances } = turn;
  const text = words.review.retry;
  const next = place + 1 < retries.length ? () => setPlace(place + 1) : undefined;
  const assignment: Assignment = {
    start,
    task: own ? words.mistakes.task(played) : text.task(studyWasm.view(start).side, played),
    praise: praiseFor(own && kept.get(own.id)),
    mark: (line, answer) =>
      adviser.ask({ kind: 'try', line, best, bestChances, played, chances }, answer),
    answer: () => best,
    onMiss: () => own && noteTry(own, false),
    onSolved: () => own && noteTry(own, true),
  };
  return (
    <Exercise
      key={place}
      assignment={assignment}
      title={text.title(place + 1, retries.length)}
      detail={() => `${detail} · ${words.rules[start.rules]}`}
      back={back}
      onSkip={next}
    >
      {source && <ButtonLink label={words.mistakes.seeGame} look="quiet" href={source} />}
      {next ? (
        <Button label={words.exercise.next} look="primary" onClick={next} />
      ) : (
        <ButtonLink label={back.label} look="primary" href={back.href} />
      )}
    </Exercise>
  );
}
