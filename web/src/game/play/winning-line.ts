import { winnerOf } from '../../core/lines';
import type { View } from '../../terms';
import type { Scene } from '../board/scene';

export function withWinningLine(scene: Scene, { outcome, board }: View): Scene {
  const winner = outcome.ending === 'inLine' && winnerOf(outcome.result);
  return winner ? { ...scene, highlighted: board[winner] } : scene;
}
