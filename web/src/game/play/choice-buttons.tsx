import { useLayoutEffect, useRef } from 'preact/hooks';
import { messages } from '../../messages';
import type { Choice } from '../../terms';
import { Button } from '../../ui/button';
import { focusPoint } from '../board/points';
import type { Controller } from './use-controller';

/** For a button that goes away once pressed, so that the keyboard does not lose its place. */
export const andToBoard = (action: () => void) => () => {
  action();
  focusPoint();
};

interface Props {
  controller: Controller;
  choice: Choice;
}

export function ChoiceButtons({ controller, choice }: Props) {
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
            controller.choose(capture);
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
          controller.cancel();
          focusPoint(choice.from);
        }}
      />
    </>
  );
}
