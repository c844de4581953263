export const focusHeading = () => document.querySelector('h1')?.focus({ preventScroll: true });

/** When the focused control goes away, the keyboard starts again at the heading, not nowhere. */
export function keepFocus(): void {
  let last: Element | null = null;
  addEventListener('focusin', () => {
    last = document.activeElement;
  });
  new MutationObserver(() => {
    if (last && !last.isConnected && document.activeElement === document.body) focusHeading();
  }).observe(document.body, { childList: true, subtree: true });
}
