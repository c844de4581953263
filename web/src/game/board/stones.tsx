import type { Point, Side, Step } from '../../terms';
import { type Layout, type Place, STONE_RADIUS } from './layout';
import { LEAVE_APART_MS, SLIDE_MS } from './pace';
import type { Scene } from './scene';

export interface Drag {
  from: Point;
  at: Place;
}

function Stone({ side }: { side: Side }) {
  return (
    <>
      <circle r={STONE_RADIUS + 7} cx="3" cy="6" fill="url(#stone-shadow)" />
      <circle class={`stone ${side}`} r={STONE_RADIUS} fill={`url(#${side}-stone)`} />
    </>
  );
}

function Leaving({ layout, step }: { layout: Layout; step: Step }) {
  return (
    <g>
      {step.taken.map((point, index) => (
        <g key={point} transform={layout.transform(point)}>
          <g class="leaving" style={{ animationDelay: `${SLIDE_MS + index * LEAVE_APART_MS}ms` }}>
            <Stone side={step.side === 'white' ? 'black' : 'white'} />
          </g>
        </g>
      ))}
    </g>
  );
}

function slideStyle(layout: Layout, { from, to }: Step) {
  const [start, end] = [layout.place(from), layout.place(to)];
  return {
    '--from': `${start.x - end.x}px, ${start.y - end.y}px`,
    animationDuration: `${SLIDE_MS}ms`,
  };
}

interface Props {
  layout: Layout;
  scene: Scene;
  drag: Drag | undefined;
  /** Where the player has already put a stone, so that it need not slide there. */
  placed: Point | undefined;
}

export function Stones({ layout, scene: { stones, motion, selected }, drag, placed }: Props) {
  const draw = (side: Side) =>
    stones[side].map((point) => {
      const slides = motion?.to === point && motion.side === side && point !== placed;
      const look = [
        slides && 'sliding',
        point === selected && 'lifted',
        point === drag?.from && 'left-behind',
      ];
      return (
        <g key={side + point} transform={layout.transform(point)}>
          <g
            class={look.filter(Boolean).join(' ')}
            style={slides ? slideStyle(layout, motion) : undefined}
          >
            <Stone side={side} />
          </g>
        </g>
      );
    });
  return (
    <g>
      {motion && (
        <Leaving
          key={`${motion.from}${motion.to}${motion.after.white.length}${motion.after.black.length}`}
          layout={layout}
          step={motion}
        />
      )}
      {draw('black')}
      {draw('white')}
      {drag && (
        <g transform={`translate(${drag.at.x} ${drag.at.y}) scale(1.15)`}>
          <Stone side={stones.white.includes(drag.from) ? 'white' : 'black'} />
        </g>
      )}
    </g>
  );
}
