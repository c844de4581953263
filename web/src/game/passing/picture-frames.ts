// What a saved picture shows: one position, or the frames of some turns and how long each lasts.
import { lineUntil, otherSide } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { hasShapes, type Shapes } from '../../data/shapes';
import { words } from '../../messages/study';
import { isPlacing, type Line, type Result, type Step, type View } from '../../terms';
import { sceneAfter } from '../board/scene';
import { withWinningLine } from '../play/winning-line';
import type { PictureScene } from './picture-painter';

/** A game, as it is to be pictured. */
export interface Pictured {
  line: Line;
  /** So many of its turns have been played on the board. By default, all. */
  at?: number;
  /** Where the board does not tell it, as after a resignation. */
  result?: Result;
  flipped?: boolean | undefined;
  /** The arrows and marked points of the position after these turns. */
  shapesAfter?: (turns: string[]) => Shapes;
}

export interface Frame {
  scene: PictureScene;
  /** A stone that is between two points, and so is not among the scene's. */
  sliding?: { step: Step; share: number };
  caption: string;
  milliseconds: number;
}

/** No house game is longer. */
export const MOST_GIF_TURNS = 300;

const MILLISECONDS = {
  start: 1200,
  slide: 240,
  impact: 160,
  step: 420,
  turn: 750,
  shapes: 1800,
  end: 3000,
};

function stillOf(view: View, { shapesAfter }: Pictured): PictureScene {
  const scene = withWinningLine(sceneAfter(view.board, view.latest), view);
  const shapes = shapesAfter?.(view.line.turns);
  // An author's arrows take the place of those that they would be confused with.
  return shapes && hasShapes(shapes) ? { ...scene, path: [], captures: [], shapes } : scene;
}

export const stillAt = (game: Pictured, at: number) =>
  stillOf(studyWasm.view(lineUntil(game.line, at)), game);

/** As a record writes it: "3. e2-e3A", or "3… f4-e5W" for Black. */
function captionOf({ line, first, latest }: View): string {
  const number = Math.floor((line.turns.length + (first === 'white' ? 1 : 2)) / 2);
  return `${number}${latest[0]?.side === 'white' ? '.' : '…'} ${line.turns.at(-1)}`;
}

function framesOfTurn(view: View, slideFrames: number): Frame[] {
  const caption = captionOf(view);
  return view.latest.flatMap((step, index, steps) => {
    const { side, to, taken, after } = step;
    const enemy = otherSide(side);
    const earlier = steps.slice(0, index);
    const landed = { ...after, [enemy]: [...after[enemy], ...taken] };
    const lifted = { ...landed, [side]: after[side].filter((point) => point !== to) };
    const slides = Array.from({ length: isPlacing(step) ? 0 : slideFrames }, (_, frame) => ({
      scene: sceneAfter(lifted, earlier),
      sliding: { step, share: (frame + 1) / (slideFrames + 1) },
      caption,
      milliseconds: MILLISECONDS.slide / (slideFrames + 1),
    }));
    const impact = {
      scene: sceneAfter(landed, earlier),
      caption,
      milliseconds: MILLISECONDS.impact,
    };
    const rest = {
      scene: sceneAfter(after, [...earlier, step]),
      caption,
      milliseconds: index === steps.length - 1 ? MILLISECONDS.turn : MILLISECONDS.step,
    };
    return [...slides, ...(taken.length > 0 ? [impact] : []), rest];
  });
}

/** A position's arrows cost as much as this many frames of a slide. */
const SLIDE_FRAMES = { inAll: 130, forShapes: 3, fewest: 1, most: 5 };

/** The more that a GIF shows, the fewer frames each slide gets, so that 40 turns stay under 1 MB. */
function slideFramesFor(views: View[], game: Pictured): number {
  const { inAll, forShapes, fewest, most } = SLIDE_FRAMES;
  const steps = views.flatMap(({ latest }) => latest).length;
  const spare = inAll - forShapes * views.filter((view) => stillOf(view, game).shapes).length;
  return Math.min(Math.max(Math.floor(spare / steps), fewest), most);
}

/** From the position after `from` turns to the one after `to`. */
export function framesOf(game: Pictured, from: number, to: number): Frame[] {
  const viewAt = (at: number) => studyWasm.view(lineUntil(game.line, at));
  const start = viewAt(from);
  const views = Array.from({ length: to - from }, (_, turn) => viewAt(from + turn + 1));
  const end = views.at(-1) ?? start;
  const slideFrames = slideFramesFor(views, game);
  const told = to === game.line.turns.length && game.result !== '*' ? game.result : undefined;
  const result = told ?? end.outcome.result;
  const annotated = (view: View): Frame[] => {
    const scene = stillOf(view, game);
    return scene.shapes
      ? [{ scene, caption: captionOf(view), milliseconds: MILLISECONDS.shapes }]
      : [];
  };
  return [
    {
      scene: { stones: start.board, shapes: stillOf(start, game).shapes },
      caption: words.prompt.step(start.side),
      milliseconds: MILLISECONDS.start,
    },
    ...views.flatMap((view) => [...framesOfTurn(view, slideFrames), ...annotated(view)]),
    {
      scene: stillOf(end, game),
      caption: result === '*' ? captionOf(end) : words.results[result],
      milliseconds: MILLISECONDS.end,
    },
  ];
}
