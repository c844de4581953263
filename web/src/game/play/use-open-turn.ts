import { useState } from 'preact/hooks';
import { studyWasm } from '../../core/study';
import type { Session, View } from '../../terms';
import type { Send } from './use-controller';

/**
 * Plays one turn on from `start`, for screens that keep their own line. `onTurn` is given the view
 * after it. A new `start` drops any steps so far.
 */
export function useOpenTurn(start: Session, onTurn: (after: View) => void) {
  const [open, setOpen] = useState<{ start: Session; view: Session }>();
  const view = open?.start === start ? open.view : start;
  const send: Send = (kind, detail = '') => {
    const next = studyWasm.sessionApply(view.saved, kind, detail, 0);
    if (next.refusal) return next.refusal;
    const played = next.line.turns.length > start.line.turns.length;
    setOpen(played ? undefined : { start, view: next });
    if (played) onTurn(next);
    return undefined;
  };
  return { view, send };
}
