import { useEffect } from 'preact/hooks';
import { boardAtLeisure } from '../../core/idle';
import { STONES_FOR_TABLES } from '../../core/master-messages';
import { adviser } from '../../core/study';
import type { View } from '../../terms';

/**
 * Uses the time in which a player thinks: idle work goes on, and an ending's hint is worked out
 * ahead. Neither happens while a clock runs, or against an opponent whose search is timed.
 */
export function useLeisure({ line, board, phase, clocks }: View, hasTimedOpponent: boolean): void {
  const atLeisure = !hasTimedOpponent && (!clocks || phase === 'over');
  useEffect(() => {
    boardAtLeisure.set(atLeisure);
    return () => boardAtLeisure.set(false);
  }, [atLeisure]);
  const isEnding = board.white.length + board.black.length <= STONES_FOR_TABLES;
  function prepare() {
    if (atLeisure && isEnding && phase === 'player') adviser.prepare(line);
    else if (phase === 'over') adviser.stopPreparing();
  }
  // An effect alone would wait until the board is drawn. Asking twice for one line costs nothing.
  prepare();
  useEffect(() => {
    // A game that this one has replaced has stopped the work since.
    prepare();
    return () => adviser.stopPreparing();
  }, []);
}
