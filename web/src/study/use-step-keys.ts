import { useEffect } from 'preact/hooks';

export function useStepKeys(go: (to: 'first' | 'previous' | 'next' | 'last') => void) {
  useEffect(() => {
    const keys = { Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last' } as const;
    const onKeyDown = (event: KeyboardEvent) => {
      const elsewhere = (event.target as Element).closest('input, .points, dialog');
      if (event.altKey || event.metaKey || elsewhere || !Object.hasOwn(keys, event.key)) return;
      event.preventDefault();
      go(keys[event.key as keyof typeof keys]);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
