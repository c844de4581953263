import { notices } from '../../base/notices';
import { useObserved } from '../../base/observable';
import { lineUntil } from '../../core/lines';
import { finishedGames } from '../../data/documents/games';
import { progress } from '../../data/documents/progress';
import { outcomeOf } from '../../data/documents/results';
import { idOfRunGame } from '../../data/documents/run-games';
import { linkToPractice } from '../../data/links';
import { to } from '../../data/routes';
import { titleOf } from '../../game/path/syllabus';
import { messages, words } from '../../messages/study';
import type { RunView } from '../../terms';
import { Offer, type OfferProps } from '../../ui/offer';
import { isFinished, useReview } from '../review/use-review';
import { type Advice, adviceAfter, LESSON_FOR } from './advice';

/** This game may not have reached the history yet, so it is counted apart. */
function lossesInARow(run: RunView): number {
  const earlier = finishedGames().filter(
    ({ id, opponent }) => 'streak' in opponent && id !== idOfRunGame(run),
  );
  const lastWin = earlier.findIndex((game) => outcomeOf(game) === 'won');
  return 1 + (lastWin < 0 ? earlier.length : lastWin);
}

function offerOf(run: RunView, advice: Advice): OfferProps {
  const text = words.afterLoss;
  if (advice.kind === 'course')
    return {
      text: messages.result.hardGame,
      link: { href: to('lessons', 'first-win'), label: words.course.title },
    };
  if (advice.kind === 'level')
    return {
      text: text.gentler,
      link: {
        href: to('play', 'new', advice.level, 'house'),
        label: text.play(words.levels.title(advice.level)),
      },
    };
  const move = (advice.index >> 1) + 1;
  if (advice.kind === 'lesson') {
    const name = LESSON_FOR[advice.reason];
    return {
      text: text.faults[advice.reason](move),
      link: { href: to('lessons', name), label: text.lesson(titleOf(name)) },
    };
  }
  return {
    text: text.turned(move),
    link: {
      href: linkToPractice(run.question.streak, lineUntil(run.line, advice.index)),
      label: text.replay,
    },
  };
}

/** Reviews the game that a run has just ended with, and offers one thing. */
export function AfterLoss({ run }: { run: RunView }) {
  const review = useReview({ line: run.line, result: run.outcome.result, id: idOfRunGame(run) });
  const hasFailed = useObserved(notices).includes('noMaster');
  if (!(isFinished(review) || hasFailed)) return <Offer text={messages.result.looking} />;
  return <Offer {...offerOf(run, adviceAfter(lossesInARow(run), review, progress.value))} />;
}
