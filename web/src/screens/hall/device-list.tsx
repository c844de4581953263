import { useObserved } from '../../base/observable';
import { deviceHall, rankOnDevice, type SavedRun } from '../../data/documents/device-hall';
import { words } from '../../messages/study';
import { downloadRun } from '../../ui/download';
import { Icon, IconButton } from '../../ui/icon';
import { EmptyHall, EntryRow } from './entry-row';
import { editAddress, useSharingWords, watchAddress } from './sharing';

function DeviceRow({ run }: { run: SavedRun }) {
  const text = words.hall;
  const label = text.editRun(run.name, run.streak);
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
      <a class="icon-button" href={editAddress(run)} aria-label={label} title={label}>
        <Icon name="edit" />
      </a>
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
