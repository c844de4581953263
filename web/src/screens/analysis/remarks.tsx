// A record's marks, comments and variations: how they are shown, and how they are written.
import { useState } from 'preact/hooks';
import { show } from '../../data/documents/board-store';
import {
  alternativesAt,
  currentTurns,
  lineShown,
  remarkOn,
  type StudyBoard,
  turnsTriedAt,
  withRemark,
} from '../../data/documents/study-board';
import { MoveList } from '../../game/play/move-list';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import type { View } from '../../terms/types';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Choices } from '../../ui/fields';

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
  const isBare = board.variations.length + Object.keys(board.remarks).length === 0;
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

/** A record holds a comment between braces, on one line. */
const tidied = (comment: string) =>
  comment.replace(/\s+/g, ' ').replaceAll('{', '(').replaceAll('}', ')').trim();

export function RemarkDialog({ board, onClose }: { board: StudyBoard; onClose: () => void }) {
  const { turns } = lineShown(board);
  const [remark, setRemark] = useState(remarkOn(board, turns));
  const text = words.remarks;
  function save() {
    show(withRemark(board, { ...remark, comment: tidied(remark.comment) }));
    onClose();
  }
  return (
    <Dialog title={text.on(turns.at(-1))} onClose={onClose}>
      {turns.length > 0 && (
        <Choices
          label={text.mark}
          options={MARKS}
          nameOf={(mark) => mark || text.noMark}
          value={remark.mark}
          onChange={(mark) => setRemark({ ...remark, mark })}
        />
      )}
      <label class="stacked">
        {text.field(MAX_COMMENT_LENGTH)}
        <textarea
          rows={4}
          dir="auto"
          maxLength={MAX_COMMENT_LENGTH}
          value={remark.comment}
          onInput={({ currentTarget }) => setRemark({ ...remark, comment: currentTarget.value })}
        />
      </label>
      <div class="actions">
        <Button label={messages.cancel} onClick={onClose} />
        <Button label={text.save} look="primary" onClick={save} />
      </div>
    </Dialog>
  );
}
