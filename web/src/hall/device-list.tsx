import { useState } from 'preact/hooks';
import { messages } from '../messages';
import { deviceHall, removeFromDevice, type SavedRun } from '../storage/device-hall';
import { Dialog } from '../ui/dialog';
import { downloadRun } from '../ui/download';
import { IconButton } from '../ui/icon';
import { useObserved } from '../ui/observable';
import { EmptyHall, EntryRow } from './entry-row';

export function DeviceList() {
  const { runs } = useObserved(deviceHall);
  const [removing, setRemoving] = useState<SavedRun>();
  const close = () => setRemoving(undefined);
  const words = messages.hall;
  if (runs.length === 0) return <EmptyHall />;
  return (
    <>
      <ol class="entries">
        {runs.map((run, index) => (
          <EntryRow key={run.seed} {...run} rank={index + 1}>
            <IconButton
              icon="download"
              label={words.downloadRun(run.name, run.streak)}
              onClick={() => downloadRun(run)}
            />
            <IconButton
              icon="remove"
              label={words.removeRun(run.name, run.streak)}
              onClick={() => setRemoving(run)}
            />
          </EntryRow>
        ))}
      </ol>
      {removing && (
        <Dialog title={words.removeTitle(removing.streak)} onClose={close}>
          <p>{words.removeWarning}</p>
          <div class="actions">
            <button type="button" class="button" onClick={close}>
              {messages.cancel}
            </button>
            <button
              type="button"
              class="button danger"
              onClick={() => {
                removeFromDevice(removing.seed);
                close();
              }}
            >
              {words.remove}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
