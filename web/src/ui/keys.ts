// Keys that work anywhere on a screen.
import { useLayoutEffect } from 'preact/hooks';

const STEPS = { Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last' } as const;

/** A click leaves the focus on the board too, but only someone who came by key wants its arrows. */
let pointing = false;
addEventListener('pointerdown', () => (pointing = true), true);
addEventListener('keydown', ({ key }) => (pointing &&= !['Tab', 'Enter', ' '].includes(key)), true);

function useKeys(onKeyDown: (event: KeyboardEvent) => void, capture = false) {
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown, capture);
    return () => removeEventListener('keydown', onKeyDown, capture);
  });
}

/** An open dialog has the key for itself. */
export const useEscape = (action: () => void) =>
  useKeys(({ key }) => key === 'Escape' && !document.querySelector('dialog') && action());

export const useStepKeys = (go: (to: (typeof STEPS)[keyof typeof STEPS]) => void) =>
  useKeys((event) => {
    const target = event.target as HTMLElement;
    const onBoard = target.matches('.point');
    const elsewhere = onBoard ? !pointing : target.closest('input, select, textarea, dialog');
    if (event.altKey || event.metaKey || elsewhere || !Object.hasOwn(STEPS, event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (onBoard) target.blur();
    go(STEPS[event.key as keyof typeof STEPS]);
  }, true);
