// The review's words: how each side did, and what is to be said of one turn.

import { reasonOf } from '../../game/exercise/wording';
import { words } from '../../messages/study';
import { type Fault, GRADES, SIDES, type Side, type Summary, type Verdict } from '../../terms';

const FAULT_GRADES = GRADES.filter((grade) => grade !== 'sound');
const MARKS = { inaccuracy: '?!', mistake: '?', blunder: '??' };

export function Accuracies({ summary }: { summary: Summary | undefined }) {
  return (
    <div class="accuracies">
      {SIDES.map((side) => {
        const accuracy = summary?.[side].accuracy;
        return (
          <p key={side}>
            <span>
              <b>{words.sides[side]}</b>{' '}
              {accuracy !== undefined && words.review.accuracy(words.chances(10 * accuracy))}
            </span>{' '}
            <span class="counts">
              {FAULT_GRADES.map((grade) => (
                <span key={grade} title={words.review.counts[grade]}>
                  <span class={`grade ${grade}`} aria-hidden="true">
                    {MARKS[grade]}
                  </span>
                  <span class="unseen">{words.review.counts[grade]}</span>{' '}
                  {summary?.[side][grade] ?? 0}{' '}
                </span>
              ))}
            </span>
          </p>
        );
      })}
    </div>
  );
}

const explanation = (fault: Fault, side: Side) =>
  fault.reason === 'none' ? words.review.compare(fault.bestLine[0] ?? '') : reasonOf(fault, side);

interface Props {
  turn: string;
  verdict: Verdict;
  isTurningPoint: boolean;
}

export function TurnNote({ turn, verdict, isTurningPoint }: Props) {
  const { side, grade, fault, forced, exact } = verdict;
  const text = words.review;
  const after = words.chances(verdict.chances);
  return (
    <>
      <h2>
        {!forced && <span class={`grade ${grade}`}>{words.grades[grade]}</span>}{' '}
        {isTurningPoint ? text.turningPoint : turn}
      </h2>
      <p>
        {fault ? explanation(fault, side) : forced && text.forced}{' '}
        <span class="aside">
          {fault
            ? text.drop(side, words.chances(verdict.bestChances), after)
            : text.standing(side, after)}{' '}
          {exact && text.exact}
        </span>
      </p>
    </>
  );
}
