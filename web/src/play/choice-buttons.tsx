import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusPoint } from '../board/points';
import { messages } from '../messages';
import { Button } from '../ui/button';
import type { Capture, Choice } from '../wasm/types';

interface Props {
  chooser: { choose(capture: Capture): void; cancel(): void };
  choice: Choice;
}

export function ChoiceButtons({ chooser, choice }: Props) {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus({ preventScroll: true }), []);
  return (
    <>
      {(['approach', 'withdrawal'] as const).map((capture) => (
        <button
          key={capture}
          ref={capture === 'approach' ? first : undefined}
          type="button"
          class={`button ${capture}`}
          onClick={() => {
            chooser.choose(capture);
            focusPoint(choice.to);
          }}
        >
          {messages.prompt[capture](choice[capture].length)}
        </button>
      ))}
      <Button
        label={messages.cancel}
        look="quiet"
        onClick={() => {
          chooser.cancel();
          focusPoint(choice.from);
        }}
      />
    </>
  );
}
