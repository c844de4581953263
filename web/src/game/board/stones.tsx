import type { ComponentChildren } from 'preact';
import type { Point, Side, Step } from '../../terms';
import { memo } from '../../ui/memo';
import { type Layout, type Place, STONE_RADIUS } from './layout';
import type { Look } from './look';
import { painted } from './materials';
import { type Scene, sideOn } from './scene';
import { forceOf, leaveMs } from './tempo';

export interface Drag {
  from: Point;
  at: Place;
}

const Stone = memo(({ side, look }: { side: Side; look: Look | null }) => (
  <>
    <circle r={STONE_RADIUS + 7} cx="3" cy="6" fill="url(#stone-shadow)" />
    {look ? (
      <g class={`stone ${side}`}>{painted(look.stones[side])}</g>
    ) : (
      <circle class={`stone ${side}`} r={STONE_RADIUS} fill={`url(#${side}-stone)`} />
    )}
  </>
));

interface Props {
  layout: Layout;
  look: Look | null;
  scene: Scene;
  drag: Drag | undefined;
  /** Where a stone is sliding to, if one is. */
  sliding: Point | undefined;
}

function classesOf(point: Point, { scene, drag }: Pick<Props, 'scene' | 'drag'>): string {
  if (point === drag?.from) return point === scene.selected ? 'lifted left-behind' : 'left-behind';
  return point === scene.selected ? 'lifted' : '';
}

interface StandingProps extends Pick<Props, 'layout' | 'look'> {
  side: Side;
  point: Point;
  classes: string;
}

const Standing = memo(({ layout, look, side, point, classes }: StandingProps) => {
  const { x, y } = layout.place(point);
  // A win's dance crosses the board as a wave.
  const style = classes === 'winner' ? { '--wave': `${(x + y) / 3}ms` } : undefined;
  return (
    <g transform={layout.transform(point)}>
      <g class={classes} style={style}>
        <Stone look={look} side={side} />
      </g>
    </g>
  );
});

/** The stones that are at rest. */
export const Stones = memo((props: Props) => {
  const { layout, look, scene, sliding } = props;
  function draw(point: Point) {
    const side = sideOn(scene, point);
    if (!side || point === sliding) return null;
    const classes = side === scene.winner && !scene.motion ? 'winner' : classesOf(point, props);
    return <Standing key={side + point} {...{ layout, look, side, point, classes }} />;
  }
  // In a fixed order, so that a step moves no other stone's element.
  return <g>{layout.geometry.points.map(({ name }) => draw(name))}</g>;
});

export function Dragged({ look, scene, drag }: Props) {
  if (!drag) return null;
  return (
    <g transform={`translate(${drag.at.x} ${drag.at.y}) scale(1.15)`}>
      <Stone look={look} side={scene.stones.white.includes(drag.from) ? 'white' : 'black'} />
    </g>
  );
}

interface SpriteProps {
  layout: Layout;
  point: Point;
  name: string;
  style?: Record<string, string>;
  children: ComponentChildren;
}

/**
 * A drawing in a box of its own, which a browser can animate without the page's thread. Within an
 * SVG it would be laid out and painted at every frame. 1% of the box is one of the board's units.
 */
function Sprite({ layout, point, name, style, children }: SpriteProps) {
  const { x, y } = layout.place(point);
  const across = (units: number) => `${(100 * units) / layout.width}%`;
  const down = (units: number) => `${(100 * units) / layout.height}%`;
  const box = { left: across(x - 50), top: down(y - 50), width: across(100), height: down(100) };
  return (
    <div class={`sprite ${name}`} style={{ ...box, ...style }}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}

/** The way from one point to another, as a sprite's translation. It is `length` long, if that is given. */
function wayBetween(layout: Layout, from: Point, to: Point, length?: number): string {
  const [a, b] = [layout.place(from), layout.place(to)];
  const share = length ? length / Math.hypot(b.x - a.x, b.y - a.y) : 1;
  return `${(b.x - a.x) * share}%, ${(b.y - a.y) * share}%`;
}

interface LeavingProps extends Pick<Props, 'layout' | 'look'> {
  step: Step;
  /** It grows along a chain. */
  force: number;
}

const Leaving = memo(({ layout, look, step, force }: LeavingProps) => (
  <div style={{ '--force': `${force}` }}>
    <Sprite layout={layout} point={step.to} name="impact">
      <circle r={STONE_RADIUS} />
    </Sprite>
    {step.taken.map((point, index) => (
      <Sprite
        key={point}
        {...{ layout, point }}
        name="leaving"
        style={{
          '--knock': wayBetween(layout, step.to, point, 8 + 7 * force),
          animationDelay: `calc(var(--pace) * ${leaveMs(index)}ms)`,
        }}
      >
        <Stone look={look} side={step.side === 'white' ? 'black' : 'white'} />
      </Sprite>
    ))}
  </div>
));

/** The stone that makes a step, and those that it takes. */
export function Moving(props: Props) {
  const { layout, look, scene, sliding } = props;
  const { motion, path = [] } = scene;
  if (!motion) return null;
  const { side, from, to, taken, after } = motion;
  return (
    <div key={`${side}${from}${to}${after.white.length}${after.black.length}`}>
      {taken.length > 0 && (
        <Leaving layout={layout} look={look} step={motion} force={forceOf(path.length - 1)} />
      )}
      {sliding && (
        <Sprite
          layout={layout}
          point={to}
          name="sliding"
          style={{ '--from': wayBetween(layout, to, from) }}
        >
          <g class={classesOf(to, props)}>
            <Stone look={look} side={side} />
          </g>
        </Sprite>
      )}
    </div>
  );
}
