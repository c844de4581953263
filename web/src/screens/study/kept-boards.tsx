import { useMemo, useState } from 'preact/hooks';
import { Observable, useObserved } from '../../base/observable';
import { boards } from '../../data/documents/boards';
import { games } from '../../data/documents/games';
import { type Notes, withLostNotes } from '../../data/documents/notes';
import { playerOf, type StudyBoard } from '../../data/documents/study-board';
import { to } from '../../data/routes';
import { canonical } from '../../data/store/document';
import { LineThumbnail } from '../../game/board/thumbnail';
import { messages, words } from '../../messages/study';
import { SIDES } from '../../terms';
import { Button } from '../../ui/button';
import { PlaceTile } from '../../ui/places';
import { StudyButton } from '../../ui/study-icons';
import { discard, keptBoard, workedOn } from '../analysis/desk';

const PAGE = 12;
const TITLE_CHARACTERS = 32;

type Entry = { id: string; at: number };

/** What has been deleted keeps its place for as long as the page is open. */
const deleted = new Observable<(Entry & { title: string; notes: Notes; undo: () => void })[]>([]);

/** New notes on a game leave its deleted ones still to be brought back. */
function isBack({ id, notes }: Entry & { notes: Notes }): boolean {
  const now = keptBoard(id);
  const whole = now && withLostNotes(now, notes, now.main.turns);
  return !!now && canonical({ ...now, ...whole }) === canonical(now);
}

/** Cut after a whole word, if there is one. */
function shortened(text: string): string {
  const characters = [...text.trim()];
  if (characters.length <= TITLE_CHARACTERS) return text.trim();
  const start = characters.slice(0, TITLE_CHARACTERS).join('');
  return `${start.replace(/\s+\S*$/, '')}…`;
}

export function titleOfBoard(board: StudyBoard): string {
  const names = SIDES.map((side) => playerOf(board, side));
  if (names.some(Boolean))
    return SIDES.map((side, i) => shortened(names[i] ?? '') || words.sides[side]).join(' – ');
  const comment = Object.values(board.remarks).find(({ comment }) => comment.trim())?.comment;
  return shortened(comment ?? board.main.turns.join(' ')) || words.boards.position;
}

function KeptBoard({ id, at }: Entry) {
  const board = useMemo(() => keptBoard(id), [at]);
  if (!board) return null;
  const title = titleOfBoard(board);
  const comments = Object.values(board.remarks).filter(({ comment }) => comment).length;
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
  const kept = useMemo(workedOn, [useObserved(boards), useObserved(games)]);
  const gone = useObserved(deleted).filter(
    (one) => !kept.some(({ id }) => id === one.id) || !isBack(one),
  );
  const entries = [...kept, ...new Map(gone.map((one) => [one.id, one])).values()];
  if (entries.length === 0) return null;
  entries.sort((a, b) => b.at - a.at);
  return (
    <section class="kept-boards">
      <h2>{words.boards.title}</h2>
      <ol class="places gallery">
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
