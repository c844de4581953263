const WITHIN_MS = 400;
const WITHIN_PIXELS = 24;

let last: { event: MouseEvent; control: Element | null } | undefined;

/** For a tap that is acted on without its click. */
export function noteTap(event: MouseEvent): void {
  last = { event, control: null };
}

/** Whether a press or a click is the second half of a double tap. */
export const isSecondTap = ({ timeStamp, x, y }: MouseEvent) =>
  last !== undefined &&
  timeStamp - last.event.timeStamp < WITHIN_MS &&
  Math.hypot(x - last.event.x, y - last.event.y) < WITHIN_PIXELS;

/**
 * A tap often replaces what it touched: Approach becomes End turn, a board gains a card. This
 * drops the second half of a double tap if it lands on a control other than the first half's.
 * Points of the board are exempt, since a second tap on one may select but never plays.
 */
export function ignoreDoubleTaps(): void {
  addEventListener(
    'click',
    (event) => {
      // A detail of 0 is the keyboard or a screen reader.
      if (event.detail === 0 || !(event.target instanceof Element)) return;
      const control = event.target.closest('button, a');
      if (isSecondTap(event) && control !== last?.control && !control?.matches('.point')) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        last = { event, control };
      }
    },
    { capture: true },
  );
}
