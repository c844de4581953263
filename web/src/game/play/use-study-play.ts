import { useMemo, useState } from 'preact/hooks';
import { keyOf } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { words } from '../../messages/study';
import { isPlacing, type Line, type Session, type View } from '../../terms';
import { hasThreats, withThreats } from './threats';
import { type Controller, type Send, useController } from './use-controller';
import { usePlayback } from './use-playback';
import { withWinningLine } from './winning-line';

interface Options {
  /** The player may not move now. */
  locked?: boolean;
  /** It begins by playing the last turn. */
  announces?: boolean;
  /** Shows the threats, and holds each turn back until those that it leaves have been seen. */
  warns?: boolean;
}

/** While Telo's stones are placed, one touch is a whole turn. */
function placing(controller: Controller): Controller {
  const { input, scene, step } = controller;
  const onTouch: typeof input.onTouch = (point, doubt) =>
    input.movable.includes(point) || input.movable.length === 0 || doubt === 'strong'
      ? input.onTouch(point, doubt)
      : step(point, point);
  return {
    ...controller,
    input: { ...input, movable: [], onTouch, names: { destination: words.telo.placeHere } },
    scene: { ...scene, destinations: input.movable, shortcuts: [] },
  };
}

/** Playback and the controller, with Telo, threats, and stones that are named by colour. */
export function useStudyPlay(view: View, send: Send, { locked, announces, warns }: Options = {}) {
  const { line, chain, legal } = view;
  const playback = usePlayback(view, announces);
  const { scene, lagging, moving } = playback;
  const confirms = warns && hasThreats(line.rules);
  const plain = useController({ view, send, playback, locked, confirms });
  const controller = legal.some(isPlacing) ? placing(plain) : plain;
  const { input, previewed } = controller;
  const wanted = confirms && (input.movable.length > 0 || previewed !== undefined);
  const turn = previewed?.turn ?? chain;
  const threats = useMemo(
    () => (wanted ? studyWasm.threats(line, turn) : undefined),
    [wanted, keyOf(line), turn],
  );
  return {
    ...controller,
    input: { ...input, names: { ...input.names, ...words.stoneNames } },
    scene: withWinningLine(withThreats(controller.scene, threats ?? []), view),
    threats,
    view,
    send,
    lagging,
    moving,
    /** As playback has them. */
    stones: scene.stones,
  };
}

export type StudyPlay = ReturnType<typeof useStudyPlay>;

/**
 * Plays one turn on from `start`, for screens that keep their own line. `onTurn` is given the line
 * after it. A new `start` drops any steps so far.
 */
export function useOpenTurn(start: Session, onTurn: (line: Line) => void, options?: Options) {
  const [open, setOpen] = useState<{ start: Session; view: Session }>();
  const view = open?.start === start ? open.view : start;
  const send: Send = (kind, detail = '') => {
    const next = studyWasm.sessionApply(view.saved, kind, detail, 0);
    if (next.refusal) return next.refusal;
    const played = next.line.turns.length > start.line.turns.length;
    setOpen(played ? undefined : { start, view: next });
    if (played) onTurn(next.line);
    return undefined;
  };
  return useStudyPlay(view, send, options);
}
