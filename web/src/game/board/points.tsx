import { useRef, useState } from 'preact/hooks';
import { messages } from '../../messages';
import type { Point, Side } from '../../terms';
import { isSecondTap, noteTap } from '../../ui/double-tap';
import { answerFirst, Later } from '../../ui/later';
import { memo } from '../../ui/memo';
import { type Layout, MARGIN, type Place, SPACING } from './layout';
import { type Scene, sideOn } from './scene';
import type { Drag } from './stones';

/** A press that moves less than this is a tap. */
const DRAG_THRESHOLD = SPACING / 4;

/** A finger that stays so long on a step is looking at what it takes, and does not play it. */
const HOLD_MS = 600;

/** A tap is over sooner than this, so no preview is drawn only to be wiped. */
const PEEK_MS = 150;

/** A drag that ends a replay, and is over so soon, was aimed at the board as it was before. */
const FLICK_MS = 300;

/** A tap further than this from its point may have been meant for the stone beside it. */
const SURE_RADIUS = 0.42 * SPACING;

const ARROWS: Record<string, Place> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * That a touch may be an accident. Under slight doubt it moves only a stone that the player has
 * chosen. Under strong doubt it plays nothing.
 */
export type Doubt = 'slight' | 'strong';

export interface BoardInput {
  /** The stones that may be dragged. */
  movable: Point[];
  /** In place of the streak game's words. */
  names?: Partial<Record<Side | 'canStep' | 'destination', string>>;
  /** A press begins, at this event time. */
  onPress?: (time: number) => Doubt | undefined;
  onTouch: (point: Point, doubt?: Doubt) => void;
  onLift: (point: Point) => void;
  onDrop: (from: Point, to: Point) => void;
}

interface Press {
  from: Point;
  start: Place;
  since: number;
  endsReplay: boolean;
  moved?: 'dragged' | 'slid';
}

const distance = (a: Place, b: Place) => Math.hypot(a.x - b.x, a.y - b.y);

