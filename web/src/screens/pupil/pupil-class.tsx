// A pupil's class: the set work, the tournament, and the way out. With no server it shows the work alone.
import { useEffect, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { type Account, account, ownerName } from '../../data/player/account';
import { to } from '../../data/routes';
import { attend, attendance } from '../../data/school/attendance';
import { playOnAlone } from '../../data/school/cards';
import { type Homework, homework, workLeft } from '../../data/school/homework';
import { isAhead } from '../../data/school/report';
import { HAS_SERVER } from '../../data/server/online-api';
import { OWNER } from '../../data/store/owners';
import { Avatar } from '../../game/player/avatar';
import { messages, words } from '../../messages/study';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { PlaceTile } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { LeaveDialog } from './leave';
import { TakeHome } from './take-home';
import { TeacherSees } from './teacher-sees';
import { WorkList } from './work-list';

function PlayOn() {
  const text = words.pupil;
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  function playOn() {
    playOnAlone();
    location.replace(to('you'));
  }
  return (
    <>
      <Button label={text.playOn} look="quiet" onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={text.playOn} onClose={close}>
          <p>{text.playOnLead}</p>
          <div class="actions">
            <Button label={messages.cancel} onClick={close} />
            <Button label={words.free.playOn} look="danger" onClick={playOn} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function LostCard({ lost }: { lost: NonNullable<Account['lost']> }) {
  const text = words.pupil;
  return (
    <section class="column tile lost-card">
      <p role="alert">{text.lost[lost]}</p>
      <div class="actions start">
        <ButtonLink label={text.newCard} look="primary" href={to('you', 'card')} />
        <PlayOn />
      </div>
    </section>
  );
}

/** Whether the teacher has what the list shows. */
function Delivery({ set }: { set: Homework | undefined }) {
  const { latest, isUnreachable } = useObserved(attendance);
  const text = words.pupil;
  const isWaiting = !latest || (set && isAhead(set.report, latest.you.report));
  const said = isUnreachable ? text.unreachable : isWaiting ? messages.hall.loading : text.handedIn;
  return (
    <p role="status" class={isUnreachable ? 'fault' : 'aside'}>
      {(isUnreachable || set?.work.length !== 0) && said}
    </p>
  );
}

export function PupilClass() {
  const text = words.pupil;
  const set = useObserved(homework);
  const own = useObserved(account);
  const ownName = useObserved(ownerName);
  const tournament = useObserved(attendance).latest?.tournament;
  const [isLeaving, setLeaving] = useState(false);
  const isSignedIn = own?.pupil !== undefined;
  const name = isSignedIn ? ownName : (set?.pupil.name ?? '');
  useEffect(() => void (isSignedIn && attend()), [own?.key]);
  return (
    <main class="page column pupil-class">
      <div class="row pupil-head">
        <Avatar owner={OWNER} name={name} />
        <div>
          <h1 tabIndex={-1} dir="auto">
            {name}
          </h1>
          <p class="aside" dir="auto">
            {set?.class.name}
          </p>
        </div>
        {isSignedIn && <Button label={text.leave} onClick={() => setLeaving(true)} />}
      </div>
      {isSignedIn && own.lost && <LostCard lost={own.lost} />}
      {tournament && !own?.lost && (
        <div class="places">
          <PlaceTile
            href={to('club', tournament)}
            badge={<StudyIcon name="people" />}
            name={text.tournament}
            note={text.tournamentNote}
          />
        </div>
      )}
      <section class="column">
        <div class="actions spread">
          <h2>{text.yourWork}</h2>
          {set && set.work.length > 0 && <p class="aside">{text.left(workLeft(set).length)}</p>}
        </div>
        {set && <WorkList set={set} />}
        {set?.work.length === 0 && (
          <div class="empty">
            <p>{text.noWork}</p>
            <ButtonLink label={messages.screens.learn} look="primary" href={to('learn')} />
          </div>
        )}
        {isSignedIn && !own.lost && <Delivery set={set} />}
        {!isSignedIn && HAS_SERVER && <a href={to('you', 'card')}>{text.cardTitle}</a>}
      </section>
      <div class="pupil-notes">
        <TakeHome isAtSchool={isSignedIn} />
        <TeacherSees />
      </div>
      {!isSignedIn && <PlayOn />}
      {isLeaving && <LeaveDialog onClose={() => setLeaving(false)} />}
    </main>
  );
}
