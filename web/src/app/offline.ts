import { raiseNotice } from '../base/notices';
import { keepOffline, keepWantedOffline, withServiceWorker } from '../base/offline-copy';
import { hasSimd } from '../core/simd';

const SETTLE_MS = 2500;

/** Keeps the page for offline use, and says when a newer version has been fetched. */
export function workOffline(): void {
  keepStudyWhenIdle();
  withServiceWorker((serviceWorker) => {
    let controlled = serviceWorker.controller !== null;
    serviceWorker.addEventListener('controllerchange', () => {
      if (controlled) raiseNotice('update');
      controlled = true;
      keepWantedOffline();
    });
    serviceWorker
      .register('service-worker.js')
      .then((registered) => {
        keepWantedOffline(registered);
        return registered.update();
      })
      .catch(() => {});
  });
}

export const keepStudyOffline = () => keepOffline(hasSimd() ? 'study' : 'study-plain');

export const savesData = () =>
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;

/** Fetches the rest of the page once the game has settled, unless the browser asks to save data. */
function keepStudyWhenIdle(): void {
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  if (!savesData()) setTimeout(() => whenIdle(keepStudyOffline), SETTLE_MS);
}
