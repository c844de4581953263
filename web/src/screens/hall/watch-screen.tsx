import { useObserved } from '../../base/observable';
import { deviceHall } from '../../data/documents/device-hall';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { fetchEntry, HALL_ADDRESS } from '../../data/server/hall-api';
import { messages, words } from '../../messages/study';
import { watchAddress } from './sharing';
import { NoAnswer, useAnswer } from './use-answer';
import { Unwatchable, Viewer } from './viewer';

function SharedRun({ id }: { id: string }) {
  const { answer, retry } = useAnswer(() => fetchEntry(id), id);
  if (answer?.kind === 'done') return <Viewer run={answer.value} back={to('hall')} />;
  return (
    <main class="page">
      <h1 class="unseen" tabIndex={-1}>
        {messages.screens.watch}
      </h1>
      <NoAnswer answer={answer} retry={retry} />
    </main>
  );
}

/** Opens a run from the shared Hall of Fame, or from this device's. */
export function WatchScreen() {
  const [, id = ''] = useRoute();
  const run = useObserved(deviceHall).find((run) => watchAddress(run) === to('watch', id));
  if (run) return <Viewer key={id} run={run} back={to('hall', 'device')} />;
  if (HALL_ADDRESS && /^\d+$/.test(id)) return <SharedRun key={id} id={id} />;
  return <Unwatchable reason={words.viewer.missing} />;
}
