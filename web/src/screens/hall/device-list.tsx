import { useObserved } from '../../base/observable';
import { deviceHall, rankOnDevice, type SavedRun } from '../../data/documents/device-hall';
import { words } from '../../messages/study';
import { downloadRun } from '../../ui/download';
import { IconButton, IconLink } from '../../ui/icon';
import { EmptyHall, EntryRow } from './entry-row';
import { editAddress, useSharingWords, watchAddress } from './sharing';

function DeviceRow({ run }: { run: SavedRun }) {
  const text = words.hall;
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
        label={text.downloadRun(run.name, run.streak)}
        onClick={() => downloadRun(run)}
      />
      <IconLink icon="edit" label={text.editRun(run.name, run.streak)} href={editAddress(run)} />
    </EntryRow>
  );
}

export function DeviceList() {
  const runs = useObserved(deviceHall);
  if (runs.length === 0) return <EmptyHall />;
  return (
    <>
      {[false, true].map((daily) => {
        const listed = runs.filter((run) => Boolean(run.daily) === daily);
        return (
          listed.length > 0 && (
            <section key={daily}>
              {daily && <h2>{words.hall.dailyRuns}</h2>}
              <ol class="column entries">
                {listed.map((run) => (
                  <DeviceRow key={run.seed} run={run} />
                ))}
              </ol>
            </section>
          )
        );
      })}
    </>
  );
}
