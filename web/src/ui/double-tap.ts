const WITHIN_MS = 400;
const WITHIN_PIXELS = 24;

/**
 * A tap often replaces what it touched: Approach becomes End turn, a board gains a card. This
 * drops the second half of a double tap if it lands on a control other than the first half's.
 * Points of the board are exempt, since a second tap on one is harmless and may be meant.
 */
export function ignoreDoubleTaps(): void {
  let last: { event: MouseEvent; control: Element | null } | undefined;
  addEventListener(
    'click',
    (event) => {
      // A detail of 0 is the keyboard or a screen reader.
      if (event.detail === 0 || !(event.target instanceof Element)) return;
      const control = event.target.closest('button, a');
      const repeats =
        last !== undefined &&
        event.timeStamp - last.event.timeStamp < WITHIN_MS &&
        Math.hypot(event.x - last.event.x, event.y - last.event.y) < WITHIN_PIXELS;
      if (repeats && control !== last?.control && !control?.matches('.point')) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        last = { event, control };
      }
    },
    { capture: true },
  );
}
