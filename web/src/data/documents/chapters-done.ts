// How far a reader has got in each collection, their own or a published one.
import * as v from 'valibot';
import { bodyOf, COUNT, type Document, type Kind } from '../store/document';
import { LargeCollection } from '../store/large-collection';
import { chapterKey, type Outline, publishedCopies } from './collections';

/** Copying an answer that has just been shown is not solving the exercise. */
export const MINUTES_AFTER_ANSWER = 10;

/** `shown` is when an exercise's answer was last shown. */
const HOW_DONE = v.union([v.picklist(['read', 'solved']), v.object({ shown: COUNT })]);

type HowDone = v.InferOutput<typeof HOW_DONE>;

/** By `chapterKey`. */
export const chaptersDone = new LargeCollection<HowDone>({
  name: 'chapter-done',
  owner: 'player',
  schema: HOW_DONE,
  merge: (earlier, later) => (earlier === 'solved' || later === 'read' ? earlier : later),
});

export function noteDone(key: string, how: HowDone): void {
  chaptersDone.change(key, (old) => (old ? chaptersDone.kind.merge(old, how) : how));
}

export function forgetProgress(id: string): void {
  for (const key of [...chaptersDone.value.keys()])
    if (key.startsWith(chapterKey(id, ''))) chaptersDone.remove(key);
}

const howDoneHere = (key: string) => chaptersDone.value.get(key);

/** The time may come from a device whose clock is ahead. */
export function isAnswerFresh(key: string): boolean {
  const how = howDoneHere(key);
  return (
    typeof how === 'object' && Math.abs(Date.now() - how.shown) < MINUTES_AFTER_ANSWER * 60_000
  );
}

/** An exercise is done once it is solved, and any other chapter once it is read to its end. */
export function isChapterDone(
  id: string,
  chapter: Outline[number],
  howDone = howDoneHere,
): boolean {
  const how = howDone(chapterKey(id, chapter.id));
  return chapter.isExercise ? how === 'solved' : how !== undefined;
}

/** Counts the exercises, or all the chapters if there is no exercise. */
export function progressIn(id: string, outline: Outline, howDone = howDoneHere) {
  const exercises = outline.filter((chapter) => chapter.isExercise);
  const tasks = exercises.length > 0 ? exercises : outline;
  return {
    done: tasks.filter((task) => isChapterDone(id, task, howDone)).length,
    of: tasks.length,
  };
}

/** From these documents alone. A collection of which they hold no copy is one task, still to do. */
export function exercisesDone(published: string, documents: Document[]) {
  function bodyIn<Body>(kind: Kind<Body>, id: string) {
    const found = documents.find((one) => one.kind === kind.name && one.id === id);
    return bodyOf(kind, found as Document<Body> | undefined);
  }
  const copy = bodyIn(publishedCopies.kind, published);
  return copy
    ? progressIn(published, copy.chapters, (key) => bodyIn(chaptersDone.kind, key))
    : { done: 0, of: 1 };
}
