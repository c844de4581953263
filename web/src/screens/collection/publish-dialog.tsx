import { useEffect, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import type { OwnCollection } from '../../data/documents/collections';
import { playerOf } from '../../data/documents/study-board';
import {
  type LinkState,
  ownLinkOf,
  publish,
  stateOfLink,
  withdraw,
} from '../../data/online/publishing';
import { account } from '../../data/player/account';
import { to } from '../../data/routes';
import { EmbedCode } from '../../game/passing/embed';
import { useTeaching } from '../../game/passing/use-teaching';
import { NameDialog } from '../../game/player/name-dialog';
import { useRequest } from '../../game/remote/use-request';
import { messages, words } from '../../messages/study';
import { SIDES } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';
import { SharedLink } from '../../ui/shared-link';
import { publishingFaults } from './faults';
import { SetAsWork } from './set-as-work';

function PlayersNamed({ collection }: { collection: OwnCollection }) {
  const teaches = useTeaching();
  const names = collection.chapters.flatMap(({ board }) =>
    SIDES.flatMap((side) => playerOf(board, side) || []),
  );
  const text = words.publishing;
  if (names.length === 0 || teaches === 'asking') return null;
  return <p>{teaches === true ? text.noNames : text.names([...new Set(names)].join(', '))}</p>;
}

/** What the server has, which another device or the host may have changed. */
function useLinkState(collection: OwnCollection, attempts: number) {
  const [state, setState] = useState<LinkState>();
  useEffect(() => {
    let isWanted = true;
    setState(undefined);
    void stateOfLink(collection).then((now) => isWanted && setState(now));
    return () => (isWanted = false);
  }, [collection.changed, attempts]);
  return state;
}

interface Props {
  collection: OwnCollection;
  onClose: () => void;
}

export function PublishDialog({ collection, onClose }: Props) {
  const player = useObserved(account);
  const [step, setStep] = useState<'naming' | 'withdrawing' | 'withdrawn'>();
  const [attempts, setAttempts] = useState(0);
  const { send, isBusy, fault } = useRequest(publishingFaults());
  const link = ownLinkOf(collection);
  const state = useLinkState(collection, attempts);
  const text = words.publishing;

  function sendRecord() {
    setStep(undefined);
    void send(
      () => publish(collection),
      () => setAttempts(attempts + 1),
    );
  }
  const takeDown = () =>
    send(
      () => withdraw(collection),
      () => setStep('withdrawn'),
    );
  const submit = (label: string, look: string, onClick: () => void) => (
    <button type="button" class={`button ${look}`} aria-busy={isBusy} onClick={onClick}>
      {label}
    </button>
  );

  if (step === 'naming') return <NameDialog onNamed={sendRecord} onClose={onClose} />;
  if (!link)
    return (
      <Dialog key="new" title={text.title} onClose={onClose}>
        {step === 'withdrawn' && <p role="status">{text.withdrawn}</p>}
        <p>{text.lead}</p>
        <PlayersNamed collection={collection} />
        <FaultLine text={fault} />
        <div class="actions">
          <Button label={words.close} onClick={onClose} />
          {submit(text.publish, 'primary', () =>
            player && !player.lost ? sendRecord() : setStep('naming'),
          )}
        </div>
      </Dialog>
    );
  if (step === 'withdrawing')
    return (
      <Dialog key="withdraw" title={text.withdraw} onClose={onClose}>
        <p>{text.withdrawLead}</p>
        <SetAsWork collection={collection} />
        <FaultLine text={fault} />
        <div class="actions">
          <Button label={messages.cancel} onClick={() => setStep(undefined)} />
          {submit(text.withdraw, 'danger', takeDown)}
        </div>
      </Dialog>
    );
  const needsSending = state && state !== 'current' && collection.chapters.length > 0;
  return (
    <Dialog key="link" title={text.link} onClose={onClose}>
      <p role="status">{state ? text.states[state] : text.asking}</p>
      {needsSending && <PlayersNamed collection={collection} />}
      {needsSending && submit(state === 'down' ? text.publish : text.update, '', sendRecord)}
      <FaultLine text={fault} />
      {state !== 'down' && <SharedLink hash={to('shared', link.id)} />}
      <div class="menu">
        {state !== 'down' && <EmbedCode published={link.id} />}
        <Button label={text.withdraw} look="danger" onClick={() => setStep('withdrawing')} />
      </div>
      <Button label={words.close} onClick={onClose} />
    </Dialog>
  );
}
