// Asks this device's person before anything is sent, and then says how sync stands.
import { useEffect, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { runs } from '../../data/documents/runs';
import { account, changeAccount, playerName } from '../../data/player/account';
import { chooseName } from '../../data/player/naming';
import { to } from '../../data/routes';
import { type SyncState, syncNow, syncState } from '../../data/sync/schedule';
import { messages, words } from '../../messages/study';
import { ActionRow } from '../../ui/action-row';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';
import { StudyIcon } from '../../ui/study-icons';

const setSyncs = (syncs: boolean) => changeAccount((old) => old && { ...old, syncs });

function sizeInWords(bytes: number): string {
  const isMega = bytes >= 2 ** 20;
  return words.sync.size(isMega ? Math.round(bytes / 2 ** 20) : Math.ceil(bytes / 1024), isMega);
}

/** Each thing that keeps this device and the site from being the same. */
function troublesOf({ phase, refusal = '', refused, unreadable }: SyncState): string[] {
  const text = words.sync;
  return [
    phase === 'unreachable' && text.unreachable,
    phase === 'refused' && text.refused(refusal),
    ...[...new Set(refused)].map((code) =>
      text.notSent[code](refused.filter((one) => one === code).length),
    ),
    unreadable > 0 && text.unreadable,
  ].filter((sentence) => sentence !== false);
}

/** The only place where sync is turned on. `onClose` follows either answer. */
export function SyncConsentDialog({ onClose }: { onClose: () => void }) {
  const text = words.sync;
  function agree() {
    setSyncs(true);
    onClose();
  }
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p>{text.stores}</p>
      <p class="aside">{text.merges}</p>
      <Button label={text.turnOn} look="primary" onClick={agree} />
      <Button label={messages.cancel} look="quiet" onClick={onClose} />
    </Dialog>
  );
}

function Offer({ wasOn }: { wasOn: boolean }) {
  const text = words.sync;
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <ActionRow
        icon={<StudyIcon name="sync" />}
        label={text.ask}
        note={wasOn ? text.turnedOff : text.offer}
        onClick={() => setAsking(true)}
      />
      {isAsking && <SyncConsentDialog onClose={() => setAsking(false)} />}
    </>
  );
}

function OtherRun() {
  useObserved(runs);
  const [run] = runs.waiting(false);
  if (!run?.streak) return null;
  const takeUp = () => {
    runs.takeUp(run.seed);
    location.assign(to('game'));
  };
  return (
    <>
      <p>{words.sync.otherRun(run.streak)}</p>
      <Button label={words.sync.takeUp} onClick={takeUp} />
    </>
  );
}

function Status({ state }: { state: SyncState }) {
  const text = words.sync;
  const { phase, unsent, at, space } = state;
  const troubles = troublesOf(state);
  const look = troubles.length > 0 ? 'troubled' : phase === 'done' && !unsent ? 'synced' : 'busy';
  const progress =
    phase === 'syncing'
      ? text.syncing
      : unsent
        ? text.unsent(unsent)
        : look === 'synced' && text.upToDate;
  return (
    <>
      <p role="status" class={`sync-status ${look}`}>
        {[...troubles, progress].filter(Boolean).join(' ')}
      </p>
      {at && space && (
        <p class="aside">
          {text.lastAt(at)}
          <br />
          {text.space(sizeInWords(space.used), sizeInWords(space.quota))}
        </p>
      )}
      <div class="actions">
        <Button label={text.now} onClick={syncNow} />
        <Button label={text.turnOff} look="quiet" onClick={() => setSyncs(false)} />
      </div>
      <OtherRun />
    </>
  );
}

/** The site's backup is older than this device, or than its player. */
function Forgotten() {
  const text = words.sync;
  const [hasFailed, setFailed] = useState(false);
  const restore = async () => setFailed((await chooseName(playerName.value)).kind !== 'done');
  return (
    <>
      <p>{text.unknown}</p>
      <Button label={text.restore} look="primary" onClick={restore} />
      <p class="aside">{text.restoreNote}</p>
      <FaultLine text={hasFailed && text.notRestored} />
    </>
  );
}

export function SyncPanel() {
  const player = useObserved(account);
  const state = useObserved(syncState);
  // So that what it says is of now, and not of the last round.
  useEffect(() => void syncNow(), []);
  if (!player || player.lost === 'shutOut') return null;
  return (
    <section class="column tile sync-panel">
      <h2>{words.sync.title}</h2>
      {player.lost ? (
        <Forgotten />
      ) : state ? (
        <Status state={state} />
      ) : (
        <Offer wasOn={player.syncs === false} />
      )}
    </section>
  );
}
