// Collections, as they stand among the boards in Study.
import { useMemo } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { WasmError } from '../../core/calls';
import { lineUntil } from '../../core/lines';
import { readGame } from '../../core/study';
import { chaptersDone } from '../../data/documents/chapters-done';
import {
  type OwnCollection,
  outlineOf,
  ownCollections,
  type PublishedCopy,
  publishedCopies,
} from '../../data/documents/collections';
import { ownLinkOf } from '../../data/online/publishing';
import { to } from '../../data/routes';
import { LineThumbnail, Thumbnail } from '../../game/board/thumbnail';
import { words } from '../../messages/study';
import { PlaceTile } from '../../ui/places';
import { ChapterPicture, summaryOf } from './chapter-list';

const EmptyBoard = () => <Thumbnail rules="traditional" stones={{ white: [], black: [] }} />;

function OwnTile({ collection }: { collection: OwnCollection }) {
  const { id, title, chapters } = collection;
  const text = words.collection;
  const details = [
    summaryOf(id, outlineOf(collection), '\n'),
    ownLinkOf(collection) && text.isPublished,
  ];
  return (
    <PlaceTile
      href={to('collection', id)}
      picture={chapters[0] ? <ChapterPicture chapter={chapters[0]} /> : <EmptyBoard />}
      name={text.titled(title)}
      note={details.filter(Boolean).join('\n')}
    />
  );
}

function CopyTile({ id, copy }: { id: string; copy: PublishedCopy }) {
  // The first game ends where a second set of tags begins. The rest may be long.
  const first = useMemo(
    () => readGame({ record: copy.record.split('\n\n[Variant ')[0] ?? '' }),
    [copy],
  );
  const text = words.collection;
  return (
    <PlaceTile
      href={to('shared', id)}
      picture={
        first instanceof WasmError ? (
          <EmptyBoard />
        ) : (
          <LineThumbnail line={lineUntil(first.line, 0)} />
        )
      }
      name={text.titled(copy.title)}
      note={`${summaryOf(id, copy.chapters, '\n')}\n${text.by(copy.author)}`}
    />
  );
}

/** The items of a gallery. */
export function useCollectionTiles() {
  useObserved(chaptersDone);
  return [
    ...useObserved(ownCollections).map((collection) => (
      <li key={collection.id} class="stack">
        <OwnTile collection={collection} />
      </li>
    )),
    ...[...useObserved(publishedCopies)].map(([id, copy]) => (
      <li key={id} class="stack">
        <CopyTile id={id} copy={copy} />
      </li>
    )),
  ];
}
