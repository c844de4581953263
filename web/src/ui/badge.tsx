import { StudyIcon } from './study-icons';

/** A number in a list, which gives way to a tick. `done` is what the tick means, if it is due. */
export const Badge = ({ number, done }: { number: number; done: string | false }) =>
  done ? (
    <span class="badge done">
      <StudyIcon name="tick" />
      <span class="unseen">{done}</span>
    </span>
  ) : (
    <span class="badge">{number}</span>
  );
