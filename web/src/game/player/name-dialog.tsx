import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { profile } from '../../data/documents/profile';
import { nameFault, tidyName } from '../../data/names';
import { isNameHere, isSameName } from '../../data/player/household';
import { identity } from '../../data/player/identity';
import { chooseName } from '../../data/player/naming';
import { to } from '../../data/routes';
import { faultOf } from '../../data/server/faults';
import { HAS_SERVER } from '../../data/server/online-api';
import { messages, words } from '../../messages/study';
import { MAX_NAME_BYTES } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';

interface QuestionProps {
  title: string;
  lead: string;
  initial: string;
  submit: string;
  /** The person may be a player on another device, and should then join that one. */
  mayJoin: boolean;
  /** Gives what was wrong, if anything. */
  onName: (name: string) => Promise<string | undefined> | string | undefined;
  onClose: () => void;
}

/** Asks for a player's name, and says what becomes public. */
export function NameQuestion(props: QuestionProps) {
  const { title, lead, initial, submit, mayJoin, onName, onClose } = props;
  const [typed, setTyped] = useState(initial);
  const [fault, setFault] = useState<string>();
  const [sending, setSending] = useState(false);

  async function send(event: Event) {
    event.preventDefault();
    const name = tidyName(typed);
    const wrong = nameFault(name);
    setFault(wrong && messages.save.faults[wrong]);
    if (wrong || sending) return;
    setSending(true);
    setFault(await onName(name));
    setSending(false);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form class="column name-question" onSubmit={send}>
        <p>{lead}</p>
        <label class="stacked">
          {words.family.name}
          <input
            value={typed}
            maxLength={MAX_NAME_BYTES}
            autocomplete="nickname"
            dir="auto"
            aria-invalid={fault !== undefined}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <FaultLine text={fault} />
        <p class="aside">{HAS_SERVER ? words.family.isPublic : words.family.staysHere}</p>
        <div class="actions">
          <Button label={messages.cancel} onClick={onClose} />
          <button type="submit" class="button primary" aria-busy={sending}>
            {submit}
          </button>
        </div>
        {HAS_SERVER && mayJoin && (
          <a href={to('you', 'join')} onClick={onClose}>
            {words.devices.already}
          </a>
        )}
      </form>
    </Dialog>
  );
}

interface Props {
  /** There is an account by then, unless the server could not be reached. */
  onNamed: () => void;
  onClose: () => void;
}

/** Makes the owner a player, or renames the player that they are. */
export function NameDialog({ onNamed, onClose }: Props) {
  // The question stays as it was asked while its answer takes effect.
  const [{ name: known, account }] = useState(identity.value);
  // If the key turns out to be lost meanwhile, going on makes a new player, and that must be said.
  const isLost = (useObserved(identity).account?.lost ?? account?.lost) !== undefined;

  async function onName(name: string) {
    if (!isSameName(name, known) && isNameHere(name)) return words.online.faults.name_taken;
    const answer = await chooseName(name);
    const fault = answer.kind === 'refused' && faultOf(answer);
    if (fault) return fault === 'conflict' ? words.family.namedByHost : words.online.faults[fault];
    onNamed();
    return undefined;
  }

  const text = words.family;
  return (
    <NameQuestion
      title={known ? text.yourName : text.choose}
      lead={isLost ? text.anewLead : known ? text.renameLead : text.chooseLead}
      initial={known || profile.value.name}
      submit={text.useName}
      mayJoin={!account || isLost}
      onName={onName}
      onClose={onClose}
    />
  );
}
