import {
  currentTurns,
  playerOf,
  resultOf,
  type StudyBoard,
} from '../../data/documents/study-board';
import { words } from '../../messages/study';
import { SIDES } from '../../terms';

/** A record's players, and the result of the line shown. */
export function Players({ board }: { board: StudyBoard }) {
  const result = resultOf(board, currentTurns(board));
  if (!board.ending && !SIDES.some((side) => playerOf(board, side))) return null;
  const [white, black] = SIDES.map((side) => (
    <bdi key={side} class={side} title={words.sides[side]}>
      {playerOf(board, side) || words.sides[side]}
    </bdi>
  ));
  return (
    <p class="row record-players">
      {white}
      <b>{result === '*' ? '–' : result.replaceAll('1/2', '½').replace('-', '–')}</b>
      {black}
    </p>
  );
}
