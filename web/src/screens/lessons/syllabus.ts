// The order of all that can be learned: the streak game's lessons and its course, and the path
// through the Malagasy games.

import { studyWasm } from '../../core/study';
import { profile } from '../../data/documents/profile';
import type { Progress } from '../../data/documents/progress';
import { OPENINGS, type OpeningName } from '../../game/exercise/openings';
import { words } from '../../messages/study';

export type LessonName = keyof typeof words.lessons.texts;

export const COURSE: (OpeningName | LessonName)[] = [
  'first-win',
  'finishing',
  'second-win',
  'third-win',
  'fifth-win',
];

interface Stage {
  name: keyof typeof words.path.stages;
  lessons: LessonName[];
  /** What is played once they are done. */
  rules?: keyof typeof words.path.play;
}

export const PATH: Stage[] = [
  { name: 'telo', lessons: ['telo-placing', 'telo-stepping'], rules: 'telo' },
  { name: 'dimy', lessons: ['dimy', 'directions'], rules: 'dimy' },
  { name: 'tsivy', lessons: ['tsivy', 'vela-eating', 'vela-giving'], rules: 'traditional' },
  { name: 'endings', lessons: ['two-one', 'three-one', 'three-two', 'holding'] },
];

const PATH_LESSONS: string[] = PATH.flatMap(({ lessons }) => lessons);

export const isOnPath = (name: string) => PATH_LESSONS.includes(name);

export const isOpening = (name: string): name is OpeningName => Object.hasOwn(OPENINGS, name);

export const basicsOf = () =>
  studyWasm
    .lessons()
    .map(({ name }) => name as LessonName)
    .filter((name) => !COURSE.includes(name) && !isOnPath(name));

export const syllabusOf = (onPath: boolean): string[] =>
  onPath ? PATH_LESSONS : [...basicsOf(), ...COURSE];

export const titleOf = (name: string) =>
  (isOpening(name) ? words.course.openings[name] : words.lessons.texts[name as LessonName]).title;

/** One that is begun, or else the first that is not done. */
export function nextLesson({ lessons, places }: Progress) {
  const pathFirst = profile.value.prefersTradition === true || lessons.some(isOnPath);
  const left = [...syllabusOf(pathFirst), ...syllabusOf(!pathFirst)].filter(
    (name) => !lessons.includes(name),
  );
  return left.find((name) => places.get(name)?.next) ?? left[0];
}
