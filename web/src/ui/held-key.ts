/**
 * A press often moves the focus to a button that has just appeared, or gives a button a new
 * meaning. This stops a key that is still held from pressing that too. An icon's button, such as a
 * step forward, still repeats.
 */
export function ignoreHeldKeys(): void {
  let pressed: EventTarget | null = null;
  addEventListener(
    'keydown',
    (event) => {
      const { key, repeat, target } = event;
      if ((key !== 'Enter' && key !== ' ') || !(target instanceof Element)) return;
      if (!repeat) pressed = target;
      else if (
        target.matches('button, a') &&
        !(target === pressed && target.matches('.icon-button'))
      )
        event.preventDefault();
    },
    { capture: true },
  );
}
