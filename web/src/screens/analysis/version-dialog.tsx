import { makeCollection, replaceContents } from '../../data/documents/collections';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';
import type { Versions } from './open-source';

interface Props extends Versions {
  fault: string | undefined;
  onOpened: (collection: string) => void;
  onClose: () => void;
}

/** Only the reader knows which version is wanted: either may be the one that was changed. */
export function VersionDialog({ file, own, fault, onOpened, onClose }: Props) {
  const text = words.versions;
  function replace() {
    replaceContents(own.id, file);
    onOpened(own.id);
  }
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p>
        {text.lead(words.collection.titled(own.title), own.chapters.length, file.chapters.length)}
      </p>
      <p>{text.cost}</p>
      <FaultLine text={fault} />
      <div class="menu">
        <Button label={text.both} onClick={() => onOpened(makeCollection(file))} />
        <Button label={text.replace} look="danger" onClick={replace} />
      </div>
      <Button label={messages.cancel} onClick={onClose} />
    </Dialog>
  );
}
