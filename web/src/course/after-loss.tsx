import { useEffect, useState } from 'preact/hooks';
import { loadGames, resultsOf } from '../history/past-games';
import { titleOf } from '../lessons/syllabus';
import { messages } from '../messages';
import { words } from '../messages/study';
import { notices } from '../notices';
import { outcomeOf } from '../progress/results';
import { isFinished, useReview } from '../review/use-review';
import { idOfRunGame } from '../storage/history';
import { progress } from '../storage/progress';
import type { Tools } from '../study/tools';
import { useObserved } from '../ui/observable';
import { Offer, type OfferProps } from '../ui/offer';
import type { StudyWasm } from '../wasm/exports';
import { lineUntil, linkToPractice } from '../wasm/lines';
import type { RunView } from '../wasm/types';
import { type Advice, adviceAfter, LESSON_FOR } from './advice';

/** This game may not have reached the history yet, so it is counted apart. */
async function lossesInARow(studyWasm: StudyWasm, run: RunView): Promise<number> {
  const others = (await loadGames().catch(() => [])).filter(({ id }) => id !== idOfRunGame(run));
  const earlier = (await resultsOf(studyWasm, others)).filter(
    ({ opponent }) => 'streak' in opponent,
  );
  const lastWin = earlier.findIndex((game) => outcomeOf(game) === 'won');
  return 1 + (lastWin < 0 ? earlier.length : lastWin);
}

function offerOf(studyWasm: StudyWasm, run: RunView, advice: Advice): OfferProps {
  const text = words.afterLoss;
  if (advice.kind === 'course')
    return {
      text: messages.result.hardGame,
      link: { href: '#/lessons/first-win', label: words.course.title },
    };
  if (advice.kind === 'level')
    return {
      text: text.gentler,
      link: {
        href: `#/play/new/${advice.level}/house`,
        label: text.play(words.levels.title(advice.level)),
      },
    };
  const move = (advice.index >> 1) + 1;
  if (advice.kind === 'lesson') {
    const name = LESSON_FOR[advice.reason];
    return {
      text: text.faults[advice.reason](move),
      link: { href: `#/lessons/${name}`, label: text.lesson(titleOf(name)) },
    };
  }
  return {
    text: text.turned(move),
    link: {
      href: linkToPractice(studyWasm, run.question.streak, lineUntil(run.line, advice.index)),
      label: text.replay,
    },
  };
}

/** Reviews the game that a run has just ended with, and offers one thing. */
export function AfterLoss({
  studyWasm,
  adviser,
  run,
}: Pick<Tools, 'studyWasm' | 'adviser'> & { run: RunView }) {
  const review = useReview(adviser, { line: run.line, result: run.outcome.result });
  const [losses, setLosses] = useState<number>();
  useEffect(() => void lossesInARow(studyWasm, run).then(setLosses), [idOfRunGame(run)]);
  const hasFailed = useObserved(notices).includes('noMaster');
  if (!losses || !(isFinished(review) || hasFailed))
    return <Offer text={messages.result.looking} />;
  return <Offer {...offerOf(studyWasm, run, adviceAfter(losses, review, progress.value))} />;
}
