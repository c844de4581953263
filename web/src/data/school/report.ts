// How much of the set work a pupil's documents show to be done. It stores nothing and reads only the
// documents that it is given, so it serves a file that was handed in as well as the pupil's own page.
import { studyWasm } from '../../core/study';
import { exercisesDone } from '../documents/chapters-done';
import { levelsBeaten, rulesPlayed } from '../documents/marks';
import { isStepDone, lessonPlaces, puzzleEvents } from '../documents/progress';
import { enrolments, mistakeCounts } from '../documents/schoolwork';
import type { Collection } from '../store/collection';
import { bodyOf, type Document } from '../store/document';
import type { Progress, Report, Work } from './class-api';

function bodiesIn<Body>(documents: Document[], { kind }: Collection<Body>): Map<string, Body> {
  const bodies = new Map<string, Body>();
  for (const document of documents) {
    const body = document.kind === kind.name ? bodyOf(kind, document as Document<Body>) : undefined;
    if (body !== undefined) bodies.set(document.id, body);
  }
  return bodies;
}

/** Whose documents they are, and of which class. There is none unless they are a pupil's. */
export const enrolmentIn = (documents: Document[]) => bodiesIn(documents, enrolments).get('');

function puzzlesSolved(documents: Document[], theme: string, since: number): number {
  return [...bodiesIn(documents, puzzleEvents)].filter(
    ([id, events]) =>
      events.some(({ what, at }) => what === 'solved' && at >= since) &&
      studyWasm.puzzle(id)?.themes.some((one) => one === theme),
  ).length;
}

/** Steps and animals count whenever they were done. Puzzles count from when the work reached the pupil, or else was set. */
function progressOfWork(work: Work, documents: Document[]): Progress {
  switch (work.kind) {
    case 'path': {
      const [lessons, rules] = [
        bodiesIn(documents, lessonPlaces),
        bodiesIn(documents, rulesPlayed),
      ];
      const done = work.steps.filter((step) => isStepDone(step, lessons, rules));
      return { done: done.length, of: work.steps.length };
    }
    case 'puzzles': {
      const since = enrolmentIn(documents)?.since[work.id] ?? work.set;
      const solved = puzzlesSolved(documents, work.theme, since);
      return { done: Math.min(solved, work.count), of: work.count };
    }
    case 'animal':
      return { done: Number(bodiesIn(documents, levelsBeaten).has(String(work.level))), of: 1 };
    case 'collection':
      return exercisesDone(work.collection, documents);
  }
}

/** Whether they hold anything that could count as set work, beyond a newcomer's win in the warm-up. */
export const showsProgress = (documents: Document[]) =>
  bodiesIn(documents, puzzleEvents).size > 0 ||
  [...bodiesIn(documents, levelsBeaten).keys()].some((level) => Number(level) > 1) ||
  [...bodiesIn(documents, lessonPlaces).values()].some(({ done }) => done);

export function reportOf(work: Work[], documents: Document[]): Report {
  const mistakes = new Map<string, number>();
  for (const counts of bodiesIn(documents, mistakeCounts).values())
    for (const [kind, count] of Object.entries(counts))
      mistakes.set(kind, (mistakes.get(kind) ?? 0) + count);
  return {
    work: Object.fromEntries(work.map((one) => [one.id, progressOfWork(one, documents)])),
    mistakes: Object.fromEntries(mistakes),
  };
}

export const isDone = (progress?: Progress) =>
  progress !== undefined && progress.of > 0 && progress.done >= progress.of;

/** As the server orders them. A collection may grow or shrink, and finished work stays finished. */
export const isFurther = (one: Progress, other: Progress = { done: 0, of: 0 }) =>
  (Number(isDone(one)) - Number(isDone(other)) || one.done - other.done || one.of - other.of) > 0;

/** Whether the first report holds anything that the second does not. */
export const isAhead = (own: Report, held: Report) =>
  Object.entries(own.work).some(([id, progress]) => isFurther(progress, held.work[id])) ||
  Object.entries(own.mistakes).some(([kind, count]) => count > (held.mistakes[kind] ?? 0));
