import { raiseNotice } from './notices';

/** Keeps the page for offline use, and says when a newer version has been fetched. */
export function workOffline(): void {
  try {
    const { serviceWorker } = navigator;
    let controlled = serviceWorker.controller !== null;
    serviceWorker.addEventListener('controllerchange', () => {
      if (controlled) raiseNotice('update');
      controlled = true;
    });
    serviceWorker
      .register('service-worker.js')
      .then((registration) => registration.update())
      .catch(() => {});
  } catch {
    // There are no service workers over plain HTTP, or with storage blocked. The page plays online.
  }
}
