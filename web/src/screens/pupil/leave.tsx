import { useEffect, useRef, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { seats } from '../../data/documents/seats';
import { hasGameUnderWay } from '../../data/online/seating';
import { ownerName } from '../../data/player/account';
import { removeOwner } from '../../data/player/household';
import { to } from '../../data/routes';
import { leave, type Obstacle } from '../../data/school/cards';
import { messages, words } from '../../messages/study';
import { ActionRow } from '../../ui/action-row';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';
import { StudyIcon } from '../../ui/study-icons';
import { exportAll } from '../history/transfer';

/** The work stays here, unless the server can never take it and the pupil has saved it. */
function OtherWays({ obstacle }: { obstacle: Obstacle }) {
  const text = words.pupil;
  const [isSaved, setSaved] = useState(false);
  return (
    <div class="column other-ways">
      <Button label={text.save} onClick={() => void exportAll().then(() => setSaved(true))} />
      <ButtonLink label={text.otherCard} href={to('you', 'card')} />
      {isSaved && obstacle !== 'unreachable' && (
        <Button label={text.eraseAnyway} look="danger" onClick={() => void removeOwner()} />
      )}
    </div>
  );
}

export function LeaveDialog({ onClose }: { onClose: () => void }) {
  const text = words.pupil;
  const [state, setState] = useState<Obstacle | 'sending'>();
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  const isPlaying = hasGameUnderWay(useObserved(seats));
  const obstacle = state === 'sending' ? undefined : state;

  async function go() {
    if (state === 'sending') return;
    setState('sending');
    setState((await leave(() => isOpen.current)) ?? 'sending');
  }

  return (
    <Dialog title={text.leaveTitle(ownerName.value)} onClose={onClose}>
      {!obstacle && <p role="status">{state ? text.sending : text.leaveLead}</p>}
      {isPlaying && <p class="fault">{words.family.gamesGoOn}</p>}
      <FaultLine text={obstacle && `${text.obstacles[obstacle]} ${text.nothingErased}`} />
      {obstacle && <OtherWays obstacle={obstacle} />}
      <div class="actions">
        <Button label={messages.cancel} onClick={onClose} />
        <button type="button" class="button primary" aria-busy={state === 'sending'} onClick={go}>
          {obstacle ? words.devices.tryAgain : text.leave}
        </button>
      </div>
    </Dialog>
  );
}

export function LeaveRow() {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <ActionRow
        icon={<StudyIcon name="leave" />}
        label={words.pupil.leave}
        note={words.pupil.leaveLead}
        onClick={() => setAsking(true)}
      />
      {isAsking && <LeaveDialog onClose={() => setAsking(false)} />}
    </>
  );
}
