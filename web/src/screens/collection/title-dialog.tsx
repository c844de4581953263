import { useState } from 'preact/hooks';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TitleField } from '../analysis/titles';

interface Props {
  /** With none, it is a new collection's. */
  title?: string;
  onTitle: (title: string) => void;
  onClose: () => void;
}

export function TitleDialog({ title, onTitle, onClose }: Props) {
  const [typed, setTyped] = useState(title ?? '');
  const isNew = title === undefined;
  const text = words.collection;
  function submit(event: Event) {
    event.preventDefault();
    onClose();
    onTitle(typed);
  }
  return (
    <Dialog title={isNew ? text.fresh : text.rename} onClose={onClose}>
      <form class="setup" onSubmit={submit}>
        {isNew && <p>{text.invitation}</p>}
        <TitleField label={text.title} value={typed} required onChange={setTyped} />
        <div class="actions">
          <Button label={messages.cancel} onClick={onClose} />
          <button type="submit" class="button primary">
            {isNew ? text.make : text.save}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
