import { useState } from 'preact/hooks';
import { type Device, type Devices, shutOut } from '../../data/player/devices';
import { useRequest } from '../../game/remote/use-request';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';
import { StudyIcon } from '../../ui/study-icons';

const nameOf = ({ label }: Device) => label || words.devices.unnamed;

interface DialogProps {
  device: Device;
  onShutOut: (left: Devices) => void;
  onClose: () => void;
}

function ShutOutDialog({ device, onShutOut, onClose }: DialogProps) {
  const text = words.devices;
  const { send, fault } = useRequest();
  return (
    <Dialog title={text.shutOutTitle(nameOf(device))} onClose={onClose}>
      <p>{text.shutOutLead}</p>
      {device.madeRecovery && <p class="fault">{text.endsRecovery}</p>}
      <FaultLine text={fault} />
      <div class="actions">
        <Button label={messages.cancel} onClick={onClose} />
        <Button
          label={text.shutOut}
          look="danger"
          onClick={() => send(() => shutOut(device), onShutOut)}
        />
      </div>
    </Dialog>
  );
}

interface Props {
  devices: Device[];
  onChange: (left: Devices) => void;
}

export function DeviceList({ devices, onChange }: Props) {
  const text = words.devices;
  const [chosen, choose] = useState<Device>();

  function onShutOut(left: Devices) {
    choose(undefined);
    onChange(left);
  }

  return (
    <>
      <ul class="device-list">
        {devices.map((device) => (
          <li key={device.id}>
            <StudyIcon name="phone" />
            <span id={`device-${device.id}`}>
              <bdi>{nameOf(device)}</bdi>
              <span class="aside">{device.own ? text.thisOne : text.since(device.joined)}</span>
            </span>
            {!device.own && (
              <button
                type="button"
                class="button small"
                aria-describedby={`device-${device.id}`}
                onClick={() => choose(device)}
              >
                {text.shutOut}
              </button>
            )}
          </li>
        ))}
      </ul>
      {chosen && (
        <ShutOutDialog device={chosen} onShutOut={onShutOut} onClose={() => choose(undefined)} />
      )}
    </>
  );
}
