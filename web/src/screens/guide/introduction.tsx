import { useState } from 'preact/hooks';
import { to } from '../../data/routes';
import { LanguageChoice } from '../../game/widgets/language-choice';
import { messages } from '../../messages';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Diagram } from './diagram';

const PAGES = ['approach', 'withdrawal', 'chain', 'start'] as const;

export function Introduction({ onClose }: { onClose: () => void }) {
  const [index, setIndex] = useState(0);
  const name = PAGES[index] ?? PAGES[0];
  const isLast = index === PAGES.length - 1;
  const words = messages.introduction;
  const moves = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div class="introduction" aria-live="polite">
        <Diagram
          key={name}
          name={name}
          plays={moves && !isLast}
          // All take up room, so that Next stays in one place from page to page.
          caption={PAGES.map((page) => (
            <span key={page} class={page === name ? undefined : 'placeholder'}>
              {words.pages[page]}
            </span>
          ))}
        />
      </div>
      <div class="actions spread">
        <Button label={words.skip} look="quiet" onClick={onClose} />
        {index === 0 ? (
          <LanguageChoice />
        ) : (
          <span class="aside">{words.progress(index + 1, PAGES.length)}</span>
        )}
        <Button
          label={isLast ? messages.play : words.next}
          look="primary"
          onClick={isLast ? onClose : () => setIndex(index + 1)}
        />
      </div>
      <a class="aside other-door" href={to('path')}>
        {words.otherDoor}
      </a>
    </Dialog>
  );
}
