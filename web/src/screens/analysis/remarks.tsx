// A record's marks, comments and variations: how they are shown, and how they are written.
import { useObserved } from '../../base/observable';
import { boards } from '../../data/documents/boards';
import { games } from '../../data/documents/games';
import { hasNotes } from '../../data/documents/notes';
import {
  alternativesAt,
  currentTurns,
  lineShown,
  remarkOn,
  type StudyBoard,
  turnsTriedAt,
  withRemark,
} from '../../data/documents/study-board';
import { unstored } from '../../data/store/collection';
import { MoveList } from '../../game/play/move-list';
import { words } from '../../messages/study';
import type { Remark, View } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Choices } from '../../ui/fields';
import { edit, show } from './desk';

const MARKS = ['', '!!', '!', '!?', '?!', '?', '??'];
const MAX_COMMENT_LENGTH = 2000;
const PREVIEWED_TURNS = 4;

function markedTurns(board: StudyBoard, from = 0, to?: number): string[] {
  const turns = currentTurns(board);
  return turns
    .slice(from, to)
    .map((turn, index) => turn + remarkOn(board, turns.slice(0, from + index + 1)).mark);
}

function noteOn(board: StudyBoard, index: number) {
  const { comment } = remarkOn(board, currentTurns(board).slice(0, index + 1));
  const others = alternativesAt(board, index);
  if (!comment && others.length === 0) return undefined;
  return (
    <>
      {comment && <p dir="auto">{comment}</p>}
      {others.map((other) => (
        <button key={other.current} type="button" tabIndex={-1} onClick={() => show(other)}>
          ({markedTurns(other, index, index + PREVIEWED_TURNS).join(' ')}
          {currentTurns(other).length > index + PREVIEWED_TURNS && ' …'})
        </button>
      ))}
    </>
  );
}

export function AnnotatedMoves({ board, view }: { board: StudyBoard; view: View }) {
  const isBare = !hasNotes(board);
  return (
    <MoveList
      view={view}
      turns={isBare ? currentTurns(board) : markedTurns(board)}
      at={board.at}
      onGo={(at) => show({ ...board, at })}
      forks={(index) => turnsTriedAt(board, index).length > 1}
      noteOn={isBare ? undefined : (index) => noteOn(board, index)}
    />
  );
}

/** It keeps its room while the record has any comment, so that the board does not jump. */
export function Comment({ board }: { board: StudyBoard }) {
  if (!Object.values(board.remarks).some(({ comment }) => comment)) return null;
  return (
    <section
      class={board.at === 0 ? 'comment on-start' : 'comment'}
      dir="auto"
      aria-label={words.remarks.comment}
      aria-live="polite"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
    >
      {remarkOn(board, lineShown(board).turns).comment}
    </section>
  );
}

interface Props {
  board: StudyBoard;
  /** The remark is on the last of these, wherever the board goes meanwhile. */
  turns: string[];
  onClose: () => void;
}

export function RemarkDialog({ board, turns, onClose }: Props) {
  useObserved(unstored);
  const isStored = boards.isStored(board.id) && games.isStored(board.id);
  const remark = remarkOn(board, turns);
  const text = words.remarks;
  const write = (part: Partial<Remark>) => edit(board, (old) => withRemark(old, turns, part));
  return (
    <Dialog title={text.on(turns.at(-1))} onClose={onClose}>
      {turns.length > 0 && (
        <Choices
          label={text.mark}
          options={MARKS}
          nameOf={(mark) => mark || text.noMark}
          value={remark.mark}
          onChange={(mark) => write({ mark })}
        />
      )}
      <label class="stacked">
        {text.field(MAX_COMMENT_LENGTH)}
        <textarea
          rows={4}
          dir="auto"
          maxLength={MAX_COMMENT_LENGTH}
          value={remark.comment}
          onInput={({ currentTarget }) => write({ comment: currentTarget.value })}
        />
      </label>
      <p role="status" class={isStored ? 'aside' : 'fault'}>
        {isStored ? text.saved : text.notSaved}
      </p>
      <Button label={words.close} look="primary" onClick={onClose} />
    </Dialog>
  );
}
