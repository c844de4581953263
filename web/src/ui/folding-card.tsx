import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messages } from '../messages';
import { IconButton } from './icon';

interface Props {
  title: string;
  describedBy: string;
  children: ComponentChildren;
}

/** A game's result. It is not modal: the header and the final position stay within reach. */
export function FoldingCard({ title, describedBy, children }: Props) {
  const [folded, setFolded] = useState(false);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  return (
    <div
      ref={card}
      class={`card result ${folded ? 'folded' : ''}`}
      role="dialog"
      tabIndex={-1}
      aria-labelledby="result-title"
      aria-describedby={describedBy}
    >
      <h2 id="result-title">{title}</h2>
      <IconButton
        icon={folded ? 'up' : 'down'}
        label={folded ? messages.result.unfold : messages.result.fold}
        onClick={() => setFolded(!folded)}
      />
      <div class="contents" hidden={folded}>
        {children}
      </div>
    </div>
  );
}