export function focusPoint(point?: Point): void {
  const selector = point ? `[data-point="${point}"]` : '.point[tabindex="0"]';
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

function pointOf({ target }: Event): Point | undefined {
  return target instanceof HTMLElement ? target.dataset.point : undefined;
}

interface CellProps {
  point: Point;
  label: string;
  /** A tap on it does something. */
  live: boolean;
  isCursor: boolean;
  isSelected: boolean;
}

const Cell = memo(({ point, label, live, isCursor, isSelected }: CellProps) => (
  <td>
    <button
      type="button"
      class={live ? 'point live' : 'point'}
      data-point={point}
      tabIndex={isCursor ? 0 : -1}
      aria-label={label}
      aria-pressed={isSelected || undefined}
    />
  </td>
));

interface Props {
  layout: Layout;
  scene: Scene;
  input: BoardInput;
  onDrag: (drag: Drag | undefined) => void;
  /** Is told the point that is hovered over, held, dragged to or reached by key. */
  onPeek: (point: Point | undefined) => void;
}

function Cells({
  layout,
  scene,
  input,
  cursor,
}: Pick<Props, 'layout' | 'scene' | 'input'> & { cursor: Point | undefined }) {
  const words = { ...messages.board, ...input.names };
  function describe(point: Point, strong: boolean): string {
    const shortcut = scene.shortcuts?.find(({ to }) => to === point);
    return [
      point,
      words[sideOn(scene, point) ?? 'empty'],
      input.movable.includes(point) &&
        (scene.highlighted?.includes(point) ? words.canCapture : words.canStep),
      scene.destinations?.includes(point) && words.destination,
      shortcut && words.shortcut(shortcut.from),
      scene.rings?.approach?.includes(point) && words.takenBy.approach,
      scene.rings?.withdrawal?.includes(point) && words.takenBy.withdrawal,
      strong ? words.strong : words.weak,
    ]
      .filter(Boolean)
      .join(', ');
  }

  const live = [
    ...input.movable,
    ...(scene.destinations ?? []),
    ...(scene.shortcuts ?? []).map(({ to }) => to),
  ];
  return (
    <tbody>
      {layout.rows.map((row) => (
        <tr key={row[0]?.name}>
          {row.map(({ name, strong }) => (
            <Cell
              key={name}
              point={name}
              label={describe(name, strong)}
              live={live.includes(name)}
              isCursor={name === cursor}
              isSelected={name === scene.selected}
            />
          ))}
        </tr>
      ))}
    </tbody>
  );
}

/** A button on every point: the one way in for fingers, mice, keys and screen readers. */
export function Points({ layout, scene, input, onDrag, onPeek }: Props) {
  const [cursor, setCursor] = useState(input.movable[0] ?? layout.rows[0]?.[0]?.name);
  const grid = useRef<HTMLTableElement>(null);
  const press = useRef<Press>(undefined);
  const doubt = useRef<Doubt>(undefined);
  const dropsClick = useRef(false);
  const inset = { x: MARGIN - layout.spacing.x / 2, y: MARGIN - layout.spacing.y / 2 };

  function placeOf({ clientX, clientY }: PointerEvent): Place {
    const { left, top, width } = grid.current?.getBoundingClientRect() ?? new DOMRect();
    const scale = (layout.width - 2 * inset.x) / width;
    return { x: inset.x + (clientX - left) * scale, y: inset.y + (clientY - top) * scale };
  }

  const unlight = () =>
    grid.current?.querySelector('[data-pressed]')?.removeAttribute('data-pressed');

  function onPointerDown(event: PointerEvent) {
    // The lifting would have to wait for whatever was drawn while the finger was down.
    answerFirst(event, PEEK_MS);
    const from = pointOf(event);
    dropsClick.current = false;
    // A second finger is a pinch or a resting hand, and neither is a tap.
    if (!event.isPrimary && !press.current?.moved) return release();
    if (from && event.isPrimary && event.button === 0) {
      const [start, since] = [placeOf(event), event.timeStamp];
      const isOffCentre = distance(start, layout.place(from)) > SURE_RADIUS;
      // It lights at once, with no render to wait for. `:active` comes too late for a quick finger.
      (event.target as Element).toggleAttribute('data-pressed', true);
      const isSecond = isSecondTap(event);
      doubt.current = isSecond ? 'strong' : input.onPress?.(since);
      if (isOffCentre) doubt.current ??= 'slight';
      press.current = { from, start, since, endsReplay: !isSecond && doubt.current === 'strong' };
    }
    const pressed = press.current;
    setTimeout(
      () => pressed && pressed === press.current && !pressed.moved && onPeek(from),
      PEEK_MS,
    );
  }

  function onPointerMove(event: PointerEvent) {
    const pressed = press.current;
    const at = placeOf(event);
    onPeek(layout.pointAt(at));
    if (!pressed || !event.isPrimary || event.buttons === 0) return;
    if (!pressed.moved) {
      if (distance(at, pressed.start) < DRAG_THRESHOLD) return;
      pressed.moved = input.movable.includes(pressed.from) ? 'dragged' : 'slid';
      grid.current?.setPointerCapture(event.pointerId);
      // A stone that cannot be dragged says why.
      if (sideOn(scene, pressed.from)) input.onLift(pressed.from);
    }
    if (pressed.moved === 'dragged') onDrag({ from: pressed.from, at });
  }

  function release() {
    unlight();
    press.current = undefined;
    onDrag(undefined);
    onPeek(undefined);
  }

  function onPointerUp(event: PointerEvent) {
    if (!event.isPrimary) return;
    answerFirst(event);
    const pressed = press.current;
    const to = layout.pointAt(placeOf(event));
    release();
    if (!pressed) return;
    const { from, moved, since } = pressed;
    const lasted = event.timeStamp - since;
    const isHeld = event.pointerType !== 'mouse' && lasted > HOLD_MS;
    // A finger's click would come only after a mouse has been imitated, which is slow.
    dropsClick.current = event.pointerType === 'touch' || isHeld || moved !== undefined;
    if (moved === 'dragged') {
      if (!to || to === from) return;
      if (pressed.endsReplay && lasted < FLICK_MS) input.onTouch(to, 'strong');
      else input.onDrop(from, to);
    } else if (dropsClick.current && (!moved || to === from)) {
      // A finger that slid within the point's square made a clumsy tap. Any further is a swipe.
      if (moved) doubt.current ??= 'slight';
      noteTap(event);
      input.onTouch(from, isHeld ? 'strong' : doubt.current);
    }
  }

  function onClick(event: MouseEvent) {
    const point = pointOf(event);
    if (!point) return;
    // A detail of 0 is the keyboard or a screen reader.
    if (event.detail === 0) input.onTouch(point, input.onPress?.(event.timeStamp));
    else if (!dropsClick.current) input.onTouch(point, doubt.current);
    doubt.current = undefined;
  }

  function onFocusIn(event: FocusEvent) {
    setCursor(pointOf(event));
    if (grid.current?.querySelector(':focus-visible')) onPeek(pointOf(event));
  }

  function onKeyDown(event: KeyboardEvent) {
    const [arrow, from] = [ARROWS[event.key], pointOf(event)];
    if (!arrow || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { x, y } = layout.place(from);
    focusPoint(
      layout.pointAt({ x: x + arrow.x * layout.spacing.x, y: y + arrow.y * layout.spacing.y }) ??
        from,
    );
  }

  const [across, down] = [(100 * inset.x) / layout.width, (100 * inset.y) / layout.height];
  return (
    <table
      ref={grid}
      class="points"
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own grid pattern
      role="grid"
      aria-label={messages.board.label}
      style={{ inset: `${down}% ${across}%` }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerLeave={() => {
        unlight();
        onPeek(undefined);
      }}
      onContextMenu={(event) => press.current && event.preventDefault()}
      onPointerCancel={release}
      onTouchEnd={(event) => dropsClick.current && event.cancelable && event.preventDefault()}
      onKeyDown={onKeyDown}
      onClick={onClick}
      onFocusIn={onFocusIn}
    >
      <Later>
        <Cells {...{ layout, scene, input, cursor }} />
      </Later>
    </table>
  );
}
