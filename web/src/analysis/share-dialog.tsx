import { useState } from 'preact/hooks';
import { attempt, CoreError } from '../core/calls';
import type { Core } from '../core/core';
import type { Master } from '../core/master';
import type { View } from '../core/study-types';
import { words } from '../messages/study';
import { linkToAnalysis } from '../study/lines';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { download } from '../ui/download';
import { pictureOf } from './picture';
import { currentTurns, type StudyBoard } from './study-board';

interface Props {
  core: Core;
  master: Master;
  board: StudyBoard;
  view: View;
  onClose: () => void;
}

export function ShareDialog({ core, master, board, view, onClose }: Props) {
  const [copy, setCopy] = useState<{ text: string; copied: boolean }>();
  const text = words.share;
  const line = { ...board.main, turns: currentTurns(board) };
  const stated = board.current === 0 ? board.stated : undefined;
  const record = attempt(() => master.writeRecord(line, stated?.result ?? '*', stated?.names));
  const address = (link: string) => location.origin + location.pathname + link;

  // Plain HTTP has no clipboard, so the text is also shown, to be copied by hand.
  async function put(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      setCopy({ text, copied: true });
    } catch {
      setCopy({ text, copied: false });
    }
  }
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="menu">
        <Button
          label={text.gameLink}
          onClick={() => put(address(linkToAnalysis(master, line, stated?.result)))}
        />
        <Button
          label={text.positionLink}
          onClick={() =>
            put(address(linkToAnalysis(master, { ...line, start: view.position, turns: [] })))
          }
        />
        {!(record instanceof CoreError) && (
          <>
            <Button label={text.copyRecord} onClick={() => put(record)} />
            <Button
              label={text.downloadRecord}
              onClick={() => download('fanorona-game.fgn', record)}
            />
          </>
        )}
        <Button label={text.copyPosition} onClick={() => put(view.position)} />
        <Button
          label={text.picture}
          onClick={() =>
            pictureOf(core.geometry(line.rules), view.board, board.flipped).toBlob(
              (picture) => picture && download('fanorona-board.png', picture),
            )
          }
        />
      </div>
      <p role="status">{copy && (copy.copied ? text.copied : text.copyByHand)}</p>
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
