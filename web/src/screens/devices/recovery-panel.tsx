import { useState } from 'preact/hooks';
import { addressOf } from '../../base/address';
import { account, playerName } from '../../data/player/account';
import { drawRecoveryCode } from '../../data/player/devices';
import { Printed, Sheet } from '../../game/print/printing';
import { useRequest } from '../../game/remote/use-request';
import { messages, words } from '../../messages/study';
import { ActionRow } from '../../ui/action-row';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { download } from '../../ui/download';
import { FaultLine } from '../../ui/fault-line';
import { StudyIcon } from '../../ui/study-icons';
import { CodeGroups } from './code-groups';

function RecoveryCode({ code, onClose }: { code: string; onClose: () => void }) {
  const text = words.devices;
  const [title, steps] = [text.sheetTitle(playerName.value), text.sheetSteps(addressOf(''))];
  const save = () => download('fanorona-recovery.txt', `${title}\n\n${code}\n\n${steps}\n`);
  return (
    <Dialog title={text.recovery} onClose={onClose}>
      <CodeGroups code={code} />
      <p>{text.keepIt}</p>
      {!account.value?.syncs && <p class="aside">{text.recoversLittle}</p>}
      <div class="actions">
        <Button label={text.print} onClick={() => print()} />
        <Button label={text.saveFile} onClick={save} />
      </div>
      <Button label={text.keptIt} look="primary" onClick={onClose} />
      <Printed>
        <Sheet class="recovery-sheet">
          <h1>{title}</h1>
          <CodeGroups code={code} />
          <p>{steps}</p>
        </Sheet>
      </Printed>
    </Dialog>
  );
}

interface Props {
  hasRecovery: boolean;
  refresh: () => Promise<void>;
}

export function RecoveryPanel({ hasRecovery, refresh }: Props) {
  const text = words.devices;
  const { send, fault } = useRequest();
  const [isAsking, setAsking] = useState(false);
  const [code, setCode] = useState<string>();
  const [mayBeReplaced, setMayBeReplaced] = useState(false);

  async function draw() {
    setAsking(false);
    setMayBeReplaced(hasRecovery);
    await send(drawRecoveryCode, (drawn) => setCode(drawn.code));
    await refresh();
  }

  return (
    <div class="recovery">
      <ActionRow
        icon={<StudyIcon name="key" />}
        label={hasRecovery ? text.replaceRecovery : text.makeRecovery}
        note={hasRecovery ? text.hasRecovery : text.noRecovery}
        onClick={hasRecovery ? () => setAsking(true) : draw}
      />
      <FaultLine text={fault && (mayBeReplaced ? `${fault} ${text.mayBeReplaced}` : fault)} />
      {isAsking && (
        <Dialog title={text.replaceRecovery} onClose={() => setAsking(false)}>
          <p>{text.replaceLead}</p>
          <div class="actions">
            <Button label={messages.cancel} onClick={() => setAsking(false)} />
            <Button label={text.newCode} look="primary" onClick={draw} />
          </div>
        </Dialog>
      )}
      {code && <RecoveryCode code={code} onClose={() => setCode(undefined)} />}
    </div>
  );
}
