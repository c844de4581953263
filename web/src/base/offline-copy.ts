// The parts of the page that the service worker keeps only once they are wanted.
import { oneFile } from './one-file';

const wanted = new Set<string>();
let registration: ServiceWorkerRegistration | undefined;

/** There are no service workers over plain HTTP, or with storage blocked. The page plays online. */
export function withServiceWorker(use: (serviceWorker: ServiceWorkerContainer) => void): void {
  try {
    if (!oneFile) use(navigator.serviceWorker);
  } catch {}
}

/** Adds a language, the study, the explorer or the GIF encoder to the offline copy. */
export function keepOffline(part: string): void {
  wanted.add(part);
  withServiceWorker(({ controller }) => {
    // There is no controller after a hard reload, and a first visit may end before there is one.
    (controller ?? registration?.active ?? registration?.installing)?.postMessage(part);
  });
}

/** Asks a new service worker for all that has been wanted so far. */
export function keepWantedOffline(registered = registration): void {
  registration = registered;
  wanted.forEach(keepOffline);
}
