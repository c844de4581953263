// Keys that work anywhere on a screen.
import { useLayoutEffect } from 'preact/hooks';

const STEPS = { Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last' } as const;

function useKeys(onKeyDown: (event: KeyboardEvent) => void) {
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}

/** An open dialog has the key for itself. */
export const useEscape = (action: () => void) =>
  useKeys(({ key }) => key === 'Escape' && !document.querySelector('dialog') && action());

export const useStepKeys = (go: (to: (typeof STEPS)[keyof typeof STEPS]) => void) =>
  useKeys((event) => {
    const elsewhere = (event.target as Element).closest('input, select, .points, dialog');
    if (event.altKey || event.metaKey || elsewhere || !Object.hasOwn(STEPS, event.key)) return;
    event.preventDefault();
    go(STEPS[event.key as keyof typeof STEPS]);
  });
