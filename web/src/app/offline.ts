import { raiseNotice } from '../base/notices';
import { hasSimd } from '../core/simd';

const SETTLE_MS = 2500;

const wanted = new Set<string>();
let registration: ServiceWorkerRegistration | undefined;

/** There are no service workers over plain HTTP, or with storage blocked. The page plays online. */
function withServiceWorker(use: (serviceWorker: ServiceWorkerContainer) => void): void {
  try {
    use(navigator.serviceWorker);
  } catch {}
}

/** Adds a language, the study or the explorer to the offline copy. */
export function keepOffline(part: string): void {
  wanted.add(part);
  withServiceWorker(({ controller }) => {
    // There is no controller after a hard reload, and a first visit may end before there is one.
    (controller ?? registration?.active ?? registration?.installing)?.postMessage(part);
  });
}

/** Keeps the page for offline use, and says when a newer version has been fetched. */
export function workOffline(): void {
  keepStudyWhenIdle();
  withServiceWorker((serviceWorker) => {
    let controlled = serviceWorker.controller !== null;
    serviceWorker.addEventListener('controllerchange', () => {
      if (controlled) raiseNotice('update');
      controlled = true;
      wanted.forEach(keepOffline);
    });
    serviceWorker
      .register('service-worker.js')
      .then((registered) => {
        registration = registered;
        if (!controlled) wanted.forEach(keepOffline);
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
