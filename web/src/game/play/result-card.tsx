import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messages } from '../../messages';
import { IconButton } from '../../ui/icon';
import { InstallOffer } from '../widgets/install';

interface Props {
  title: string;
  /** By the person at this device. */
  won?: boolean;
  reason: ComponentChildren;
  /** Of the match so far. */
  score?: string | false | undefined;
  /** What comes next. */
  children: ComponentChildren;
  /** The lesser ways on. */
  links?: ComponentChildren;
}

const CONFETTI = Array.from({ length: 48 }, (_, i) => i);

/** The golden angle spreads the pieces evenly, with no pattern to see. */
function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {CONFETTI.map((i) => (
        <i key={i} style={{ '--angle': `${i * 137.5}deg`, '--reach': `${14 + i}vmin` }} />
      ))}
    </div>
  );
}

/** A game's result. It is not modal: the header and the final position stay within reach. */
export function ResultCard({ title, won, reason, score, children, links }: Props) {
  const [folded, setFolded] = useState(false);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  // The style sheet cannot look for the card, as the oldest browsers have no `:has()`.
  useLayoutEffect(() => {
    const table = card.current?.parentElement;
    table?.toggleAttribute('data-under-card', !folded);
    return () => table?.removeAttribute('data-under-card');
  }, [folded]);
  return (
    <>
      <div
        ref={card}
        class={`card result ${folded ? 'folded' : ''} ${won ? 'won' : ''}`}
        role="dialog"
        tabIndex={-1}
        aria-labelledby="result-title"
        aria-describedby="result-reason result-streak"
      >
        <h2 id="result-title">{title}</h2>
        <IconButton
          icon={folded ? 'up' : 'down'}
          label={folded ? messages.result.unfold : messages.result.fold}
          onClick={() => setFolded(!folded)}
        />
        <div class="contents" hidden={folded}>
          <p id="result-reason">{reason}</p>
          {score && <p class="running-score">{score}</p>}
          {children}
          {links && <div class="menu">{links}</div>}
          {won && <InstallOffer />}
        </div>
      </div>
      {won && <Confetti />}
    </>
  );
}
