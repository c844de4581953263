// These run in the page, so each must stand alone.

/** Shortens the page's pauses and its animations. Longer timers are limits of patience. */
export function hurry() {
  const wait = setTimeout;
  window.setTimeout = (action, ms) => wait(action, ms < 3000 ? ms / 50 : ms);
  const finish = ({ target }) => {
    for (const animation of target.getAnimations())
      if (animation.effect.getComputedTiming().endTime < 3000) animation.finish();
  };
  addEventListener('animationstart', finish, true);
  addEventListener('transitionrun', finish, true);
}

/** The page does no idle work on a low battery, and so takes no time from the test. */
export function drainBattery() {
  navigator.getBattery = async () => ({ charging: false, level: 0.05 });
}

/** After `skipPause()`, taps are stamped as if the player had watched the last step land. */
export function allowPauses() {
  let skipped = 0;
  window.skipPause = () => {
    skipped += 700;
  };
  const stamp = (event) =>
    Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + skipped });
  for (const type of ['pointerdown', 'pointerup', 'click']) addEventListener(type, stamp, true);
}

/** Answers as soon as the page changes, where a locator would look only twice a second. */
export function inPhase(selector) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function answer(isShown) {
      observer.disconnect();
      resolve(isShown);
    }
    function look() {
      const found = document.querySelectorAll(selector);
      if (found.length > 0) answer(found.length === 1 && found[0].offsetHeight > 0);
    }
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ['data-phase'] });
    // This timer is neither hurried nor faked.
    AbortSignal.timeout(5000).onabort = () => answer(false);
    look();
  });
}

/**
 * Where to click the one control that matches, if it is enabled, at rest and not covered. The click
 * will be an unhurried one, which the board trusts.
 */
export async function middleOf(selector) {
  const [control, another] = document.querySelectorAll(selector);
  if (!control || another) return;
  window.skipPause?.();
  const middle = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const before = middle();
  // The board is measured as a frame ends, and the page's effects run after that.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const { x, y } = middle();
  const isEnabled = !control.closest(':disabled, [aria-disabled=true]');
  const isStill = x === before.x && y === before.y;
  if (isEnabled && isStill && control.contains(document.elementFromPoint(x, y))) return { x, y };
}

export const mentions = (words) =>
  [...document.querySelectorAll('button')].some(({ outerHTML }) => outerHTML.includes(words));

/** An opening's analysis would keep a core busy for a minute. This stops it once it has lines to show. */
export function cutAnalysisShort() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    this.stopper?.abort();
    this.stopper = new AbortController();
    const { kind, line } = message?.task ?? {};
    const stop = ({ data }) =>
      data.id === message.id && data.answer?.depth >= 6 && post.call(this, {});
    if (kind === 'analyse' && line.start === '' && line.turns.length < 12)
      this.addEventListener('message', stop, { signal: this.stopper.signal });
    post.call(this, message);
  };
}
