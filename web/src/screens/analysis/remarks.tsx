// A record's marks, comments and variations: how they are shown, and how they are written.
import { useMemo, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { boards } from '../../data/documents/boards';
import { chapters } from '../../data/documents/collections';
import { games } from '../../data/documents/games';
import { hasNotes, tidyText } from '../../data/documents/notes';
import {
  alternativesAt,
  currentTurns,
  lineShown,
  remarkOn,
  type StudyBoard,
  splitCommentOn,
  turnsTriedAt,
  withCommentPart,
  withRemark,
} from '../../data/documents/study-board';
import type { Shapes } from '../../data/shapes';
import { unstored } from '../../data/store/collection';
import { MoveList } from '../../game/play/move-list';
import { words } from '../../messages/study';
import type { View } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Choices } from '../../ui/fields';
import { edit } from './desk';
import { wordsOn } from './titles';

const MARKS = ['', '!!', '!', '!?', '?!', '?', '??'];
const MAX_COMMENT_LENGTH = 2000;
const PREVIEWED_TURNS = 4;

function markedTurns(board: StudyBoard, from = 0, to?: number): string[] {
  const turns = currentTurns(board);
  return turns
    .slice(from, to)
    .map((turn, index) => turn + remarkOn(board, turns.slice(0, from + index + 1)).mark);
}

interface MovesProps {
  board: StudyBoard;
  view: View;
  onShow: (board: StudyBoard) => void;
}

function noteOn({ board, onShow }: MovesProps, index: number) {
  const { text: comment } = splitCommentOn(board, currentTurns(board).slice(0, index + 1));
  const others = alternativesAt(board, index);
  if (!comment && others.length === 0) return undefined;
  return (
    <>
      {comment && <p dir="auto">{comment}</p>}
      {others.map((other) => (
        <button key={other.current} type="button" tabIndex={-1} onClick={() => onShow(other)}>
          ({markedTurns(other, index, index + PREVIEWED_TURNS).join(' ')}
          {currentTurns(other).length > index + PREVIEWED_TURNS && ' …'})
        </button>
      ))}
    </>
  );
}

export function AnnotatedMoves(props: MovesProps) {
  const { board, view, onShow } = props;
  const isBare = !hasNotes(board);
  return (
    <MoveList
      view={view}
      turns={isBare ? currentTurns(board) : markedTurns(board)}
      at={board.at}
      onGo={(at) => onShow({ ...board, at })}
      forks={(index) => turnsTriedAt(board, index).length > 1}
      noteOn={isBare ? undefined : (index) => noteOn(props, index)}
    />
  );
}

/** Says what is drawn, to someone who cannot see it. */
export function SpokenShapes({ shapes }: { shapes: Shapes }) {
  const text = words.drawing;
  return (
    <p class="unseen spoken-shapes" aria-live="polite">
      {[
        ...shapes.arrows.map(({ pen, from, to }) => text.arrow(text.arrows[pen], from, to)),
        ...shapes.points.map(({ pen, point }) => text.figure(text.figures[pen], point)),
      ].join(' ')}
    </p>
  );
}

export const CommentBox = ({ text, onStart }: { text: string; onStart: boolean }) => (
  <section
    class={onStart ? 'comment on-start' : 'comment'}
    dir="auto"
    aria-label={words.remarks.comment}
    aria-live="polite"
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    tabIndex={0}
  >
    {text || undefined}
  </section>
);

/** It keeps its room while the record has any comment, so that the board does not jump. */
export function Comment({ board }: { board: StudyBoard }) {
  const comment = splitCommentOn(board, lineShown(board).turns);
  const hasWords = useMemo(() => wordsOn(board).length > 0, [board.remarks]);
  return (
    <>
      {hasWords && <CommentBox text={comment.text} onStart={board.at === 0} />}
      <SpokenShapes shapes={comment} />
    </>
  );
}

interface Props {
  board: StudyBoard;
  /** The remark is on the last of these, wherever the board goes meanwhile. */
  turns: string[];
  onDraw: () => void;
  onClose: () => void;
}

export function RemarkDialog({ board, turns, onDraw, onClose }: Props) {
  useObserved(unstored);
  const isStored = [boards, games, chapters].every((kind) => kind.isStored(board.id));
  const remark = remarkOn(board, turns);
  const text = words.remarks;
  // The field keeps a space that has just been typed, unless the comment was changed elsewhere.
  const [typed, setTyped] = useState('');
  const stored = splitCommentOn(board, turns).text;
  function write(value: string) {
    setTyped(value);
    edit(board, (old) => withCommentPart(old, turns, { text: tidyText(value) }));
  }
  return (
    <Dialog title={text.on(turns.at(-1))} onClose={onClose}>
      {turns.length > 0 && (
        <Choices
          label={text.mark}
          options={MARKS}
          nameOf={(mark) => mark || text.noMark}
          value={remark.mark}
          onChange={(mark) => edit(board, (old) => withRemark(old, turns, { mark }))}
        />
      )}
      <label class="stacked">
        {text.field(MAX_COMMENT_LENGTH)}
        <textarea
          rows={4}
          dir="auto"
          maxLength={MAX_COMMENT_LENGTH}
          value={tidyText(typed) === stored ? typed : stored}
          onInput={({ currentTarget }) => write(currentTarget.value)}
        />
      </label>
      <p role="status" class={isStored ? 'aside' : 'fault'}>
        {isStored ? text.saved : text.notSaved}
      </p>
      <div class="actions">
        <Button label={words.drawing.draw} onClick={onDraw} />
        <Button label={words.close} look="primary" onClick={onClose} />
      </div>
    </Dialog>
  );
}
