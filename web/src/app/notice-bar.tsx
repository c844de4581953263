import { dismissNotice, type Notice, notices } from '../base/notices';
import { useObserved } from '../base/observable';
import { oneFile } from '../base/one-file';
import { to } from '../data/routes';
import { everythingStored } from '../data/store/local';
import { reopenAt } from '../data/store/owners';
import { messages } from '../messages';
import { download } from '../ui/download';
import { IconButton } from '../ui/icon';

const reload = { label: 'reload', act: () => location.reload() } as const;

const toTransfer = () => location.assign(to('you', 'settings'));

interface Remedy {
  label: 'reload' | 'download' | 'export' | 'import';
  act: () => void;
}

const REMEDIES: Partial<Record<Notice, Remedy>> = {
  damaged: {
    label: 'download',
    act: () => download('fanorona-storage.json', everythingStored()),
  },
  otherPlayer: { label: 'reload', act: () => reopenAt(to('game')) },
  fileKeepsNothing: { label: 'export', act: toTransfer },
  fileMayForget: { label: 'export', act: toTransfer },
  fileIsNew: { label: 'import', act: toTransfer },
  // An older file is still the older file after a reload.
  newer: oneFile ? undefined : reload,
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
