import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { profile, updateProfile } from '../../data/documents/profile';
import { nameFault, tidyName } from '../../data/names';
import type { Answer } from '../../data/server/ask-server';
import { faultOf } from '../../data/server/faults';
import { messages, words } from '../../messages/study';
import { MAX_NAME_BYTES } from '../../terms';

interface Props {
  /** Without one, it asks for the player's own name, and remembers that. */
  label?: string;
  submit: string;
  onSubmit: (name: string) => Promise<Answer<unknown>>;
  children?: ComponentChildren;
}

/** A form that sends a name to the server, and says why if that fails. */
export function NameForm({ label, submit, onSubmit, children }: Props) {
  const [typed, setTyped] = useState(label ? '' : profile.value.name);
  const [fault, setFault] = useState<string>();
  const [sending, setSending] = useState(false);

  async function send(event: Event) {
    event.preventDefault();
    const name = tidyName(typed);
    const wrong = nameFault(name);
    setFault(wrong && messages.save.faults[wrong]);
    if (wrong || sending) return;
    setSending(true);
    const failed = faultOf(await onSubmit(name));
    setSending(false);
    if (failed) setFault(words.online.faults[failed]);
    else if (label) setTyped('');
    else updateProfile({ name });
  }

  return (
    <form class="setup" onSubmit={send}>
      <label class="stacked">
        {label ?? words.online.yourName}
        <input
          value={typed}
          maxLength={MAX_NAME_BYTES}
          autocomplete={label ? 'off' : 'nickname'}
          dir="auto"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {children}
      <div class="actions">
        {fault && (
          <p role="alert" class="fault">
            {fault}
          </p>
        )}
        <button type="submit" class="button primary" aria-busy={sending}>
          {submit}
        </button>
      </div>
    </form>
  );
}
