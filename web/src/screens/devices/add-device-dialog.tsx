import { useEffect, useState } from 'preact/hooks';
import { addressOf } from '../../base/address';
import { account } from '../../data/player/account';
import { type Device, drawShortCode } from '../../data/player/devices';
import { to } from '../../data/routes';
import { useRequest } from '../../game/remote/use-request';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';
import { LocalOnlyNote, QrCode } from '../../ui/shared-link';
import { useNow } from '../../ui/use-now';
import { CodeGroups } from './code-groups';

const LOOK_EVERY_MS = 2000;

interface Props {
  devices: Device[];
  /** Fetches the list again. */
  refresh: () => Promise<void>;
  onClose: () => void;
}

/** Shows a short code, until it ends or a device has joined by it. */
export function AddDeviceDialog({ devices, refresh, onClose }: Props) {
  const text = words.devices;
  const { send, isBusy, fault } = useRequest();
  const [shown, show] = useState<{ code: string; endsAt: number }>();
  const [newest] = useState(() => Math.max(...devices.map(({ id }) => id)));
  const added = devices.find(({ id }) => id > newest);
  useNow(1000);
  // The calendar goes on while a phone sleeps, and monotonic time may not.
  const minutesLeft = shown ? Math.ceil((shown.endsAt - Date.now()) / 60_000) : 0;
  const isWaiting = minutesLeft > 0 && !added;

  const draw = () =>
    send(drawShortCode, ({ code, seconds }) => show({ code, endsAt: Date.now() + seconds * 1000 }));
  useEffect(() => void draw(), []);
  useEffect(() => {
    let isWatching = isWaiting;
    const look = () => isWatching && setTimeout(() => refresh().then(look), LOOK_EVERY_MS);
    look();
    return () => {
      isWatching = false;
    };
  }, [isWaiting]);

  return (
    <Dialog title={text.add} onClose={onClose}>
      {isWaiting && shown && (
        <div class="short-code">
          <QrCode text={addressOf(to('you', 'join', shown.code.replaceAll(' ', '')))} />
          <div class="column">
            <CodeGroups code={shown.code} />
            <p>{text.addLead}</p>
            <p class="aside">{text.worksFor(minutesLeft)}</p>
            <LocalOnlyNote />
          </div>
        </div>
      )}
      <p role="status" hidden={!shown || isWaiting}>
        {added ? text.added(added.label || text.unnamed) : shown && !isWaiting && text.ended}
      </p>
      {added && !account.value?.syncs && <p>{text.syncBoth}</p>}
      <FaultLine text={fault} />
      <div class="actions">
        <Button label={words.close} {...(added && { look: 'primary' })} onClick={onClose} />
        {!isWaiting && !added && !isBusy && (
          <Button label={text.newCode} look="primary" onClick={draw} />
        )}
      </div>
    </Dialog>
  );
}
