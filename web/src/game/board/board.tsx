import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { geometryOf } from '../../core/game';
import { messages } from '../../messages';
import type { Point, RulesName } from '../../terms';
import { Later } from '../../ui/later';
import { Layout, type Room } from './layout';
import { chosenLook, type Look } from './look';
import { Marks, Preview, Trail } from './marks';
import { pace, timeToSlide } from './pace';
import { type BoardInput, Points } from './points';
import { usePose } from './pose';
import { type Scene, sideOn } from './scene';
import { prepareSound } from './sound';
import { type Drag, Dragged, Moving, Stones } from './stones';
import { Surface } from './surface';
import { isBig } from './tempo';

interface Props {
  rules: RulesName;
  scene: Scene;
  room?: Room;
  /** Seen from Black's side. */
  flipped?: boolean;
  /** It lies flat, with no coordinates, however other boards stand. */
  thumbnail?: boolean;
  /** In place of the one that the player has chosen. Null is the wood. */
  look?: Look | null;
  /** Without it, the board is a picture. */
  input?: BoardInput;
  /** A picture is described by its stones, unless this is given. */
  description?: string;
}

/** Coordinates grow from their usual size, in the SVG's units, to stay legible on a small board. */
const COORDINATES = { usual: 22, largest: 36, legiblePixels: 12 };

/** The small boards would otherwise grow until a stone was the size of a fist. */
const MOST_SCALE_A_FILE = 0.5;

const THUMBNAIL = { bare: true };

function fitted(layout: Layout, room: Room) {
  const scale = Math.min(
    room.width / layout.width,
    room.height / layout.height,
    layout.geometry.files * MOST_SCALE_A_FILE,
  );
  const { usual, largest, legiblePixels } = COORDINATES;
  return {
    width: `${scale * layout.width}px`,
    '--coordinates': `${Math.min(Math.max(usual, legiblePixels / scale), largest)}px`,
  };
}

/** The one board, for every screen. */
export function Board(props: Props) {
  const usual = useObserved(chosenLook);
  const { rules, scene, room, flipped, thumbnail, input, description, look = usual } = props;
  const chosen = usePose(flipped);
  const pose = thumbnail ? THUMBNAIL : chosen;
  const layout = useMemo(() => new Layout(geometryOf(rules), room, pose), [rules, room, pose]);
  const surface = useMemo(() => <Surface layout={layout} look={look} />, [layout, look]);
  const [drag, setDrag] = useState<Drag>();
  const [peeked, setPeeked] = useState<Point>();
  const placed = useRef<Point>(undefined);
  const shown = useRef<Point>(undefined);
  if (scene.motion?.to !== shown.current && scene.motion?.to !== placed.current)
    placed.current = undefined;
  shown.current = scene.motion?.to;
  if (scene.rings && input) placed.current = scene.selected;

  const onDrop = (from: Point, to: Point) => {
    if (scene.destinations?.includes(to)) placed.current = to;
    input?.onDrop(from, to);
  };
  const offered = [...(scene.options ?? []), ...(scene.shortcuts ?? [])];
  // A drag and a preview change often, and the buttons do not change with them.
  const points = useMemo(
    () =>
      input && (
        <Points
          layout={layout}
          scene={scene}
          input={{ ...input, onDrop }}
          onDrag={setDrag}
          onPeek={(point) =>
            setPeeked(offered.find(({ to, taken }) => to === point && taken.length > 0)?.to)
          }
        />
      ),
    [layout, scene, input],
  );
  const { motion } = scene;
  // A stone that the player has already put in its place need not slide there.
  const slides = motion && motion.to !== placed.current && sideOn(scene, motion.to) === motion.side;
  const stones = { look, layout, scene, drag, sliding: slides ? motion.to : undefined };
  const viewBox = `0 0 ${layout.width} ${layout.height}`;
  const label = input ? undefined : (description ?? messages.board.picture(scene.stones));
  const picture = label ? { role: 'img' as const, 'aria-label': label } : {};
  return (
    <div
      class={`board ${layout.upright ? 'upright' : ''} ${motion && isBig(motion) ? 'jolted' : ''}`}
      style={{
        '--ratio': `${layout.width / layout.height}`,
        '--pace': `${pace()}`,
        '--slide': `${timeToSlide()}ms`,
        ...look?.colours,
        ...(room && fitted(layout, room)),
      }}
      {...picture}
    >
      {surface}
      <div class="pieces">
        <svg viewBox={viewBox} aria-hidden="true">
          <Later>
            <Trail layout={layout} scene={scene} />
          </Later>
          <Stones {...stones} />
        </svg>
        <Moving {...stones} />
        <svg viewBox={viewBox} aria-hidden="true">
          <Dragged {...stones} />
          <Marks layout={layout} scene={scene} />
          {scene.overlay?.(layout)}
          <Preview layout={layout} steps={offered.filter(({ to }) => to === peeked)} />
        </svg>
      </div>
      {points}
    </div>
  );
}

/** A board that fills the room left on the screen. */
export function Stage(props: Omit<Props, 'room'>) {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>();
  useEffect(prepareSound, []);
  useLayoutEffect(() => {
    const stage = element.current;
    if (!stage) return;
    // The header makes way for a board on a phone's side, and older browsers have no `:has`.
    document.body.classList.add('with-stage');
    const measure = () => setRoom({ width: stage.clientWidth, height: stage.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(stage);
    measure();
    return () => {
      observer.disconnect();
      document.body.classList.remove('with-stage');
    };
  }, []);
  return (
    <div ref={element} class={usePose().upright ? 'stage upright' : 'stage'}>
      {room && <Board key={geometryOf(props.rules).files} {...props} room={room} />}
    </div>
  );
}
