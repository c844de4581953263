// Drawing arrows and marking points on the analysis board, by finger, mouse or keys.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pathOf } from '../../data/documents/notes';
import {
  lineShown,
  type StudyBoard,
  splitCommentOn,
  withCommentPart,
} from '../../data/documents/study-board';
import { hasShapes, PENS, type Pen, type Shapes, withShapeToggled } from '../../data/shapes';
import { arrowBetween, figureAt, Strokes, withHalo } from '../../game/board/drawn-shapes';
import { focusPoint } from '../../game/board/points';
import type { StudyPlay } from '../../game/play/use-study-play';
import { words } from '../../messages/study';
import type { Point } from '../../terms';
import { Button } from '../../ui/button';
import { IconButton } from '../../ui/icon';
import { useEscape } from '../../ui/keys';
import { StudyButton } from '../../ui/study-icons';
import { edit } from './desk';

const RIGHT_BUTTON = 2;

function pointAt({ clientX, clientY }: MouseEvent): Point | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('.point')?.dataset.point;
}

type Ends = [from: Point, to: Point];

/** The right button always draws. A finger or the left button does so only while `isDrawing`. */
function useDrag(isDrawing: boolean, onEnd: (...ends: Ends) => void): Ends | undefined {
  const [ends, setEnds] = useState<Ends>();
  const latest = useRef(onEnd);
  latest.current = onEnd;
  useLayoutEffect(() => {
    const stop = new AbortController();
    let from: Point | undefined;
    function drop() {
      from = undefined;
      setEnds(undefined);
    }
    function onDown(event: PointerEvent) {
      drop();
      if (event.isPrimary && (isDrawing || event.button === RIGHT_BUTTON)) from = pointAt(event);
    }
    function onMove(event: PointerEvent) {
      const [start, to] = [from, from && pointAt(event)];
      setEnds((old) =>
        !start || !to || to === start ? undefined : old?.[1] === to ? old : [start, to],
      );
    }
    function onUp(event: PointerEvent) {
      const to = pointAt(event);
      // A plain tap reaches the board's own buttons.
      if (from && to && (to !== from || event.button === RIGHT_BUTTON)) latest.current(from, to);
      drop();
    }
    addEventListener('pointerdown', onDown, stop);
    addEventListener('pointermove', onMove, stop);
    addEventListener('pointerup', onUp, stop);
    addEventListener('pointercancel', drop, stop);
    addEventListener('contextmenu', (event) => pointAt(event) && event.preventDefault(), stop);
    return () => stop.abort();
  }, [isDrawing]);
  return ends;
}

function PenSample({ pen }: { pen: Pen }) {
  const arrow = arrowBetween(pen, { x: 0, y: 108 }, { x: 124, y: 108 });
  return (
    <svg class="pen" viewBox="0 4 124 136" aria-hidden="true">
      <Strokes strokes={withHalo([figureAt(pen, { x: 62, y: 44 }), ...arrow])} />
    </svg>
  );
}

export function useDrawing(board: StudyBoard) {
  const [isOn, setOn] = useState(false);
  const [pen, setPen] = useState<Pen>('G');
  const [picked, setPicked] = useState<Point>();
  const { turns } = lineShown(board);
  const drawn = splitCommentOn(board, turns);
  useLayoutEffect(() => setOn(false), [board.id]);
  useLayoutEffect(() => setPicked(undefined), [isOn, pathOf(turns)]);
  // The button that began or ended it is gone, and the keyboard must not lose its place.
  const wasOn = useRef(isOn);
  useEffect(() => {
    if (wasOn.current !== isOn) focusPoint();
    wasOn.current = isOn;
  }, [isOn]);
  useEscape(() => (picked ? setPicked(undefined) : setOn(false)));

  function change(shapesFor: (old: Shapes) => Shapes) {
    setPicked(undefined);
    edit(board, (old) => withCommentPart(old, turns, shapesFor(splitCommentOn(old, turns))));
  }
  const draw = (from: Point, to: Point) => change((old) => withShapeToggled(old, pen, from, to));
  const touch = (point: Point) => (picked ? draw(picked, point) : setPicked(point));
  const dragged = useDrag(isOn, draw);
  const text = words.drawing;
  return {
    isOn,
    start: () => setOn(true),
    /** As they will be once the finger is lifted. */
    shapes: dragged ? withShapeToggled(drawn, pen, ...dragged) : drawn,
    instruction: picked ? text.from(picked) : text.how,
    /** The same board, on which taps, keys and typed steps draw, and move no stone. */
    over: (play: StudyPlay): StudyPlay => ({
      ...play,
      scene: { stones: play.stones, selected: picked },
      input: { ...play.input, movable: [], onTouch: touch, onLift() {}, onDrop() {} },
      step: draw,
      touch: (point) => void touch(point),
    }),
    tools: (
      <>
        {PENS.map((one) => (
          <IconButton
            key={one}
            icon={<PenSample pen={one} />}
            label={text.pens[one]}
            pressed={one === pen}
            onClick={() => setPen(one)}
          />
        ))}
        <StudyButton
          icon="remove"
          label={text.clear}
          unavailable={!hasShapes(drawn)}
          onClick={() => change(() => ({ arrows: [], points: [] }))}
        />
        <Button label={text.done} look="primary" onClick={() => setOn(false)} />
      </>
    ),
  };
}
