import { useState } from 'preact/hooks';
import { addressOf, isAddressLocal } from '../base/address';
import { raiseNotice } from '../base/notices';
import { messages } from '../messages';
import { Button } from './button';
import { copyText } from './clipboard';
import { Dialog } from './dialog';

interface Props {
  text: string;
  label?: string;
  look?: 'primary';
}

/** Opens the phone's own share sheet, or else copies the text, or else shows it to be copied. */
export function ShareButton({ text, label, look }: Props) {
  const [state, setState] = useState<'copied' | 'shown'>();
  const words = messages.share;
  async function share() {
    if (isAddressLocal() && text.includes(addressOf(''))) raiseNotice('localLink');
    try {
      if (navigator.share) return await navigator.share({ text });
      setState((await copyText(text)) ? 'copied' : 'shown');
    } catch (error) {
      // That one is the person closing the sheet.
      if (!(error instanceof DOMException && error.name === 'AbortError')) setState('shown');
    }
  }
  return (
    <>
      <button type="button" class={`button ${look ?? ''}`} aria-live="polite" onClick={share}>
        {state === 'copied' ? words.copied : (label ?? words.share)}
      </button>
      {state === 'shown' && (
        <Dialog title={words.share} onClose={() => setState(undefined)}>
          <textarea
            readOnly
            rows={5}
            aria-label={words.share}
            value={text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <Button label={messages.dismiss} look="primary" onClick={() => setState(undefined)} />
        </Dialog>
      )}
    </>
  );
}
