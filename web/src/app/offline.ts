import { raiseNotice } from '../base/notices';
import { keepOffline, keepWantedOffline, withServiceWorker } from '../base/offline-copy';
import { hasSimd } from '../core/simd';
import { LANGUAGES } from '../messages/languages';

const SETTLE_MS = 2500;

/** Keeps the page for offline use, and says when a newer version has been fetched. */
export function workOffline(): void {
  keepRestWhenIdle();
  withServiceWorker((serviceWorker) => {
    let controlled = serviceWorker.controller !== null;
    let replaced = false;
    let lacksFile = false;
    const lookForUpdate = () =>
      serviceWorker
        .register('service-worker.js')
        .then((registered) => {
          keepWantedOffline(registered);
          return registered.update();
        })
        .catch(() => {});
    // Only the new version can open a screen whose files the server no longer has.
    function moveOnIfStuck() {
      lacksFile &&= !document.querySelector('.table');
      if (replaced && lacksFile) location.reload();
    }
    serviceWorker.oncontrollerchange = () => {
      replaced = controlled;
      controlled = true;
      if (replaced) raiseNotice('update');
      keepWantedOffline();
      moveOnIfStuck();
    };
    serviceWorker.onmessage = () => {
      lacksFile = true;
      moveOnIfStuck();
      void lookForUpdate();
    };
    document.addEventListener('visibilitychange', () => document.hidden || lookForUpdate());
    void lookForUpdate();
  });
}

export const keepStudyOffline = () => keepOffline(hasSimd() ? 'study' : 'study-plain');

export const savesData = () =>
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;

/**
 * Fetches the study and the other languages once the game has settled, unless the browser asks to
 * save data. After an update, the server would no longer have this version's.
 */
function keepRestWhenIdle(): void {
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  function keepRest() {
    keepStudyOffline();
    Object.keys(LANGUAGES).forEach(keepOffline);
  }
  if (!savesData()) setTimeout(() => whenIdle(keepRest), SETTLE_MS);
}
