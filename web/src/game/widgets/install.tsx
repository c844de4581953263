// The browser's own question about installing the page, which is put only when the player asks.
import { useEffect, useState } from 'preact/hooks';
import { Observable, useObserved } from '../../base/observable';
import { choose, settings } from '../../data/documents/profile';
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

/** The same, on one win's card and never again. */
export function InstallOffer() {
  const [isFirst] = useState(question.value !== undefined && !settings.value.offeredInstall);
  useEffect(() => void (isFirst && choose({ offeredInstall: true })), []);
  return isFirst ? <InstallButton /> : null;
}
