import type { ComponentChildren } from 'preact';
import { backOnMainLine, type StudyBoard, turnsTriedAt } from '../../data/documents/study-board';
import { words } from '../../messages/study';

interface Props {
  board: StudyBoard;
  onShow: (board: StudyBoard) => void;
  onPlay: (turn: string) => void;
  children?: ComponentChildren;
}

/** The ways on from the position shown, where there are several, and the way back to the main line. */
export function Forks({ board, onShow, onPlay, children }: Props) {
  const tried = turnsTriedAt(board, board.at);
  return (
    <div class="row forks">
      {children}
      {board.current > 0 && (
        <button type="button" onClick={() => onShow(backOnMainLine(board))}>
          {words.analysis.mainLine}
        </button>
      )}
      {tried.length > 1 &&
        tried.map((turn) => (
          <button key={turn} type="button" class="turn" onClick={() => onPlay(turn)}>
            {turn}
          </button>
        ))}
    </div>
  );
}
