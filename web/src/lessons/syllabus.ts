// The order of all that can be learned: the core's lessons, and then the course.
import { OPENINGS, type OpeningName } from '../course/openings';
import { words } from '../messages/study';
import type { Progress } from '../storage/progress';
import type { StudyWasm } from '../wasm/exports';

export type LessonName = keyof typeof words.lessons.texts;

export const COURSE: (OpeningName | LessonName)[] = [
  'first-win',
  'finishing',
  'second-win',
  'third-win',
  'fifth-win',
];

export const isOpening = (name: string): name is OpeningName => Object.hasOwn(OPENINGS, name);

export const basicsOf = (studyWasm: StudyWasm) =>
  studyWasm
    .lessons()
    .map(({ name }) => name as LessonName)
    .filter((name) => !COURSE.includes(name));

export const syllabusOf = (studyWasm: StudyWasm): string[] => [...basicsOf(studyWasm), ...COURSE];

export const titleOf = (name: string) =>
  (isOpening(name) ? words.course.openings[name] : words.lessons.texts[name as LessonName]).title;

/** One that is begun, or else the first that is not done. */
export function nextLesson(studyWasm: StudyWasm, { lessons, begun = {} }: Progress) {
  const left = syllabusOf(studyWasm).filter((name) => !lessons.includes(name));
  return left.find((name) => begun[name]) ?? left[0];
}
