import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { profile, updateProfile } from '../../data/documents/profile';
import { nameFault, tidyName } from '../../data/names';
import { playerName } from '../../data/player/account';
import type { Answer } from '../../data/server/ask-server';
import { faultOf } from '../../data/server/faults';
import { messages, words } from '../../messages/study';
import { MAX_NAME_BYTES } from '../../terms';
import { FaultLine } from '../../ui/fault-line';

interface Props {
  submit: string;
  children?: ComponentChildren;
}

interface FormProps extends Props {
  label: string;
  /** With none, it asks for no name. */
  initial: string | undefined;
  /** It is the visitor's own name, which stays in the field. */
  isOwn?: true;
  onSubmit: (name?: string) => Promise<Answer<unknown>>;
}

/** Sends a name to the server, and says why if that fails. */
function Form({ label, initial, isOwn, submit, onSubmit, children }: FormProps) {
  const [edited, setEdited] = useState<string>();
  const [fault, setFault] = useState<string>();
  const [sending, setSending] = useState(false);
  const typed = edited ?? initial;

  async function send(event: Event) {
    event.preventDefault();
    const name = typed && tidyName(typed);
    const wrong = name === undefined ? undefined : nameFault(name);
    setFault(wrong && messages.save.faults[wrong]);
    if (wrong || sending) return;
    setSending(true);
    const failed = faultOf(await onSubmit(name));
    setSending(false);
    if (failed) setFault(words.online.faults[failed]);
    else if (!isOwn) setEdited('');
    else if (!playerName.value) updateProfile({ name });
    // A player whose name will not do here can come as a guest, under another.
    if (failed === 'name_taken' || failed === 'invalid_name') setEdited(typed ?? playerName.value);
  }

  return (
    <form class="setup" onSubmit={send}>
      {typed === undefined ? (
        <p class="aside">{words.online.playingAs(`\u2068${playerName.value}\u2069`)}</p>
      ) : (
        <label class="stacked">
          {label}
          <input
            value={typed}
            maxLength={MAX_NAME_BYTES}
            autocomplete={isOwn ? 'nickname' : 'off'}
            dir="auto"
            onInput={({ currentTarget }) => setEdited(currentTarget.value)}
          />
        </label>
      )}
      {children}
      <div class="actions">
        <FaultLine text={fault} />
        <button type="submit" class="button primary" aria-busy={sending}>
          {submit}
        </button>
      </div>
    </form>
  );
}

/** For the name of a club, or of someone else. */
export const NameForm = ({
  onSubmit,
  ...props
}: Props & { label: string; onSubmit: (name: string) => Promise<Answer<unknown>> }) => (
  <Form {...props} initial="" onSubmit={(name = '') => onSubmit(name)} />
);

/** For taking a seat. It asks a guest for a name, and remembers that. A player is asked for none. */
export function SeatForm(props: Props & Pick<FormProps, 'onSubmit'>) {
  const initial = useObserved(playerName) ? undefined : profile.value.name;
  return <Form {...props} label={words.online.yourName} initial={initial} isOwn />;
}
