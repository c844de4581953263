import { currentTurns, type StudyBoard } from '../../data/documents/study-board';
import { words } from '../../messages/study';
import { IconButton } from '../../ui/icon';
import { useStepKeys } from '../../ui/keys';

const STEPS = ['first', 'previous', 'next', 'last'] as const;

type Step = (typeof STEPS)[number];

/** Steps along the current line by key, and gives the buttons that do the same. */
export function useSteps(board: StudyBoard, onShow: (board: StudyBoard) => void) {
  const { length } = currentTurns(board);
  const places = { first: 0, previous: board.at - 1, next: board.at + 1, last: length };
  const canGo = (to: Step) => places[to] !== board.at && places[to] >= 0 && places[to] <= length;
  const go = (to: Step) => canGo(to) && onShow({ ...board, at: places[to] });
  useStepKeys(go);
  return STEPS.map((to) => (
    <IconButton
      key={to}
      icon={to}
      label={words.analysis[to]}
      unavailable={!canGo(to)}
      onClick={() => go(to)}
    />
  ));
}
