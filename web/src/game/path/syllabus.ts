// The one path through all that can be learned, and a learner's place on it. It goes through the
// streak game's lessons and its course, and then through Madagascar's own games.

import { derived } from '../../base/observable';
import { usualStart } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { rulesPlayed } from '../../data/documents/marks';
import { profile } from '../../data/documents/profile';
import { isStepDone, lessonPlaces } from '../../data/documents/progress';
import { enrolments, ownEnrolment } from '../../data/documents/schoolwork';
import { to } from '../../data/routes';
import { changedAt } from '../../data/store/document';
import { words } from '../../messages/study';
import type { Line, RulesName } from '../../terms';
import { OPENINGS, type OpeningName } from '../exercise/openings';

export type LessonName = keyof typeof words.lessons.texts;
export type StageName = keyof typeof words.path.stages;

/** A whole game under these rules. */
type GameStep = `play-${keyof typeof words.path.play}`;

export type PathStep = LessonName | OpeningName | GameStep;

export interface Stage {
  name: StageName;
  steps: PathStep[];
  /** The rules of a board that is new here. */
  board?: RulesName;
}

export const STAGES: Stage[] = [
  { name: 'captures', steps: ['points', 'approach', 'withdrawal', 'choosing', 'compulsory'] },
  { name: 'chains', steps: ['chains', 'stopping', 'rows', 'play-house'] },
  { name: 'tricks', steps: ['sacrifice', 'bait', 'lead'] },
  { name: 'course', steps: ['first-win', 'finishing', 'second-win', 'third-win', 'fifth-win'] },
  { name: 'telo', steps: ['telo-placing', 'telo-stepping', 'play-telo'], board: 'telo' },
  { name: 'dimy', steps: ['dimy', 'directions', 'play-dimy'], board: 'dimy' },
  {
    name: 'tsivy',
    steps: ['tsivy', 'vela-eating', 'vela-giving', 'play-traditional'],
    board: 'traditional',
  },
  { name: 'endings', steps: ['two-one', 'three-one', 'three-two', 'holding'] },
];

export const PATH = STAGES.flatMap(({ steps }) => steps);

const FIRST_OF_TRADITION = PATH.indexOf('telo-placing');

/** The path's games are against the Chick. */
export const PATH_LEVEL = 1;

export const isOpening = (name: string): name is OpeningName => Object.hasOwn(OPENINGS, name);

export const isGame = (step: PathStep): step is GameStep => step.startsWith('play-');

export const rulesOf = (step: GameStep) =>
  step.slice('play-'.length) as keyof typeof words.path.play;

export function titleOf(step: PathStep): string {
  if (isGame(step)) return words.path.play[rulesOf(step)];
  return (isOpening(step) ? words.course.openings[step] : words.lessons.texts[step]).title;
}

export const addressOfStep = (step: PathStep) =>
  isGame(step) ? to('play', 'new', PATH_LEVEL, rulesOf(step)) : to('lessons', step);

/** The position that a step opens on. The course's openings are played from the usual start. */
export function startOfStep(step: PathStep, taskIndex = 0): Line {
  if (isGame(step)) return usualStart(rulesOf(step));
  const tasks = studyWasm.lessons().find(({ name }) => name === step)?.tasks;
  const task = tasks?.[taskIndex] ?? tasks?.[0];
  return task ? { rules: task.rules, start: task.start, turns: [] } : usualStart('house');
}

const isDone = (step: PathStep) => isStepDone(step);

/** The path from one index to its end, and then from its start. */
const roundFrom = (index: number) => [...PATH.slice(index), ...PATH.slice(0, index)];

/** In the order of the path. One that a newer version added is passed over. */
export const stepsNamed = (names: string[]) => PATH.filter((step) => names.includes(step));

/** The first step that a teacher has set and that is not done. */
const stepSet = () =>
  ownEnrolment()
    ?.work.flatMap((work) => (work.kind === 'path' ? stepsNamed(work.steps) : []))
    .find((step) => !isDone(step));

/** The first step after this one that is not done. Those that a teacher has set come before any other. */
export const stepAfter = (step: PathStep) =>
  stepSet() ?? roundFrom(PATH.indexOf(step) + 1).find((later) => !isDone(later));

/** The lesson in which a task was last done. What version 1.1 stored has no dates. */
function latestLesson(): PathStep | undefined {
  const dateOf = (step: PathStep) => {
    const document = lessonPlaces.value.has(step) && lessonPlaces.documents.get(step);
    return document ? changedAt(document) : 0;
  };
  return PATH.filter(dateOf)
    .sort((a, b) => dateOf(a) - dateOf(b))
    .at(-1);
}

/** With no dates: a lesson that is begun, or else the first gap in the learner's half of the path. */
function likelyStep(): PathStep | undefined {
  const { prefersTradition, warmUp } = profile.value;
  // Someone who came in by the introduction starts at the start, whatever they have played since.
  const inTradition =
    (prefersTradition && !warmUp) ||
    PATH.slice(FIRST_OF_TRADITION).some((step) => !isGame(step) && isDone(step));
  const left = roundFrom(inTradition ? FIRST_OF_TRADITION : 0).filter((step) => !isDone(step));
  const isPassed = (step: PathStep) =>
    isGame(step) && stepAfter(step) !== PATH[PATH.indexOf(step) + 1];
  return (
    left.find((step) => lessonPlaces.value.get(step)?.next) ??
    left.find((step) => !isPassed(step)) ??
    left[0]
  );
}

/** The next step follows on from where the learner last was, wherever they chose to go. */
export const pathPlace = derived([lessonPlaces, rulesPlayed, profile, enrolments], () => {
  const latest = latestLesson();
  const next = stepSet() ?? (!latest ? likelyStep() : isDone(latest) ? stepAfter(latest) : latest);
  return { done: PATH.filter(isDone), latest, next };
});

export type PathPlace = typeof pathPlace.value;
