import { useRef, useState } from 'preact/hooks';
import { messages } from '../../messages';
import type { Point, Side } from '../../terms';
import { type Layout, MARGIN, type Place, SPACING } from './layout';
import type { Scene } from './scene';
import type { Drag } from './stones';

/** A press that moves less than this is a tap. */
const DRAG_THRESHOLD = SPACING / 4;

/** A finger that stays so long on a step is looking at what it takes, and does not play it. */
const HOLD_MS = 600;

const ARROWS: Record<string, Place> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface BoardInput {
  /** The stones that may be dragged. */
  movable: Point[];
  /** In place of the streak game's words. */
  names?: Partial<Record<Side | 'canStep' | 'destination', string>>;
  onTouch: (point: Point) => void;
  onLift: (point: Point) => void;
  onDrop: (from: Point, to: Point) => void;
}

function describe(scene: Scene, input: BoardInput, point: Point, strong: boolean): string {
  const words = { ...messages.board, ...input.names };
  const side = (['white', 'black'] as const).find((side) => scene.stones[side].includes(point));
  return [
    point,
    words[side ?? 'empty'],
    input.movable.includes(point) &&
      (scene.highlighted?.includes(point) ? words.canCapture : words.canStep),
    scene.destinations?.includes(point) && words.destination,
    scene.rings?.approach?.includes(point) && words.takenBy.approach,
    scene.rings?.withdrawal?.includes(point) && words.takenBy.withdrawal,
    strong ? words.strong : words.weak,
  ]
    .filter(Boolean)
    .join(', ');
}

export function focusPoint(point?: Point): void {
  const selector = point ? `[data-point="${point}"]` : '.point[tabindex="0"]';
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

function pointOf({ target }: Event): Point | undefined {
  return target instanceof HTMLElement ? target.dataset.point : undefined;
}

interface Props {
  layout: Layout;
  scene: Scene;
  input: BoardInput;
  onDrag: (drag: Drag | undefined) => void;
  /** Is told the point that is hovered over, held, dragged to or reached by key. */
  onPeek: (point: Point | undefined) => void;
}

/** A button on every point: the one way in for fingers, mice, keys and screen readers. */
export function Points({ layout, scene, input, onDrag, onPeek }: Props) {
  const [cursor, setCursor] = useState(input.movable[0] ?? layout.rows[0]?.[0]?.name);
  const grid = useRef<HTMLTableElement>(null);
  const press = useRef<{ from: Point; start: Place; since: number; dragged: boolean }>(undefined);
  const dropsClick = useRef(false);
  const inset = { x: MARGIN - layout.spacing.x / 2, y: MARGIN - layout.spacing.y / 2 };

  function placeOf({ clientX, clientY }: PointerEvent): Place {
    const { left, top, width } = grid.current?.getBoundingClientRect() ?? new DOMRect();
    const scale = (layout.width - 2 * inset.x) / width;
    return { x: inset.x + (clientX - left) * scale, y: inset.y + (clientY - top) * scale };
  }

  function onPointerDown(event: PointerEvent) {
    const from = pointOf(event);
    dropsClick.current = false;
    if (from && event.isPrimary && event.button === 0)
      press.current = { from, start: placeOf(event), since: event.timeStamp, dragged: false };
    onPeek(from);
  }

  function onPointerMove(event: PointerEvent) {
    const pressed = press.current;
    const at = placeOf(event);
    onPeek(layout.pointAt(at));
    if (!pressed || !event.isPrimary || event.buttons === 0) return;
    if (!pressed.dragged) {
      if (Math.hypot(at.x - pressed.start.x, at.y - pressed.start.y) < DRAG_THRESHOLD) return;
      if (!input.movable.includes(pressed.from)) {
        // It cannot be dragged, so treat it as touched: that says why, or plays a clumsy tap.
        input.onTouch(pressed.from);
        press.current = undefined;
        dropsClick.current = true;
        return;
      }
      pressed.dragged = true;
      grid.current?.setPointerCapture(event.pointerId);
      input.onLift(pressed.from);
    }
    onDrag({ from: pressed.from, at });
  }

  function release(to?: Point) {
    const pressed = press.current;
    press.current = undefined;
    if (!pressed?.dragged) return;
    dropsClick.current = true;
    onDrag(undefined);
    if (to && to !== pressed.from) input.onDrop(pressed.from, to);
  }

  function onPointerUp(event: PointerEvent) {
    if (!event.isPrimary) return;
    const pressed = press.current;
    const isHeld =
      pressed && event.pointerType !== 'mouse' && event.timeStamp - pressed.since > HOLD_MS;
    if (isHeld && scene.options?.some(({ to, taken }) => to === pressed.from && taken.length > 0))
      dropsClick.current = true;
    onPeek(undefined);
    release(layout.pointAt(placeOf(event)));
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
      onPointerLeave={() => onPeek(undefined)}
      onContextMenu={(event) => press.current && event.preventDefault()}
      onPointerCancel={() => release()}
      onKeyDown={onKeyDown}
    >
      <tbody>
        {layout.rows.map((row) => (
          <tr key={row[0]?.name}>
            {row.map(({ name, strong }) => (
              <td key={name}>
                <button
                  type="button"
                  class={
                    input.movable.includes(name) || scene.destinations?.includes(name)
                      ? 'point live'
                      : 'point'
                  }
                  data-point={name}
                  tabIndex={name === cursor ? 0 : -1}
                  aria-label={describe(scene, input, name, strong)}
                  aria-pressed={name === scene.selected || undefined}
                  onFocus={({ currentTarget }) => {
                    setCursor(name);
                    if (currentTarget.matches(':focus-visible')) onPeek(name);
                  }}
                  onClick={({ detail }) =>
                    (detail === 0 || !dropsClick.current) && input.onTouch(name)
                  }
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
