import { useEffect, useState } from 'preact/hooks';
import { seats } from '../../data/documents/seats';
import { isOpen, isOwn } from '../../data/online/seating';
import { account, isPupil, type Joined, playerName } from '../../data/player/account';
import { isSameName, MAX_OWNERS, otherOwnerWith } from '../../data/player/household';
import {
  abandonJoining,
  awaitingPlace,
  isOwnerBlank,
  joinAsAnotherOwner,
  joinAsThisOwner,
  sendCode,
} from '../../data/player/joining';
import { route } from '../../data/route';
import { to } from '../../data/routes';
import { useRequest } from '../../game/remote/use-request';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';
import { SyncConsentDialog } from '../sync/sync-panel';
import { CodeField } from './code-field';

const close = () => location.replace(to('you', 'player'));

function CodeForm({ given, onJoined }: { given: string; onJoined: (joined: Joined) => void }) {
  const text = words.devices;
  const [typed, setTyped] = useState(given);
  const { send, isBusy, fault } = useRequest();
  const submit = (event: Event) => {
    event.preventDefault();
    void send(() => sendCode(typed), onJoined);
  };
  return (
    <Dialog title={text.join} onClose={close}>
      <form class="column join-form" onSubmit={submit}>
        <p>{given ? text.scannedLead : text.joinLead}</p>
        <CodeField
          label={text.code}
          value={typed}
          isWrong={fault !== undefined}
          onChange={setTyped}
        />
        <FaultLine text={fault} />
        <div class="actions">
          <Button label={messages.cancel} onClick={close} />
          <button type="submit" class="button primary" aria-busy={isBusy}>
            {text.joinIt}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** Asks whether what this browser holds is the joined player's, or someone else's. */
function WhoseQuestion({ joined, onMerged }: { joined: Joined; onMerged: () => void }) {
  const text = words.devices;
  const [fault, setFault] = useState<string>();
  const [own, isHere] = [playerName.value, otherOwnerWith(joined.id)];
  // A pupil's work is never another player's.
  const mayMerge = !isHere && !isPupil();
  const seemsSame = mayMerge && (!own || isSameName(own, joined.name));
  const leavesPlayer = mayMerge && account.value && !account.value.lost;
  // A guest's seat goes with its token to the joined player.
  const leavesGame = seats.value.games.some((seat) => !seat.token && isOwn(seat) && isOpen(seat));

  function keepApart() {
    const reason = joinAsAnotherOwner(joined);
    if (reason)
      setFault(reason === 'tooMany' ? words.family.tooMany(MAX_OWNERS) : words.family.cannotSwitch);
  }

  const apart = (
    <Button
      label={isHere ? text.switchTo(joined.name) : text.keepApart(joined.name)}
      {...(!seemsSame && { look: 'primary' })}
      onClick={keepApart}
    />
  );
  const merge = (
    <button type="button" class={`button merge ${seemsSame ? 'primary' : ''}`} onClick={onMerged}>
      {text.merge(joined.name)}
    </button>
  );
  return (
    <Dialog title={text.joinAs(joined.name)} onClose={close}>
      {isHere && <p>{text.isHere(joined.name)}</p>}
      {mayMerge && <p>{text.whose(joined.name, own)}</p>}
      <div class="column whose">
        {seemsSame ? merge : apart}
        {mayMerge && (seemsSame ? apart : merge)}
      </div>
      {leavesPlayer && <p class="aside">{text.leavesBehind(own)}</p>}
      {leavesPlayer && leavesGame && <p class="fault">{words.family.gamesGoOn}</p>}
      <FaultLine text={fault} />
      <Button label={messages.cancel} look="quiet" onClick={close} />
    </Dialog>
  );
}

/** Without sync the device would look empty, so that is the next step. */
function Welcome({ name }: { name: string }) {
  const text = words.devices;
  const [isAsking, setAsking] = useState(false);
  const syncs = account.value?.syncs;
  if (isAsking) return <SyncConsentDialog onClose={close} />;
  return (
    <Dialog title={text.welcome(name)} onClose={close}>
      <p>{syncs ? text.joined : text.joinedSyncNext}</p>
      {!syncs && <Button label={words.sync.ask} look="primary" onClick={() => setAsking(true)} />}
      <Button label={words.close} look={syncs ? 'primary' : 'quiet'} onClick={close} />
    </Dialog>
  );
}

/** `code` is the one in a QR code's address. It is sent only at a tap, as an app may preview a link. */
export function JoinDialog({ code = '' }: { code?: string | undefined }) {
  const [joined, setJoined] = useState(() =>
    awaitingPlace()?.class ? undefined : awaitingPlace(),
  );
  const [isDone, setDone] = useState(false);
  const [isBlank, setBlank] = useState<boolean>();
  const needsNoQuestion =
    joined !== undefined &&
    (joined.id === account.value?.id || (isBlank === true && !otherOwnerWith(joined.id)));

  function merge() {
    if (joined) joinAsThisOwner(joined);
    setDone(true);
  }

  // The dialog may have been closed while the code was on its way.
  function onJoined(given: Joined) {
    if (route.value[1] !== 'join') abandonJoining();
    else if (given.class) location.replace(to('you', 'card'));
    else setJoined(given);
  }
  useEffect(() => abandonJoining, []);
  useEffect(() => void (joined && isOwnerBlank().then(setBlank)), [joined]);
  useEffect(() => {
    if (needsNoQuestion && !isDone) merge();
  }, [needsNoQuestion]);

  if (!joined) return <CodeForm key={code} given={code} onJoined={onJoined} />;
  if (isBlank === undefined) return null;
  if (!isDone && !needsNoQuestion) return <WhoseQuestion joined={joined} onMerged={merge} />;
  return <Welcome name={joined.name} />;
}
