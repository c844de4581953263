import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { SharedLink } from '../../ui/shared-link';

/** The token is in the address's fragment, which a browser never sends to a server. */
export function MoveSeat({ hash, onClose }: { hash: string; onClose: () => void }) {
  return (
    <Dialog title={words.online.otherDevice} onClose={onClose}>
      <p>{words.online.otherDeviceNote}</p>
      <SharedLink hash={hash} />
      <Button label={words.close} onClick={onClose} />
    </Dialog>
  );
}
