import { useState } from 'preact/hooks';
import { today } from '../../base/day';
import { playerName } from '../../data/player/account';
import { deletePlayer, fetchAllHeld } from '../../data/player/devices';
import { useRequest } from '../../game/remote/use-request';
import { messages, words } from '../../messages/study';
import { ActionRow } from '../../ui/action-row';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { download } from '../../ui/download';
import { FaultLine } from '../../ui/fault-line';
import { Check } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { StudyIcon } from '../../ui/study-icons';

function DeleteDialog({ onDeleted, onClose }: { onDeleted: () => void; onClose: () => void }) {
  const text = words.devices;
  const { send, fault } = useRequest();
  const [isSure, setSure] = useState(false);
  return (
    <Dialog title={text.deleteTitle(playerName.value)} onClose={onClose}>
      <p>{text.deleteLead}</p>
      <p class="aside">{text.deleteKeeps}</p>
      <Check label={text.sure} checked={isSure} onChange={setSure} />
      <FaultLine text={fault} />
      <div class="actions">
        <Button label={messages.cancel} onClick={onClose} />
        <button
          type="button"
          class="button danger"
          disabled={!isSure}
          onClick={() => send(deletePlayer, onDeleted)}
        >
          {text.deleteIt}
        </button>
      </div>
    </Dialog>
  );
}

/** Downloads or deletes what the site holds of the player. */
export function DataPanel({ onDeleted }: { onDeleted: () => void }) {
  const text = words.devices;
  const { send, isBusy, fault } = useRequest();
  const [isDeleting, setDeleting] = useState(false);
  const save = (file: Blob) => download(`fanorona-site-${today()}.json`, file);
  return (
    <section class="column tile devices held">
      <h2>{text.held}</h2>
      <ActionRow
        icon={<Icon name="download" />}
        label={text.download}
        note={isBusy ? text.downloading : text.heldLead}
        onClick={() => send(fetchAllHeld, save)}
      />
      <FaultLine text={fault} />
      <ActionRow
        icon={<StudyIcon name="remove" />}
        label={text.delete}
        onClick={() => setDeleting(true)}
      />
      {isDeleting && <DeleteDialog onDeleted={onDeleted} onClose={() => setDeleting(false)} />}
    </section>
  );
}
