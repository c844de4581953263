// The browser's own question about installing the page, which is put only when the player asks.
import { useEffect, useState } from 'preact/hooks';
import { Observable, useObserved } from '../../base/observable';
import { oneFile } from '../../base/one-file';
import { choose, settings } from '../../data/documents/profile';
import { to } from '../../data/routes';
import { messages } from '../../messages';

type Question = Event & { prompt(): Promise<unknown> };

const question = new Observable<Question | undefined>(undefined);

export function holdInstallQuestion(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    question.set(event as Question);
  });
  addEventListener('appinstalled', () => question.set(undefined));
}

/** Nothing, where the page is installed already or the browser cannot do it. */
export function InstallButton() {
  const held = useObserved(question);
  function ask() {
    void held?.prompt();
    question.set(undefined);
  }
  return held ? (
    <button type="button" class="link" onClick={ask}>
      {messages.install}
    </button>
  ) : null;
}

/** Over plain HTTP a browser withholds service workers, so the site cannot stay for offline use. */
export const needsOneFile = () => !oneFile && !('serviceWorker' in navigator);

/** On one win's card and never again: installing, or the one file where the page cannot stay. */
export function InstallOffer() {
  const mayOffer = question.value !== undefined || needsOneFile();
  const [isFirst] = useState(mayOffer && !settings.value.offeredInstall);
  useEffect(() => void (isFirst && choose({ offeredInstall: true })), []);
  if (!isFirst) return null;
  return needsOneFile() ? (
    <a class="link" href={to('you', 'settings')}>
      {messages.takeItWithYou}
    </a>
  ) : (
    <InstallButton />
  );
}
