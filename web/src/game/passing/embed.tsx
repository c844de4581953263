// The HTML that puts a game or a collection into another site.
import { useState } from 'preact/hooks';
import { addressOf, HAS_ADDRESS } from '../../base/address';
import { isPupil } from '../../data/player/account';
import { toViewer } from '../../data/viewer-address';
import { language } from '../../messages';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { copyText } from '../../ui/clipboard';
import { Dialog } from '../../ui/dialog';
import { LocalOnlyNote } from '../../ui/shared-link';
import { useTeaching } from './use-teaching';

/** Of an address that carries a record. Editors and some browsers cut a longer one short. */
const MOST_CHARACTERS = 60_000;

interface Carried {
  record: string;
  /** The same, without the players' names. */
  nameless(): string;
  flipped?: boolean;
}

type Props = Carried | { published: string };

const frameOf = (address: string, title: string) =>
  `<iframe src="${address.replaceAll('&', '&amp;')}" title="${title}" width="640" height="560" style="max-width:100%;border:0" loading="lazy" sandbox="allow-scripts"></iframe>`;

function Code({ shown, lead }: { shown: Parameters<typeof toViewer>[0]; lead: string }) {
  const [copied, setCopied] = useState<boolean>();
  const text = words.embed;
  const address = new URL(toViewer({ lang: language.value, ...shown }), addressOf('')).href;
  if (address.length > MOST_CHARACTERS) return <p>{text.tooLong}</p>;
  const code = frameOf(address, text.frameTitle);
  return (
    <>
      <p>{lead}</p>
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

function CarryingCode({ record, nameless, flipped }: Carried) {
  const teaches = useTeaching();
  if (teaches === 'asking') return <p>{messages.hall.loading}</p>;
  const isNameless = teaches !== false;
  return (
    <Code
      shown={{ record: isNameless ? nameless() : record, ...(flipped && { side: 'black' }) }}
      lead={
        isNameless
          ? `${words.embed.carriesNoNames} ${words.publishing.noNames}`
          : words.embed.carries
      }
    />
  );
}

function EmbedDialog({ source, onClose }: { source: Props; onClose: () => void }) {
  return (
    <Dialog title={words.embed.title} onClose={onClose}>
      {'published' in source ? (
        <Code shown={{ collection: source.published }} lead={words.embed.follows} />
      ) : (
        <CarryingCode {...source} />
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
