// A trail through whatever is marked `data-waypoint`. The styles place those and this only joins
// them, so it follows any width, language and size of text.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Waypoint {
  x: number;
  y: number;
  reached: boolean;
}

/** How far a curve keeps the heading of its ends, as a share of the distance between them. */
const ROUNDNESS = 0.38;

function waypointsIn(land: HTMLElement): Waypoint[] {
  const origin = land.getBoundingClientRect();
  const marked = [...land.querySelectorAll<HTMLElement>('[data-waypoint]')];
  const shown = marked.filter(({ offsetParent }) => offsetParent);
  return shown.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const reached = element.dataset.waypoint === 'true';
    return { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y, reached };
  });
}

/** A cardinal spline: it passes each waypoint parallel to the line between its neighbours. */
function stretchesThrough(waypoints: Waypoint[]) {
  function ahead(index: number, from: Waypoint, distance: number) {
    const [before = from, after = from] = [waypoints[index - 1], waypoints[index + 1]];
    const heading = Math.atan2(after.y - before.y, after.x - before.x);
    const [x, y] = [from.x + distance * Math.cos(heading), from.y + distance * Math.sin(heading)];
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  }
  return waypoints.flatMap((from, index) => {
    const to = waypoints[index + 1];
    if (!to) return [];
    const reach = ROUNDNESS * Math.hypot(to.x - from.x, to.y - from.y);
    const handles = `${ahead(index, from, reach)} ${ahead(index + 1, to, -reach)}`;
    const curve = `M${ahead(index, from, 0)}C${handles} ${ahead(index + 1, to, 0)}`;
    return { curve, walked: from.reached && to.reached };
  });
}

export function Trail({ children }: { children: ComponentChildren }) {
  const land = useRef<HTMLDivElement>(null);
  const [waypoints, setWaypoints] = useState<Waypoint[]>([]);
  useLayoutEffect(() => {
    const element = land.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setWaypoints(waypointsIn(element)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [children]);
  const stretches = stretchesThrough(waypoints);
  const curves = (some: typeof stretches) => some.map(({ curve }) => curve).join('');
  return (
    <div ref={land} class="land">
      {children}
      <svg class="track" aria-hidden="true">
        <path class="verge" d={curves(stretches)} />
        <path class="earth" d={curves(stretches)} />
        <path class="walked" d={curves(stretches.filter(({ walked }) => walked))} />
      </svg>
    </div>
  );
}
