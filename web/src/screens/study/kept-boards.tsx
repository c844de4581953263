import { useMemo, useState } from 'preact/hooks';
import { Observable, useObserved } from '../../base/observable';
import { boards } from '../../data/documents/boards';
import { makeCollection } from '../../data/documents/collections';
import { games } from '../../data/documents/games';
import { type Notes, withLostNotes } from '../../data/documents/notes';
import { to } from '../../data/routes';
import { canonical } from '../../data/store/document';
import { LineThumbnail } from '../../game/board/thumbnail';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { PlaceTile } from '../../ui/places';
import { StudyButton } from '../../ui/study-icons';
import { discard, keptBoard, workedOn } from '../analysis/desk';
import { titleOfBoard, wordsOn } from '../analysis/titles';
import { useCollectionTiles } from '../collection/collection-tiles';
import { TitleDialog } from '../collection/title-dialog';

const PAGE = 12;

type Entry = { id: string; at: number };

/** What has been deleted keeps its place for as long as the page is open. */
const deleted = new Observable<(Entry & { title: string; notes: Notes; undo: () => void })[]>([]);

/** New notes on a game leave its deleted ones still to be brought back. */
function isBack({ id, notes }: Entry & { notes: Notes }): boolean {
  const now = keptBoard(id);
  const whole = now && withLostNotes(now, notes, now.main.turns);
  return !!now && canonical({ ...now, ...whole }) === canonical(now);
}

function KeptBoard({ id, at }: Entry) {
  const board = useMemo(() => keptBoard(id), [at]);
  if (!board) return null;
  const title = titleOfBoard(board);
  const comments = wordsOn(board).length;
  const details = [
    messages.date(new Date(at).toISOString()),
    board.variations.length > 0 && words.boards.variations(board.variations.length),
    comments > 0 && words.boards.comments(comments),
  ];
  const remove = () =>
    deleted.set([...deleted.value, { id, at, title, notes: board, undo: discard(id) }]);
  return (
    <li>
      <PlaceTile
        href={to('analyse', 'game', id)}
        picture={<LineThumbnail line={board.main} flipped={board.flipped} />}
        name={title}
        note={details.filter(Boolean).join('\n')}
      />
      <StudyButton
        icon="remove"
        label={words.boards[games.value.has(id) ? 'removeNotes' : 'remove'](title)}
        onClick={remove}
      />
    </li>
  );
}

export function KeptBoards() {
  const [shown, setShown] = useState(PAGE);
  const [isNaming, setNaming] = useState(false);
  const collections = useCollectionTiles();
  const kept = useMemo(workedOn, [useObserved(boards), useObserved(games)]);
  const gone = useObserved(deleted).filter(
    (one) => !kept.some(({ id }) => id === one.id) || !isBack(one),
  );
  const entries = [...kept, ...new Map(gone.map((one) => [one.id, one])).values()];
  entries.sort((a, b) => b.at - a.at);
  return (
    <section class="kept-boards">
      <div class="row shelf-head">
        <h2>{words.collection.shelf}</h2>
        <Button label={words.collection.fresh} onClick={() => setNaming(true)} />
      </div>
      {entries.length + collections.length === 0 && (
        <p class="aside">{words.collection.invitation}</p>
      )}
      {isNaming && (
        <TitleDialog
          onTitle={(title) =>
            location.assign(to('collection', makeCollection({ title, chapters: [] })))
          }
          onClose={() => setNaming(false)}
        />
      )}
      <ol class="places gallery">
        {collections}
        {entries.slice(0, shown).map((entry) => {
          const lost = gone.find((one) => one === entry);
          return lost ? (
            <li key={`deleted ${entry.id}`} class="deleted">
              <span role="status">{words.boards.deleted(lost.title)}</span>
              <Button
                label={words.boards.undo}
                onClick={() => {
                  lost.undo();
                  deleted.set(deleted.value.filter(({ id }) => id !== lost.id));
                }}
              />
            </li>
          ) : (
            <KeptBoard key={entry.id} {...entry} />
          );
        })}
      </ol>
      {entries.length > shown && (
        <div class="actions pages">
          <Button label={words.boards.more} onClick={() => setShown(shown + PAGE)} />
        </div>
      )}
    </section>
  );
}
