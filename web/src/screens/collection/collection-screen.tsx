// One's own collection: its chapters in order, and all that can be done with it.
import { useMemo, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { chaptersDone, forgetProgress } from '../../data/documents/chapters-done';
import { namelessRecordOf, recordOf } from '../../data/documents/collection-record';
import {
  type Chapter,
  chapterKey,
  chapters,
  type OwnCollection,
  outlineOf,
  ownCollections,
  removeCollection,
  renameCollection,
} from '../../data/documents/collections';
import { ownLinkOf, withdraw } from '../../data/online/publishing';
import { account, isPupil } from '../../data/player/account';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { HAS_SERVER } from '../../data/server/online-api';
import { EmbedCode } from '../../game/passing/embed';
import { useRequest } from '../../game/remote/use-request';
import { messages, words } from '../../messages/study';
import { ActionRow } from '../../ui/action-row';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FaultLine } from '../../ui/fault-line';
import { Icon, IconButton } from '../../ui/icon';
import { Page } from '../../ui/page';
import { StudyIcon } from '../../ui/study-icons';
import { nameOfChapter } from '../analysis/titles';
import { AddChapter } from './add-chapter';
import { ChapterDialog } from './chapter-dialog';
import { ChapterList, summaryOf, WayIn } from './chapter-list';
import { ChapterView } from './chapter-view';
import { publishingFaults } from './faults';
import type { Opened } from './opened';
import { PublishDialog } from './publish-dialog';
import { SaveFile } from './save-file';
import { SetAsWork } from './set-as-work';
import { TitleDialog } from './title-dialog';

type Own = Opened & OwnCollection;

/** Its link is withdrawn first, as nothing would be left from which to withdraw it. */
function RemoveDialog({ collection, onClose }: { collection: Own; onClose: () => void }) {
  const { send, isBusy, fault } = useRequest(publishingFaults());
  const isShutOut = useObserved(account)?.lost !== undefined;
  const text = words.collection;
  function remove() {
    location.replace(to('study'));
    removeCollection(collection.id);
    forgetProgress(collection.id);
  }
  return (
    <Dialog title={text.removeTitle(text.titled(collection.title))} onClose={onClose}>
      <p>
        {text.removeLead(collection.chapters.length)}{' '}
        {ownLinkOf(collection) && (isShutOut ? text.linkStays : text.removeLink)}
      </p>
      {!isShutOut && <SetAsWork collection={collection} />}
      <FaultLine text={fault} />
      <div class="actions">
        <Button label={messages.cancel} onClick={onClose} />
        <button
          type="button"
          class="button danger"
          aria-busy={isBusy}
          onClick={() => (isShutOut ? remove() : send(() => withdraw(collection), remove))}
        >
          {text.removeIt}
        </button>
      </div>
    </Dialog>
  );
}

function Embedding({ collection }: { collection: Own }) {
  const record = useMemo(() => attempt(() => recordOf(collection)), [collection]);
  return record instanceof WasmError ? null : (
    <EmbedCode record={record} nameless={() => namelessRecordOf(collection)} />
  );
}

function OwnContents({ collection }: { collection: Own }) {
  const [asking, setAsking] = useState<'title' | 'chapter' | 'link' | 'removal'>();
  const [changing, setChanging] = useState<string>();
  const [deleted, setDeleted] = useState<{ id: string; name: string; undo: () => void }[]>([]);
  useObserved(account);
  useObserved(chaptersDone);
  const { id, title } = collection;
  const isEmpty = collection.chapters.length === 0;
  const isPublished = ownLinkOf(collection) !== undefined;
  const chapter = collection.chapters.find((one) => one.id === changing);
  const gone = deleted.filter((one) => !chapters.value.has(chapterKey(id, one.id)));
  const close = () => setAsking(undefined);
  const text = words.collection;
  function remove(one: Chapter) {
    const name = nameOfChapter(collection, one);
    setChanging(undefined);
    setDeleted([...gone, { id: one.id, name, undo: chapters.remove(chapterKey(id, one.id)) }]);
  }
  return (
    <Page
      name="collection"
      title={text.titled(title)}
      lead={isEmpty ? text.empty : summaryOf(id, outlineOf(collection))}
    >
      <div class="actions">
        {!isEmpty && <WayIn opened={collection} />}
        <Button
          label={words.adding.chapter}
          look={isEmpty ? 'primary' : undefined}
          onClick={() => setAsking('chapter')}
        />
      </div>
      {gone.map((one) => (
        <p key={one.id} class="row deleted">
          <span role="status">{words.boards.deleted(one.name)}</span>
          <Button label={words.boards.undo} onClick={one.undo} />
        </p>
      ))}
      <ChapterList
        opened={collection}
        toolsFor={(one) => (
          <IconButton
            icon="edit"
            label={words.chapter.options(nameOfChapter(collection, one))}
            onClick={() => setChanging(one.id)}
          />
        )}
      />
      <div class="collection-tools">
        {!isEmpty && <SaveFile title={title} record={() => recordOf(collection)} />}
        {HAS_SERVER && (isPublished || (!isEmpty && !isPupil())) && (
          <ActionRow
            icon={<StudyIcon name="link" />}
            label={words.publishing[isPublished ? 'link' : 'title']}
            onClick={() => setAsking('link')}
          />
        )}
        <ActionRow
          icon={<Icon name="edit" />}
          label={text.rename}
          onClick={() => setAsking('title')}
        />
        <ActionRow
          icon={<StudyIcon name="remove" />}
          label={text.remove}
          onClick={() => setAsking('removal')}
        />
      </div>
      {!isEmpty && !isPublished && <Embedding collection={collection} />}
      {asking === 'title' && (
        <TitleDialog
          title={title}
          onTitle={(typed) => renameCollection(id, typed)}
          onClose={close}
        />
      )}
      {asking === 'chapter' && <AddChapter collection={collection} onClose={close} />}
      {asking === 'link' && <PublishDialog collection={collection} onClose={close} />}
      {asking === 'removal' && <RemoveDialog collection={collection} onClose={close} />}
      {chapter && (
        <ChapterDialog
          opened={collection}
          chapter={chapter}
          onRemove={() => remove(chapter)}
          onClose={() => setChanging(undefined)}
        />
      )}
    </Page>
  );
}

export function CollectionScreen() {
  const [, id, chapterId] = useRoute();
  const found = useObserved(ownCollections).find((one) => one.id === id);
  const opened = useMemo(() => found && ({ ...found, screen: 'collection' } as const), [found]);
  if (!opened)
    return (
      <Page title={messages.screens.collection} fault={words.collection.notHere}>
        <ButtonLink label={messages.screens.study} href={to('study')} />
      </Page>
    );
  const chapter = opened.chapters.find((one) => one.id === chapterId);
  return chapter ? (
    <ChapterView key={chapterKey(opened.id, chapter.id)} opened={opened} chapter={chapter} />
  ) : (
    <OwnContents key={id} collection={opened} />
  );
}
