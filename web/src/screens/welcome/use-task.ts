import { useEffect, useMemo, useState } from 'preact/hooks';
import { gameWasm } from '../../core/game';
import { type Send, useController } from '../../game/play/use-controller';
import { usePlayback } from '../../game/play/use-playback';
import type { Session } from '../../terms';
import type { Task } from './tasks';

/** Plays one task. A wrong turn has its verdict once it, and any trap, has been seen. */
export function useTask(task: Task) {
  const start = useMemo(
    () => gameWasm.sessionStart({ rules: 'house', start: task.start, turns: [] }, 'white', 0, 0),
    [task],
  );
  const [played, setPlayed] = useState<{ start: Session; view: Session }>();
  const view = played?.start === start ? played.view : start;
  const send: Send = (kind, detail = '') => {
    const next = gameWasm.sessionApply(view.saved, kind, detail, 0);
    if (!next.refusal) setPlayed({ start, view: next });
    return next.refusal;
  };
  const playback = usePlayback(view);
  const { moving } = playback;
  const [turn] = view.line.turns;
  const controller = useController({ view, send, playback, locked: turn !== undefined });
  const isRight = turn === task.answer;
  const reply = view.phase === 'opponent' && !isRight && task.trap;
  useEffect(() => {
    if (reply && !moving) send('turn', reply);
  }, [reply, moving]);

  const isMissed = turn !== undefined && !reply && !moving;
  return {
    view,
    controller,
    isUntouched: view.latest.length === 0 && !view.choice,
    verdict: isRight ? ('right' as const) : isMissed ? ('wrong' as const) : undefined,
    retry: () => setPlayed(undefined),
  };
}
