// The HTML that puts a game or a collection into another site.
import { useState } from 'preact/hooks';
import { addressOf, HAS_ADDRESS } from '../../base/address';
import { isPupil } from '../../data/player/account';
import { toViewer } from '../../data/viewer-address';
import { language } from '../../messages';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { copyText } from '../../ui/clipboard';
import { Dialog } from '../../ui/dialog';
import { LocalOnlyNote } from '../../ui/shared-link';

/** Of an address that carries a record. Editors and some browsers cut a longer one short. */
const MOST_CHARACTERS = 60_000;

type Props = { record: string; flipped?: boolean } | { published: string };

const frameOf = (address: string, title: string) =>
  `<iframe src="${address.replaceAll('&', '&amp;')}" title="${title}" width="640" height="560" style="max-width:100%;border:0" loading="lazy" sandbox="allow-scripts"></iframe>`;

function Code({ address, isPublished }: { address: string; isPublished: boolean }) {
  const [copied, setCopied] = useState<boolean>();
  const text = words.embed;
  const code = frameOf(address, text.frameTitle);
  return (
    <>
      <p>{isPublished ? text.follows : text.carries}</p>
      <LocalOnlyNote />
      <textarea
        readOnly
        rows={4}
        aria-label={text.code}
        value={code}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="menu">
        <Button label={text.copy} onClick={() => copyText(code).then(setCopied)} />
        <a class="button" href={address} target="_blank" rel="noreferrer">
          {text.preview}
        </a>
      </div>
      <p role="status">{copied !== undefined && (copied ? words.share.copied : text.copyByHand)}</p>
    </>
  );
}

function EmbedDialog({ source, onClose }: { source: Props; onClose: () => void }) {
  const isPublished = 'published' in source;
  const shown = isPublished
    ? { collection: source.published }
    : { record: source.record, ...(source.flipped && { side: 'black' }) };
  const address = new URL(toViewer({ lang: language.value, ...shown }), addressOf('')).href;
  return (
    <Dialog title={words.embed.title} onClose={onClose}>
      {address.length > MOST_CHARACTERS ? (
        <p>{words.embed.tooLong}</p>
      ) : (
        <Code address={address} isPublished={isPublished} />
      )}
      <Button label={words.close} look="primary" onClick={onClose} />
    </Dialog>
  );
}

/** A button, with its dialog. A page that was opened as a file has no viewer to point to. */
export function EmbedCode(source: Props) {
  const [isOpen, setOpen] = useState(false);
  // A pupil's tournament games carry classmates' real names.
  if (!HAS_ADDRESS || isPupil()) return null;
  return (
    <>
      <Button label={words.embed.title} onClick={() => setOpen(true)} />
      {isOpen && <EmbedDialog source={source} onClose={() => setOpen(false)} />}
    </>
  );
}
