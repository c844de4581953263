// A piece of set work in words and in a picture, and the way to it.
import { lineUntil, usualStart } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { isStepDone } from '../../data/documents/progress';
import { to } from '../../data/routes';
import type { NewWork } from '../../data/school/class-api';
import { LineThumbnail } from '../../game/board/thumbnail';
import { Face } from '../../game/faces/face';
import { addressOfStep, startOfStep, stepsNamed, titleOf } from '../../game/path/syllabus';
import { levelName } from '../../game/widgets/level-name';
import { words } from '../../messages/study';
import { THEMES } from '../../terms';
import { memo } from '../../ui/memo';
import { StudyIcon } from '../../ui/study-icons';

/** The first that is not done, or else the first. */
function stepToTake(named: string[]) {
  const steps = stepsNamed(named);
  return steps.find((step) => !isStepDone(step)) ?? steps[0];
}

const themeOf = (named: string) => THEMES.find((theme) => theme === named);

export function titleOfWork(work: NewWork): string {
  const text = words.pupil.work;
  switch (work.kind) {
    case 'path': {
      const [first] = stepsNamed(work.steps);
      return first ? text.steps(titleOf(first), work.steps.length - 1) : text.unknown;
    }
    case 'puzzles': {
      const theme = themeOf(work.theme);
      return theme ? text.puzzles(work.count, words.themes[theme].name) : text.unknown;
    }
    case 'animal':
      return text.animal(levelName(work.level));
    case 'collection':
      return words.collection.titled(work.title);
  }
}

export function addressOfWork(work: NewWork): string {
  switch (work.kind) {
    case 'path': {
      const step = stepToTake(work.steps);
      return step ? addressOfStep(step) : to('learn');
    }
    case 'puzzles':
      return to('puzzles', work.theme);
    case 'animal':
      // The last choice may have been Telo, where a win earns nothing.
      return to('play', 'new', work.level, 'traditional');
    case 'collection':
      return to('shared', work.collection);
  }
}

const SamplePuzzle = memo(({ theme }: { theme: string }) => {
  const { firstRating } = studyWasm.puzzleFacts();
  const sample = studyWasm.pickPuzzle(firstRating, themeOf(theme), undefined, [], 0);
  return sample && <LineThumbnail line={lineUntil(sample.solution, 0)} />;
});

export function WorkPicture({ work }: { work: NewWork }) {
  switch (work.kind) {
    case 'path': {
      const step = stepToTake(work.steps);
      return <LineThumbnail line={step ? startOfStep(step) : usualStart('house')} />;
    }
    case 'puzzles':
      return <SamplePuzzle theme={work.theme} />;
    case 'animal':
      return <Face level={work.level} />;
    case 'collection':
      return <StudyIcon name="book" />;
  }
}
