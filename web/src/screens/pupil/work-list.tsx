import { useObserved } from '../../base/observable';
import type { Progress, Work } from '../../data/school/class-api';
import { type Homework, homework, workLeft } from '../../data/school/homework';
import { isDone } from '../../data/school/report';
import { words } from '../../messages/study';
import { StudyIcon } from '../../ui/study-icons';
import { useIsInClass, WayToClass } from './way-to-class';
import { addressOfWork, titleOfWork, WorkPicture } from './work';

function noteOf(work: Work, progress?: Progress): string {
  const text = words.pupil.work;
  if (isDone(progress)) return text.done;
  if (work.kind === 'animal') return text.unhelped;
  return progress?.of ? text.soFar(progress.done, progress.of) : text.notBegun;
}

function WorkTile({ work, progress }: { work: Work; progress: Progress | undefined }) {
  const done = isDone(progress);
  return (
    <a href={addressOfWork(work)} class={done ? 'row tile set-work done' : 'row tile set-work'}>
      <span class="tile-picture">
        <WorkPicture work={work} />
      </span>
      <span>
        <b dir="auto">{titleOfWork(work)}</b>{' '}
        <span class="row note">
          {done && <StudyIcon name="tick" />}
          {noteOf(work, progress)}
        </span>
        {progress && progress.of > 1 && !done && (
          <span class="so-far">
            <i style={{ width: `${(100 * progress.done) / progress.of}%` }} />
          </span>
        )}
      </span>
    </a>
  );
}

/** What is left comes first. */
export function WorkList({ set }: { set: Homework }) {
  const left = workLeft(set);
  return (
    <ul class="places">
      {[...left, ...set.work.filter((work) => !left.includes(work))].map((work) => (
        <li key={work.id}>
          <WorkTile work={work} progress={set.report.work[work.id]} />
        </li>
      ))}
    </ul>
  );
}

/** For Learn, whose own next step shows the work if that is steps of the path. */
export function NextWork() {
  const set = useObserved(homework);
  const [first] = workLeft(set);
  if (!useIsInClass()) return null;
  return (
    <div class="places next-work">
      <WayToClass />
      {first && first.kind !== 'path' && (
        <WorkTile work={first} progress={set?.report.work[first.id]} />
      )}
    </div>
  );
}
