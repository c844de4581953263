// The player's devices, their recovery code, and what the site holds of them.
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { type Account, account } from '../../data/player/account';
import { type Devices, listDevices } from '../../data/player/devices';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { HAS_SERVER } from '../../data/server/online-api';
import { NameDialog } from '../../game/player/name-dialog';
import { faultText } from '../../game/remote/use-request';
import { words } from '../../messages/study';
import { ActionRow } from '../../ui/action-row';
import { Button } from '../../ui/button';
import { FaultLine } from '../../ui/fault-line';
import { StudyIcon } from '../../ui/study-icons';
import { useVisible } from '../../ui/use-visible';
import { AddDeviceDialog } from './add-device-dialog';
import { DataPanel } from './data-panel';
import { DeviceList } from './device-list';
import { JoinDialog } from './join-dialog';
import { RecoveryPanel } from './recovery-panel';

function WithAccount() {
  const text = words.devices;
  const [list, setList] = useState<Devices>();
  const [fault, setFault] = useState<string>();
  const [isAdding, setAdding] = useState(false);
  const isVisible = useVisible();

  async function refresh() {
    const answer = await listDevices();
    if (answer.kind === 'done') setList(answer.value);
    setFault(answer.kind === 'done' ? undefined : faultText(answer));
  }
  useEffect(() => void (isVisible && refresh()), [isVisible]);

  return (
    <section class="column tile devices">
      <h2>{text.title}</h2>
      {list && <DeviceList devices={list.devices} onChange={setList} />}
      <FaultLine text={fault} />
      {fault && <Button label={text.tryAgain} onClick={refresh} />}
      {list && (
        <>
          <ActionRow
            icon={<StudyIcon name="plus" />}
            label={text.add}
            onClick={() => setAdding(true)}
          />
          <RecoveryPanel hasRecovery={list.hasRecovery} refresh={refresh} />
        </>
      )}
      <ActionRow icon={<StudyIcon name="link" />} label={text.join} href={to('you', 'join')} />
      {isAdding && list && (
        <AddDeviceDialog
          devices={list.devices}
          refresh={refresh}
          onClose={() => setAdding(false)}
        />
      )}
    </section>
  );
}

function WithoutAccount({ lost, wasDeleted }: { lost: Account['lost']; wasDeleted: boolean }) {
  const text = words.devices;
  const [isNaming, setNaming] = useState(false);
  const close = () => setNaming(false);
  const isShutOut = lost === 'shutOut';
  return (
    <section class="column tile devices">
      <h2>{isShutOut || wasDeleted ? text.title : text.already}</h2>
      <p role="status">{isShutOut ? text.wasShutOut : wasDeleted && text.deleted}</p>
      <ActionRow
        icon={<StudyIcon name="link" />}
        label={text.join}
        note={text.alreadyLead}
        href={to('you', 'join')}
      />
      {isShutOut && (
        <ActionRow
          icon={<StudyIcon name="plus" />}
          label={text.anew}
          onClick={() => setNaming(true)}
        />
      )}
      {isNaming && <NameDialog onNamed={close} onClose={close} />}
    </section>
  );
}

/** `children` stand before the player's deletion, which comes last. */
export function DevicesPanel({ children }: { children: ComponentChildren }) {
  const own = useObserved(account);
  const [, part, code] = useRoute();
  const [wasDeleted, setDeleted] = useState(false);
  if (!HAS_SERVER) return <>{children}</>;
  return (
    <>
      {own && !own.lost ? (
        <WithAccount key={own.key} />
      ) : (
        <WithoutAccount lost={own?.lost} wasDeleted={wasDeleted && !own} />
      )}
      {children}
      {own && !own.lost && <DataPanel onDeleted={() => setDeleted(true)} />}
      {part === 'join' && <JoinDialog code={code} />}
    </>
  );
}
