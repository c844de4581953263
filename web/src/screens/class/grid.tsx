import {
  type Progress,
  shownName,
  type TeachersClass,
  type Work,
} from '../../data/school/class-api';
import { isDone } from '../../data/school/report';
import { words } from '../../messages/study';
import { StudyIcon } from '../../ui/study-icons';
import { titleOfWork } from '../pupil/work';
import { nameOfCommonestMistake, whoFinished } from './tallies';

function Cell({ progress }: { progress: Progress | undefined }) {
  const text = words.teacher;
  if (isDone(progress))
    return (
      <td class="finished">
        <StudyIcon name="tick" />
        <span class="unseen">{text.done}</span>
      </td>
    );
  if (progress?.done) return <td class="begun">{`${progress.done}/${progress.of}`}</td>;
  return (
    <td class="aside">
      <span aria-hidden="true">–</span>
      <span class="unseen">{text.notBegun}</span>
    </td>
  );
}

/** A row for each pupil and a column for each piece of work, the latest first. */
export function Grid({ taught, onWork }: { taught: TeachersClass; onWork: (work: Work) => void }) {
  const text = words.teacher;
  const { pupils } = taught;
  const work = [...taught.work].reverse();
  const hasMistakes = pupils.some(nameOfCommonestMistake);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="tile class-grid" tabIndex={0} aria-label={text.grid}>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.pupil}</th>
            {work.map((one) => (
              <th key={one.id} scope="col">
                <button type="button" onClick={() => onWork(one)}>
                  <span>{titleOfWork(one)}</span>{' '}
                  <span class="aside">
                    {text.doneBy(whoFinished(pupils, one).length, pupils.length)}
                  </span>
                </button>
              </th>
            ))}
            {hasMistakes && <th scope="col">{text.commonest}</th>}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr key={pupil.id}>
              <th scope="row">
                <bdi class={pupil.present ? 'present' : undefined}>{shownName(pupil)}</bdi>
                {pupil.present && <span class="unseen"> · {text.here}</span>}
              </th>
              {work.map(({ id }) => (
                <Cell key={id} progress={pupil.report.work[id]} />
              ))}
              {hasMistakes && <td class="aside mistake">{nameOfCommonestMistake(pupil)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
