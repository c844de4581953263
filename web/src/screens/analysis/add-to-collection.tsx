import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { PARTS, type Part, partOf } from '../../data/documents/board-parts';
import { newChapter } from '../../data/documents/collection-record';
import {
  addChapters,
  MAX_CHAPTERS,
  makeCollection,
  ownCollections,
  roomIn,
} from '../../data/documents/collections';
import { currentTurns, type StudyBoard } from '../../data/documents/study-board';
import { to } from '../../data/routes';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';
import { Choices, Select } from '../../ui/fields';
import { TitleField } from './titles';

/** It adds a copy, so the board or the game stays as it is. */
export function AddToCollection({ board, onClose }: { board: StudyBoard; onClose: () => void }) {
  const all = useObserved(ownCollections);
  const [id, setId] = useState(all[0]?.id ?? '');
  const [title, setTitle] = useState('');
  const [name, setName] = useState('');
  const [part, setPart] = useState<Part>('whole');
  const collection = all.find((one) => one.id === id);
  const isFull = roomIn(collection) === 0;
  const { length } = currentTurns(board);
  const offered = { whole: true, onward: board.at > 0 && board.at < length, position: length > 0 };
  const parts = PARTS.filter((one) => offered[one]);
  const text = words.adding;

  function add(event: Event) {
    event.preventDefault();
    const into = collection?.id ?? makeCollection({ title, chapters: [] });
    addChapters(into, [{ ...newChapter(partOf(board, part)), name, reversed: board.flipped }]);
    onClose();
    location.assign(to('collection', into));
  }
  return (
    <Dialog title={text.toCollection} onClose={onClose}>
      <form class="setup" onSubmit={add}>
        {all.length > 0 && (
          <Select
            label={text.which}
            options={[
              ...all.map((one) => [one.id, words.collection.titled(one.title)] as const),
              ['', words.collection.fresh],
            ]}
            value={id}
            onChange={setId}
          />
        )}
        {!collection && (
          <TitleField label={text.newTitle} value={title} required onChange={setTitle} />
        )}
        <TitleField label={words.chapter.name} value={name} onChange={setName} />
        {parts.length > 1 && (
          <Choices
            label={text.part}
            options={parts}
            nameOf={(one) => text.parts[one]}
            value={part}
            onChange={setPart}
          />
        )}
        <FaultLine text={isFull && text.full(MAX_CHAPTERS)} />
        <div class="actions">
          <Button label={messages.cancel} onClick={onClose} />
          <button type="submit" class="button primary" disabled={isFull}>
            {text.add}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
