// Devices' clocks may be years apart, so times that two devices compare are put on the site's clock.
import { localText, putLocal } from '../store/local';

const KEY = 'clock-ahead';

/** The site tells its time in whole seconds, and its answer takes a while to come. */
export const CLOCK_DOUBT_MS = 5000;

const aheadMs = () => Number(localText(KEY)) || 0;

export function noteSiteTime(siteMs: number): void {
  const ahead = Date.now() - siteMs;
  if (Math.abs(ahead - aheadMs()) > CLOCK_DOUBT_MS / 2) putLocal(KEY, String(ahead));
}

export const onSiteClock = (deviceMs: number) => Math.max(0, deviceMs - aheadMs());
