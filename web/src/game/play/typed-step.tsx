import { useState } from 'preact/hooks';
import { messages } from '../../messages';
import type { Capture } from '../../terms';
import type { Controller } from './use-controller';

/** A point, or a step with its letter and any later steps. The core says whether it is legal. */
const TYPED = /^([a-z]\d)(?:[\s-]*([a-z]\d)([aw]?)[\s-]*((?:[a-z]\d.*)?))?$/;
const WAYS: Record<string, Capture> = { a: 'approach', w: 'withdrawal' };

/** A field for typing a step, which appears only when the keyboard reaches it. */
export function TypedStep({ controller }: { controller: Controller }) {
  const [text, setText] = useState('');
  const [misread, setMisread] = useState(false);

  function onSubmit(event: Event) {
    event.preventDefault();
    const [, from, to, letter = '', onward] = TYPED.exec(text.trim().toLowerCase()) ?? [];
    setMisread(!from);
    if (!from) return;
    // The rest of a chain stays in the field, for the next press of Enter.
    setText(onward ? `${to}-${onward}` : '');
    if (to) controller.step(from, to, WAYS[letter]);
    else controller.touch(from);
  }

  return (
    <form class="tile typed-step" onSubmit={onSubmit}>
      <label>
        {messages.prompt.typeStep}{' '}
        <input
          value={text}
          maxLength={100}
          autocomplete="off"
          autocapitalize="none"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <span role="alert">{misread && messages.prompt.misread}</span>
    </form>
  );
}
