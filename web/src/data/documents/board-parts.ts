// The parts of a board that can be made a chapter.
import { studyWasm } from '../../core/study';
import { begins, branches, pathOf } from './notes';
import { type Board, currentTurns, lineShown, type StudyBoard, workOf } from './study-board';

export const PARTS = ['whole', 'onward', 'position'] as const;

export type Part = (typeof PARTS)[number];

/** `onward` begins at the position shown, and has the line that is being read as its main one. */
export function partOf(board: StudyBoard, part: Part): Board {
  if (part === 'whole') return workOf(board);
  const shown = lineShown(board);
  const { length } = shown.turns;
  const isKept = (turns: string[]) =>
    begins(turns, shown.turns) && (part === 'onward' || turns.length === length);
  const turns = part === 'onward' ? currentTurns(board).slice(length) : [];
  const lines = [board.main.turns, ...board.variations].filter(isKept);
  const remarks = Object.entries(board.remarks).flatMap(([path, { mark, comment }]) => {
    const remarked = path.split(' ').filter(Boolean);
    // The turn that led here is gone, and its mark with it.
    const remark = { mark: remarked.length > length ? mark : '', comment };
    return isKept(remarked) && (remark.mark || comment)
      ? [[pathOf(remarked.slice(length)), remark] as const]
      : [];
  });
  const { ending } = board;
  const keepsResult = part === 'onward' && ending?.path === pathOf(currentTurns(board));
  return {
    main: { ...shown, start: length > 0 ? studyWasm.view(shown).position : shown.start, turns },
    variations: branches(
      lines.map((line) => line.slice(length)),
      turns,
    ),
    remarks: Object.fromEntries(remarks),
    ending: keepsResult ? { ...ending, path: pathOf(turns) } : undefined,
    tags: part === 'onward' ? board.tags : [],
  };
}
