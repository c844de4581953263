import { useMemo, useState } from 'preact/hooks';
import { Observable, useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { studyWasm } from '../../core/study';
import { boards } from '../../data/documents/boards';
import { games } from '../../data/documents/games';
import { type Notes, withLostNotes } from '../../data/documents/notes';
import { playerOf, type StudyBoard } from '../../data/documents/study-board';
import { canonical } from '../../data/store/document';
import { Board } from '../../game/board/board';
import { messages, words } from '../../messages/study';
import { SIDES } from '../../terms';
import { Button } from '../../ui/button';
import { StudyButton } from '../../ui/study-icons';
import { discard, keptBoard, show, workedOn } from '../analysis/desk';

const PAGE = 20;

type Entry = { id: string; at: number };

/** What has been deleted keeps its row for as long as the page is open. */
const deleted = new Observable<(Entry & { title: string; notes: Notes; undo: () => void })[]>([]);

/** New notes on a game leave its deleted ones still to be brought back. */
function isBack({ id, notes }: Entry & { notes: Notes }): boolean {
  const now = keptBoard(id);
  const whole = now && withLostNotes(now, notes, now.main.turns);
  return !!now && canonical({ ...now, ...whole }) === canonical(now);
}

function titleOf(board: StudyBoard): string {
  const names = SIDES.map((side) => playerOf(board, side));
  if (names.some(Boolean)) return SIDES.map((side, i) => names[i] || words.sides[side]).join(' – ');
  const comment = Object.values(board.remarks).find(({ comment }) => comment.trim())?.comment;
  return (comment ?? board.main.turns.join(' ')).slice(0, 80) || words.boards.position;
}

type Props = { onClose: () => void };

function Row({ id, at, onClose }: Props & Entry) {
  const board = useMemo(() => keptBoard(id), [at]);
  const view = useMemo(() => board && attempt(() => studyWasm.view(board.main)), [board]);
  if (!board) return null;
  const title = titleOf(board);
  const comments = Object.values(board.remarks).filter(({ comment }) => comment).length;
  function open(chosen: StudyBoard) {
    show(chosen);
    onClose();
  }
  const remove = () =>
    deleted.set([...deleted.value, { id, at, title, notes: board, undo: discard(id) }]);
  return (
    <li class="row">
      <button type="button" class="row" onClick={() => open(board)}>
        <span class="thumbnail" aria-hidden="true">
          {view && !(view instanceof WasmError) && (
            <Board rules={board.main.rules} scene={{ stones: view.board }} thumbnail />
          )}
        </span>
        <span class="words">
          <b dir="auto">{title}</b>
          <span class="aside">
            {messages.date(new Date(at).toISOString())}
            {board.variations.length > 0 &&
              ` · ${words.boards.variations(board.variations.length)}`}
            {comments > 0 && ` · ${words.boards.comments(comments)}`}
          </span>
        </span>
      </button>
      <StudyButton
        icon="remove"
        label={words.boards[games.value.has(id) ? 'removeNotes' : 'remove'](title)}
        onClick={remove}
      />
    </li>
  );
}

export function BoardList(props: Props) {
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
      <h3>{words.boards.title}</h3>
      <ol>
        {entries.slice(0, shown).map((entry) => {
          const lost = gone.find((one) => one === entry);
          return lost ? (
            <li key={`deleted ${entry.id}`} class="row">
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
            <Row key={entry.id} {...props} {...entry} />
          );
        })}
      </ol>
      {entries.length > shown && (
        <Button label={words.boards.more} onClick={() => setShown(shown + PAGE)} />
      )}
    </section>
  );
}
