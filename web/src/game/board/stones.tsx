import type { Point, Side, Step } from '../../terms';
import { memo } from '../../ui/memo';
import { type Layout, type Place, STONE_RADIUS } from './layout';
import type { Look } from './look';
import { painted } from './materials';
import { forceOf, timeToLeave } from './pace';
import { type Scene, sideOn } from './scene';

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

/** `force` grows along a chain. */
function Leaving({
  layout,
  look,
  step,
  force,
}: Pick<Props, 'layout' | 'look'> & { step: Step; force: number }) {
  const landing = layout.place(step.to);
  const knock = (point: Point) => {
    const { x, y } = layout.place(point);
    const share = (8 + 7 * force) / Math.hypot(x - landing.x, y - landing.y);
    return `${(x - landing.x) * share}px, ${(y - landing.y) * share}px`;
  };
  return (
    <g style={{ '--force': `${force}` }}>
      <g transform={layout.transform(step.to)}>
        <circle class="impact" r={STONE_RADIUS} />
      </g>
      {step.taken.map((point, index) => (
        <g key={point} transform={layout.transform(point)}>
          <g
            class="leaving"
            style={{ '--knock': knock(point), animationDelay: `${timeToLeave(index)}ms` }}
          >
            <Stone look={look} side={step.side === 'white' ? 'black' : 'white'} />
          </g>
        </g>
      ))}
    </g>
  );
}

interface StandingProps extends Pick<Props, 'layout' | 'look'> {
  side: Side;
  point: Point;
  classes: string;
  /** Where it slides from, if it does. */
  from: Point | undefined;
}

const Standing = memo(({ layout, look, side, point, classes, from = point }: StandingProps) => {
  const [start, { x, y }] = [layout.place(from), layout.place(point)];
  // A win's dance crosses the board as a wave.
  const style = { '--from': `${start.x - x}px, ${start.y - y}px`, '--wave': `${(x + y) / 3}ms` };
  return (
    <g transform={layout.transform(point)}>
      <g class={classes} style={classes ? style : undefined}>
        <Stone look={look} side={side} />
      </g>
    </g>
  );
});

interface Props {
  layout: Layout;
  look: Look | null;
  scene: Scene;
  drag: Drag | undefined;
  /** Where the player has already put a stone, so that it need not slide there. */
  placed: Point | undefined;
}

export const Stones = memo(({ layout, look, scene, drag, placed }: Props) => {
  const { stones, motion, selected, winner, path = [] } = scene;
  function draw(point: Point) {
    const side = sideOn(scene, point);
    if (!side) return null;
    const slides = motion?.to === point && motion.side === side && point !== placed;
    const classes = [
      slides && 'sliding',
      side === winner && !motion && 'winner',
      point === selected && 'lifted',
      point === drag?.from && 'left-behind',
    ];
    return (
      <Standing
        key={side + point}
        {...{ layout, look, side, point }}
        classes={classes.filter(Boolean).join(' ')}
        from={slides ? motion.from : undefined}
      />
    );
  }
  return (
    <g>
      {motion && motion.taken.length > 0 && (
        <Leaving
          key={`${motion.from}${motion.to}${motion.after.white.length}${motion.after.black.length}`}
          layout={layout}
          look={look}
          step={motion}
          force={forceOf(path.length - 1)}
        />
      )}
      {/* In a fixed order, so that a step moves no other stone's element. */}
      {layout.geometry.points.map(({ name }) => draw(name))}
      {drag && (
        <g transform={`translate(${drag.at.x} ${drag.at.y}) scale(1.15)`}>
          <Stone look={look} side={stones.white.includes(drag.from) ? 'white' : 'black'} />
        </g>
      )}
    </g>
  );
});
