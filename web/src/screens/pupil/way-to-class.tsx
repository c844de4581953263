import { useObserved } from '../../base/observable';
import { account } from '../../data/player/account';
import { to } from '../../data/routes';
import { homework, workLeft } from '../../data/school/homework';
import { IS_CLASSROOM } from '../../data/server/classroom';
import { words } from '../../messages/study';
import { Icon } from '../../ui/icon';
import { StudyIcon } from '../../ui/study-icons';

/** Whether the owner has signed in by a card, or has no player on a site and has imported a pupil's work. */
export function useIsInClass(): boolean {
  const [set, own] = [useObserved(homework), useObserved(account)];
  return (own ? own.pupil : set) !== undefined;
}

/** Leads a pupil to the class, and a guest in a classroom to the card's form. */
export function WayToClass() {
  const text = words.pupil;
  const isInClass = useIsInClass();
  const set = homework.value;
  if (!isInClass && (!IS_CLASSROOM || account.value)) return null;
  return (
    <a class="row tile way-to-class" href={to('you', isInClass ? 'class' : 'card')}>
      <StudyIcon name={isInClass ? 'people' : 'key'} />
      <span>
        <b>{isInClass ? text.yourWork : text.cardTitle}</b>{' '}
        {set && <span class="aside">{text.left(workLeft(set).length)}</span>}
      </span>
      <Icon name="next" />
    </a>
  );
}
