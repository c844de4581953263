// The Learn place. What there is to do now comes first, as the path below it is long.

import { useObserved } from '../../base/observable';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { pathPlace } from '../../game/path/syllabus';
import { messages } from '../../messages/study';
import { StudyIcon } from '../../ui/study-icons';
import { NextWork } from '../pupil/work-list';
import { PuzzleShelf } from '../puzzles/puzzle-shelf';
import { DueMistakes, OwnMistakes } from '../review/own-mistakes';
import { NextStep } from './next-step';
import { PathMap } from './path-map';

/** It also stands in for a lesson or puzzle that does not exist, and `fault` says so. */
export function Learn({ fault }: { fault?: string }) {
  const place = useObserved(pathPlace);
  return (
    <main class="page learn">
      <div class="actions spread">
        <h1 tabIndex={-1}>{messages.screens.learn}</h1>
        <a class="row to-guide" href={to('guide')}>
          <StudyIcon name="book" />
          {messages.screens.guide}
        </a>
      </div>
      {fault && <p class="fault">{fault}</p>}
      <NextWork />
      <div class="to-do">
        <NextStep place={place} />
        <PuzzleShelf />
      </div>
      <OwnMistakes />
      <PathMap place={place} />
    </main>
  );
}

export const LearnScreen = () => (useRoute()[1] === 'mistakes' ? <DueMistakes /> : <Learn />);
