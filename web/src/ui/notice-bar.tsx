import { messages } from '../messages';
import { dismissNotice, type Notice, notices } from '../notices';
import { everythingStored } from '../storage/slot';
import { download } from './download';
import { IconButton } from './icon';
import { useObserved } from './observable';

const reload = { label: 'reload', act: () => location.reload() } as const;

const REMEDIES: Partial<Record<Notice, { label: 'reload' | 'download'; act: () => void }>> = {
  damaged: {
    label: 'download',
    act: () => download('fanorona-storage.json', everythingStored()),
  },
  newer: reload,
  noMaster: reload,
  noLanguage: reload,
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
              {messages[REMEDIES[notice].label]}
            </button>
          )}
          <IconButton icon="close" label={messages.dismiss} onClick={() => dismissNotice(notice)} />
        </div>
      ))}
    </div>
  );
}
