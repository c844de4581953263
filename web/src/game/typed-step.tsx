import { useState } from 'preact/hooks';
import { messages } from '../messages';
import type { StreakGame } from './streak-game';

/** A field for typing a step, which appears only when the keyboard reaches it. */
export function TypedStep({ game }: { game: Pick<StreakGame, 'step' | 'touch'> }) {
  const [text, setText] = useState('');
  const [misread, setMisread] = useState(false);

  function onSubmit(event: Event) {
    event.preventDefault();
    const [, from, to] = /^\s*([a-z]\d)[\s-]*([a-z]\d)?\s*$/.exec(text.toLowerCase()) ?? [];
    setMisread(!from);
    if (!from) return;
    setText('');
    if (to) game.step(from, to);
    else game.touch(from);
  }

  return (
    <form class="typed-step" onSubmit={onSubmit}>
      <label>
        {messages.prompt.typeStep}{' '}
        <input
          value={text}
          maxLength={12}
          autocomplete="off"
          autocapitalize="none"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <span role="alert">{misread && messages.prompt.misread}</span>
    </form>
  );
}
