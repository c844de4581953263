// A slow phone needs several frames' time to draw a whole screen. So the frame that answers a
// finger has only what matters most, and all that is inside a `Later` follows in the next.
import { Component, type ComponentChildren } from 'preact';

/** The touch whose answer has not been painted yet. */
let unanswered: Event | undefined;
const waiting = new Set<Later>();

/** Call as a touch is handled. The rest of the screen waits for the next paint, and then `wait` ms. */
export function answerFirst(event: Event, wait = 0): void {
  if ((event as PointerEvent).pointerType !== 'touch') return;
  unanswered = event;
  function catchUp() {
    if (unanswered !== event) return;
    unanswered = undefined;
    for (const part of waiting) part.forceUpdate();
    waiting.clear();
  }
  // A timer that is set in a frame fires only once that frame is painted.
  requestAnimationFrame(() => setTimeout(catchUp, wait));
}

export class Later extends Component<{ children: ComponentChildren }> {
  override shouldComponentUpdate() {
    if (unanswered) waiting.add(this);
    return !unanswered;
  }
  override render() {
    return this.props.children;
  }
}
