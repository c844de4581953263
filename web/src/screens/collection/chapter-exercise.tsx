import { useMemo, useState } from 'preact/hooks';
import { isAnswerFresh, MINUTES_AFTER_ANSWER, noteDone } from '../../data/documents/chapters-done';
import { chapterKey } from '../../data/documents/collections';
import { splitCommentOn } from '../../data/documents/study-board';
import { DrawnShapes } from '../../game/board/drawn-shapes';
import { Exercise, type Notes } from '../../game/exercise/exercise-view';
import type { Assignment } from '../../game/exercise/use-attempt';
import { words } from '../../messages/study';
import type { Line, Side } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { CommentBox, SpokenShapes } from '../analysis/remarks';
import { wordsOn } from '../analysis/titles';
import { type ChapterProps, headingOf, wayOnFrom } from './opened';
import { answerTo, markTry, startOf } from './solution';

interface Props extends ChapterProps {
  solver: Side;
  onRead: () => void;
}

export function ChapterExercise({ solver, onRead, ...props }: Props) {
  const { board, id } = props.chapter;
  const start = useMemo(() => startOf(board, solver), []);
  const key = chapterKey(props.opened.id, id);
  const [knowsAnswer, setKnowsAnswer] = useState(() => isAnswerFresh(key));
  const text = words.chapter;
  const assignment: Assignment = {
    start,
    announces: start.turns.length > 0,
    task: text.task(solver),
    praise: knowsAnswer ? text.copied(MINUTES_AFTER_ANSWER) : text.praise,
    astray: text.astray,
    mark: (line, answer) => void answer(markTry(board, solver, line)),
    answer: (line) => answerTo(board, line),
    onReveal() {
      noteDone(key, { shown: Date.now() });
      setKnowsAnswer(isAnswerFresh(key));
    },
    onSolved: () => knowsAnswer || noteDone(key, 'solved'),
  };

  function notesOn({ turns }: Line): Notes {
    const last = splitCommentOn(board, turns);
    // The reply comes too soon for what was said before it to have been read.
    const isReply = turns.length > 0 && (turns.length - start.turns.length) % 2 === 0;
    const before = isReply ? splitCommentOn(board, turns.slice(0, -1)).text : '';
    return {
      panel: wordsOn(board).length > 0 && (
        <CommentBox text={[before, last.text].filter(Boolean).join('\n')} onStart />
      ),
      spoken: <SpokenShapes shapes={last} />,
      overlay: (layout) => <DrawnShapes layout={layout} shapes={last} />,
    };
  }
  const { detail, ...heading } = headingOf(props);
  return (
    <Exercise assignment={assignment} {...heading} detail={() => detail} notesOn={notesOn}>
      <Button label={text.notes} look="quiet" onClick={onRead} />
      <ButtonLink {...wayOnFrom(props)} look="primary" />
    </Exercise>
  );
}
