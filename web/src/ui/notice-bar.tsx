import { messages } from '../messages';
import { dismissNotice, type Notice, notices } from '../notices';
import { everythingStored } from '../storage/slot';
import { download } from './download';
import { IconButton } from './icon';
import { useObserved } from './observable';

const reload = { label: messages.reload, act: () => location.reload() };

const REMEDIES: Partial<Record<Notice, { label: string; act: () => void }>> = {
  damaged: {
    label: messages.download,
    act: () => download('fanorona-storage.json', everythingStored()),
  },
  newer: reload,
  noMaster: reload,
  update: reload,
};

export function NoticeBar() {
  return (
    <div class="notices" role="alert">
      {useObserved(notices).map((notice) => (
        <div key={notice} class="notice">
          <p>{messages.notices[notice]}</p>
          {REMEDIES[notice] && (
            <button type="button" class="link" onClick={REMEDIES[notice].act}>
              {REMEDIES[notice].label}
            </button>
          )}
          <IconButton icon="close" label={messages.dismiss} onClick={() => dismissNotice(notice)} />
        </div>
      ))}
    </div>
  );
}
