/** A line to the page's other tabs. Where Firefox blocks storage it refuses this too, and none hears. */
export function tabChannel(
  name: string,
): Pick<BroadcastChannel, 'onmessage' | 'postMessage' | 'close'> {
  try {
    return new BroadcastChannel(name);
  } catch {
    return { onmessage: null, postMessage() {}, close() {} };
  }
}
