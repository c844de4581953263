import { useMemo, useState } from 'preact/hooks';
import { isPlayable } from '../../core/study';
import { isExercise } from '../../data/documents/collections';
import { allTurns } from '../../data/documents/study-board';
import { canonical } from '../../data/store/document';
import { words } from '../../messages/study';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { ChapterExercise } from './chapter-exercise';
import { ChapterReader } from './chapter-reader';
import { type ChapterProps, headingOf } from './opened';

/** An exercise is solved before its notes are read. Give it a new key for each chapter. */
export function ChapterView(props: ChapterProps) {
  const [isReading, setReading] = useState(false);
  const { chapter } = props;
  const { board } = chapter;
  // An import or a sync may bring turns that the core has never seen.
  const isSound = useMemo(
    () => allTurns(board).every((turns) => isPlayable({ ...board.main, turns })),
    [board],
  );
  if (!isSound) {
    const { title, back } = headingOf(props);
    return (
      <Page title={title} fault={words.history.damaged}>
        <ButtonLink {...back} />
      </Page>
    );
  }
  const solver = isExercise(chapter) && chapter.solver;
  return solver && !isReading ? (
    <ChapterExercise
      // It starts afresh if its answer is changed meanwhile.
      key={canonical([solver, board.main, board.variations])}
      {...props}
      solver={solver}
      onRead={() => setReading(true)}
    />
  ) : (
    <ChapterReader {...props} onSolve={solver ? () => setReading(false) : undefined} />
  );
}
