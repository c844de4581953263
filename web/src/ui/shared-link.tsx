import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { addressOf, isAddressLocal } from '../base/address';
import { messages, words } from '../messages/study';
import { ShareButton } from './share-button';

/** It is black on white in both themes, as some cameras read nothing else. */
export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'M', border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={words.online.qrCode}
    >
      <path d={path} />
    </svg>
  );
}

/** It goes beside a link or a QR code, and shows if no other device can open that. */
export const LocalOnlyNote = () =>
  isAddressLocal() ? <p class="aside">{messages.notices.localLink}</p> : null;

interface Props {
  hash: string;
  /** It is sent with the link. */
  message?: string;
}

/** One of the page's addresses, to be scanned, read or sent. */
export function SharedLink({ hash, message }: Props) {
  const address = addressOf(hash);
  return (
    <div class="column shared-link">
      <QrCode text={address} />
      <p class="aside address">{address}</p>
      <LocalOnlyNote />
      <ShareButton
        text={message ? `${message}\n${address}` : address}
        label={words.online.sendLink}
        look="primary"
      />
    </div>
  );
}
