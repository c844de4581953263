import { useLayoutEffect, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { seats } from '../../data/documents/seats';
import { hasGameUnderWay } from '../../data/online/seating';
import { isPupil, playerName } from '../../data/player/account';
import { addOwner, isNameHere, MAX_OWNERS, owners, removeOwner } from '../../data/player/household';
import { identity } from '../../data/player/identity';
import { hasUnstoredWork } from '../../data/player/other-tabs';
import { isAllSent, syncNow, syncState } from '../../data/sync/schedule';
import { NameQuestion } from '../../game/player/name-dialog';
import { messages, words } from '../../messages/study';
import { ActionRow } from '../../ui/action-row';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { StudyIcon } from '../../ui/study-icons';
import { exportAll } from '../history/transfer';
import { LeaveRow } from '../pupil/leave';

function AddDialog({ onClose }: { onClose: () => void }) {
  const text = words.family;

  function add(name: string) {
    if (isNameHere(name)) return words.online.faults.name_taken;
    const outcome = hasUnstoredWork() ? 'notStored' : addOwner({ name });
    if (outcome === 'tooMany') return text.tooMany(MAX_OWNERS);
    if (outcome === 'notStored') return text.cannotSwitch;
    // The page is reloading, and a second tap must add nobody.
    onClose();
    return undefined;
  }

  return (
    <NameQuestion
      title={text.add}
      lead={text.addLead}
      initial=""
      submit={text.addIt}
      mayJoin
      onName={add}
      onClose={onClose}
    />
  );
}

/** It syncs first, so that it can tell whether the site has everything. */
function WhatIsLost() {
  const state = useObserved(syncState);
  useLayoutEffect(() => void syncNow(), []);
  const fate = !state ? 'noOtherCopy' : isAllSent(state) ? 'allSynced' : 'notAllSynced';
  return (
    <p role="status" class={isAllSent(state) ? undefined : 'fault'}>
      {words.family[fate]}
    </p>
  );
}

function RemoveDialog({ onClose }: { onClose: () => void }) {
  const { name, account } = useObserved(identity);
  const text = words.family;
  const isPlaying = hasGameUnderWay(useObserved(seats));
  const isOnSite = account && !account.lost;
  return (
    <Dialog title={text.removeTitle(name || text.guest)} onClose={onClose}>
      <p>{text.removeLead}</p>
      <WhatIsLost />
      {isPlaying && <p class="fault">{text.gamesGoOn}</p>}
      {isOnSite && <p class="aside">{text.staysOnSite}</p>}
      <Button label={text.exportFirst} onClick={exportAll} />
      <div class="actions">
        <Button label={messages.cancel} onClick={onClose} />
        <Button label={text.removeIt} look="danger" onClick={() => void removeOwner()} />
      </div>
    </Dialog>
  );
}

/** Adds someone to this browser, or removes the one who is playing. */
export function HouseholdPanel() {
  const { length } = useObserved(owners);
  const name = useObserved(playerName);
  const [Asked, ask] = useState<typeof AddDialog>();
  const text = words.family;
  return (
    <section class="column tile household">
      <h2>{text.sharing}</h2>
      {length < MAX_OWNERS ? (
        <ActionRow
          icon={<StudyIcon name="people" />}
          label={text.add}
          note={text.sharingLead}
          onClick={() => ask(() => AddDialog)}
        />
      ) : (
        <p class="aside">{text.tooMany(MAX_OWNERS)}</p>
      )}
      {isPupil() && <LeaveRow />}
      {!isPupil() && (name || length > 1) && (
        <ActionRow
          icon={<StudyIcon name="leave" />}
          label={text.remove}
          onClick={() => ask(() => RemoveDialog)}
        />
      )}
      {Asked && <Asked onClose={() => ask(undefined)} />}
    </section>
  );
}
