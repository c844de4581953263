import { dismissNotice, type Notice, notices } from '../base/notices';
import { useObserved } from '../base/observable';
import { everythingStored } from '../data/store/local';
import { messages } from '../messages';
import { download } from '../ui/download';
import { IconButton } from '../ui/icon';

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
        <div key={notice} class="row notice">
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
