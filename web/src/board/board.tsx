import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Geometry, Point } from '../wasm/types';
import { Layout, type Pose, type Room } from './layout';
import { Marks, Trail } from './marks';
import { type BoardInput, Points } from './points';
import type { Scene } from './scene';
import { type Drag, Stones } from './stones';
import { Surface } from './surface';

interface Props {
  geometry: Geometry;
  scene: Scene;
  room?: Room;
  pose?: Pose;
  /** A board takes input, or else is a picture with a description. */
  input?: BoardInput;
  description?: string;
}

/** The one board, for every screen. */
export function Board({ geometry, scene, room, pose, input, description }: Props) {
  const layout = useMemo(() => new Layout(geometry, room, pose), [geometry, room, pose]);
  const surface = useMemo(() => <Surface layout={layout} />, [layout]);
  const [drag, setDrag] = useState<Drag>();
  const placed = useRef<Point>(undefined);
  if (scene.motion && scene.motion.to !== placed.current) placed.current = undefined;
  if (scene.rings && input) placed.current = scene.selected;

  const onDrop = (from: Point, to: Point) => {
    if (scene.destinations?.includes(to)) placed.current = to;
    input?.onDrop(from, to);
  };
  const picture = description ? { role: 'img' as const, 'aria-label': description } : {};
  return (
    <div class="board" style={{ '--ratio': `${layout.width / layout.height}` }} {...picture}>
      {surface}
      <svg class="pieces" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
        <Trail layout={layout} scene={scene} />
        <Stones layout={layout} scene={scene} drag={drag} placed={placed.current} />
        <Marks layout={layout} scene={scene} />
        {scene.overlay?.(layout)}
      </svg>
      {input && (
        <Points layout={layout} scene={scene} input={{ ...input, onDrop }} onDrag={setDrag} />
      )}
    </div>
  );
}

/** A board that fills the room left on the screen. */
export function Stage(props: Omit<Props, 'room'>) {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const stage = element.current;
    if (!stage) return;
    const measure = () => setRoom({ width: stage.clientWidth, height: stage.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(stage);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={element} class="stage">
      {room && <Board {...props} room={room} />}
    </div>
  );
}
