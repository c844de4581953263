import { useState } from 'preact/hooks';

interface Props {
  label: string;
  submit: string;
  initial?: string;
  isSecret?: boolean;
  /** The field is emptied if this gives true. */
  onSubmit: (text: string) => Promise<boolean>;
}

/** One field, and its button. */
export function TextForm({ label, submit, initial = '', isSecret, onSubmit }: Props) {
  const [text, setText] = useState(initial);
  async function send(event: Event) {
    event.preventDefault();
    if (await onSubmit(text)) setText('');
  }
  return (
    <form class="text-form" onSubmit={send}>
      <label class="stacked">
        {label}
        <input
          {...(isSecret ? { type: 'password' } : { type: 'text' })}
          value={text}
          maxLength={2000}
          dir="auto"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {submit}
      </button>
    </form>
  );
}
