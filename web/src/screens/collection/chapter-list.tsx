import type { ComponentChildren } from 'preact';
import { useObserved } from '../../base/observable';
import { lineUntil } from '../../core/lines';
import {
  chaptersDone,
  isAnswerFresh,
  isChapterDone,
  progressIn,
} from '../../data/documents/chapters-done';
import {
  type Chapter,
  chapterKey,
  isExercise,
  type Outline,
  outlineOf,
} from '../../data/documents/collections';
import { LineThumbnail } from '../../game/board/thumbnail';
import { words } from '../../messages/study';
import { ButtonLink } from '../../ui/button';
import { PlaceTile } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { nameOfChapter } from '../analysis/titles';
import { linkTo, type Opened } from './opened';

/** An exercise shows its start, as its end would be the answer. */
export function ChapterPicture({ chapter }: { chapter: Chapter }) {
  const { main } = chapter.board;
  const flipped = chapter.solver ? chapter.solver === 'black' : chapter.reversed;
  return <LineThumbnail line={chapter.solver ? lineUntil(main, 0) : main} flipped={flipped} />;
}

/** How long it is, and how far the reader has got. */
export function summaryOf(id: string, outline: Outline, between = ' · '): string {
  const { done, of } = progressIn(id, outline);
  const text = words.collection;
  const progress = outline.some((chapter) => chapter.isExercise)
    ? text.solved(done, of)
    : done > 0 && text.read(done, of);
  return [text.chapters(outline.length), progress].filter(Boolean).join(between);
}

function kindOf(chapter: Chapter): string {
  const { length } = chapter.board.main.turns;
  if (chapter.solver && isExercise(chapter)) return words.chapter.exercise(chapter.solver);
  return length > 0 ? words.chapter.turns(length) : words.boards.position;
}

/** Leads to the first chapter that is still to do, and would count if it were done now. */
export function WayIn({ opened }: { opened: Opened }) {
  useObserved(chaptersDone);
  const next = outlineOf(opened).findIndex(
    (chapter) =>
      !isChapterDone(opened.id, chapter) && !isAnswerFresh(chapterKey(opened.id, chapter.id)),
  );
  const href = linkTo(opened, opened.chapters[Math.max(next, 0)]);
  return (
    <ButtonLink label={words.collection[next > 0 ? 'goOn' : 'begin']} look="primary" href={href} />
  );
}

interface Props {
  opened: Opened;
  /** What its author can do with a chapter. */
  toolsFor?: (chapter: Chapter, place: number) => ComponentChildren;
}

export function ChapterList({ opened, toolsFor }: Props) {
  useObserved(chaptersDone);
  return (
    <ol class="places chapters">
      {opened.chapters.map((chapter, place) => {
        const task = { id: chapter.id, isExercise: isExercise(chapter) };
        const name = nameOfChapter(opened, chapter);
        const done = words.chapter[task.isExercise ? 'isSolved' : 'isRead'];
        return (
          <li key={chapter.id} class="row tile">
            <PlaceTile
              href={linkTo(opened, chapter)}
              picture={<ChapterPicture chapter={chapter} />}
              name={
                <>
                  {name !== words.chapter.numbered(place + 1) && `${place + 1}. `}
                  <bdi>{name}</bdi>
                  {isChapterDone(opened.id, task) && (
                    <span class="done" role="img" aria-label={done}>
                      <StudyIcon name="tick" />
                    </span>
                  )}
                </>
              }
              note={kindOf(chapter)}
            />
            {toolsFor?.(chapter, place)}
          </li>
        );
      })}
    </ol>
  );
}
