import { useState } from 'preact/hooks';
import { addressOf, HAS_ADDRESS } from '../../base/address';
import { attempt, WasmError } from '../../core/calls';
import { recordOfBoard } from '../../data/documents/board-record';
import { hasNotes } from '../../data/documents/notes';
import {
  currentLine,
  resultOf,
  type StudyBoard,
  splitCommentOn,
  withoutNames,
} from '../../data/documents/study-board';
import { linkToAnalysis } from '../../data/links';
import { EmbedCode } from '../../game/passing/embed';
import { SavePictures } from '../../game/passing/pictures';
import { words } from '../../messages/study';
import type { View } from '../../terms';
import { Button } from '../../ui/button';
import { copyText } from '../../ui/clipboard';
import { Dialog } from '../../ui/dialog';
import { download } from '../../ui/download';
import { LocalOnlyNote } from '../../ui/shared-link';

interface Props {
  board: StudyBoard;
  view: View;
  onClose: () => void;
}

export function ShareDialog({ board, view, onClose }: Props) {
  const [copy, setCopy] = useState<{ text: string; isLink: boolean; copied: boolean }>();
  const text = words.share;
  const line = currentLine(board);
  const record = attempt(() => recordOfBoard(board));
  const forEngine = attempt(() => recordOfBoard(board, true));
  // A browser may refuse to copy, so the text is also shown.
  const put = async (text: string, isLink = false) =>
    setCopy({ text, isLink, copied: await copyText(text) });
  const putLink = (link: string) => put(addressOf(link), true);
  return (
    <Dialog title={text.title} onClose={onClose}>
      {HAS_ADDRESS && (
        <div class="menu">
          <Button
            label={text.gameLink}
            onClick={() => putLink(linkToAnalysis(line, resultOf(board, line.turns)))}
          />
          <Button
            label={text.positionLink}
            onClick={() => putLink(linkToAnalysis({ ...line, start: view.position, turns: [] }))}
          />
        </div>
      )}
      {HAS_ADDRESS && (hasNotes(board) || board.tags.length > 0) && <p>{text.linkLeavesOut}</p>}
      <div class="menu">
        {!(record instanceof WasmError) && (
          <>
            <Button label={text.copyRecord} onClick={() => put(record)} />
            <Button
              label={text.downloadRecord}
              onClick={() => download('fanorona-game.fgn', record)}
            />
          </>
        )}
        <Button label={text.copyPosition} onClick={() => put(view.position)} />
        <SavePictures
          line={line}
          at={board.at}
          result={resultOf(board, line.turns)}
          flipped={board.flipped}
          shapesAfter={(turns) => splitCommentOn(board, turns)}
        />
        {!(record instanceof WasmError) && (
          <EmbedCode
            record={record}
            nameless={() => recordOfBoard(withoutNames(board))}
            flipped={board.flipped}
          />
        )}
      </div>
      {/* Most records need no change, and then one button is enough. */}
      {!(forEngine instanceof WasmError) && forEngine !== record && (
        <Button label={text.forEngine} onClick={() => download('fanorona-game.fgn', forEngine)} />
      )}
      <p role="status">{copy && (copy.copied ? text.copied : text.copyByHand)}</p>
      {copy?.isLink && <LocalOnlyNote />}
      {copy && (
        <textarea
          readOnly
          rows={3}
          aria-label={text.text}
          value={copy.text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <Button label={words.close} look="primary" onClick={onClose} />
    </Dialog>
  );
}
