import { raiseNotice } from './notices';

const wanted = new Set<string>();

/** There are no service workers over plain HTTP, or with storage blocked. The page plays online. */
function withServiceWorker(use: (serviceWorker: ServiceWorkerContainer) => void): void {
  try {
    use(navigator.serviceWorker);
  } catch {}
}

/** Adds a language, or the study, to the offline copy. */
export function keepOffline(part: string): void {
  wanted.add(part);
  withServiceWorker(({ controller }) => controller?.postMessage(part));
}

/** Keeps the page for offline use, and says when a newer version has been fetched. */
export function workOffline(): void {
  withServiceWorker((serviceWorker) => {
    let controlled = serviceWorker.controller !== null;
    serviceWorker.addEventListener('controllerchange', () => {
      if (controlled) raiseNotice('update');
      controlled = true;
      wanted.forEach(keepOffline);
    });
    serviceWorker
      .register('service-worker.js')
      .then((registration) => registration.update())
      .catch(() => {});
  });
}
