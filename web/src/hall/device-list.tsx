import { useState } from 'preact/hooks';
import { messages } from '../messages';
import { deviceHall, rankOnDevice, removeFromDevice, type SavedRun } from '../storage/device-hall';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { downloadRun } from '../ui/download';
import { IconButton } from '../ui/icon';
import { useObserved } from '../ui/observable';
import { EmptyHall, EntryRow } from './entry-row';
import { useSharingWords } from './sharing';

/** Addresses get copied and shared, so a run is named by its date and never by its seed. */
export function watchAddress(run: SavedRun): string {
  return `#/watch/device-${Date.parse(run.date)}`;
}

function DeviceRow({ run, onRemove }: { run: SavedRun; onRemove: () => void }) {
  const words = messages.hall;
  return (
    <EntryRow
      {...run}
      date={run.daily ? `${run.daily}T12:00` : run.date}
      rank={rankOnDevice(run)}
      href={watchAddress(run)}
      note={useSharingWords(run)}
    >
      <IconButton
        icon="download"
        label={words.downloadRun(run.name, run.streak)}
        onClick={() => downloadRun(run)}
      />
      <IconButton icon="remove" label={words.removeRun(run.name, run.streak)} onClick={onRemove} />
    </EntryRow>
  );
}

export function DeviceList() {
  const { runs } = useObserved(deviceHall);
  const [removing, setRemoving] = useState<SavedRun>();
  const close = () => setRemoving(undefined);
  const words = messages.hall;
  if (runs.length === 0) return <EmptyHall />;
  return (
    <>
      {[false, true].map((daily) => {
        const listed = runs.filter((run) => Boolean(run.daily) === daily);
        return (
          listed.length > 0 && (
            <section key={daily}>
              {daily && <h2>{words.dailyRuns}</h2>}
              <ol class="entries">
                {listed.map((run) => (
                  <DeviceRow key={run.seed} run={run} onRemove={() => setRemoving(run)} />
                ))}
              </ol>
            </section>
          )
        );
      })}
      {removing && (
        <Dialog title={words.removeTitle(removing.streak)} onClose={close}>
          <p>{words.removeWarning}</p>
          <div class="actions">
            <Button label={messages.cancel} onClick={close} />
            <Button
              label={words.remove}
              look="danger"
              onClick={() => {
                removeFromDevice(removing.seed);
                close();
              }}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
