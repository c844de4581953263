// Makes an animated GIF. The painter draws the board and each stone once, and frames are put together from those.
import { keepOffline } from '../../base/offline-copy';
import { SIDES, type Side } from '../../terms';
import { type Place, SPACING } from '../board/layout';
import type { Frame } from './picture-frames';
import {
  blankCanvas,
  canvasOf,
  type LayerName,
  type PictureBoard,
  type PictureScene,
  svgOf,
} from './picture-painter';

/** From point to point, by the board's files. They are whole, so a stone is as sharp on each point. */
const PIXELS_APART: Record<number, number> = { 9: 56, 5: 68, 3: 80 };

const scaleOf = ({ layout }: PictureBoard) =>
  (PIXELS_APART[layout.geometry.files] ?? SPACING) / SPACING;

const CAPTION = { height: 30, font: '17px Figtree, sans-serif', ground: '#2b2119', ink: '#f6f0e4' };

export type GifWriter = typeof import('./gif-writer');

/** Undefined if it cannot be had just now. */
export async function fetchGifWriter(): Promise<GifWriter | undefined> {
  const address = new URL(GIF_WRITER_FILE, document.baseURI).href;
  // A browser never tries a failed import again, so first see whether the file can be had at all.
  const probe = await fetch(address).catch(() => undefined);
  if (!probe?.ok) return undefined;
  keepOffline('gif');
  return import(address);
}

const NO_STONES = { white: [], black: [], clock: 0 };

function stoneOf(board: PictureBoard, side: Side): Promise<HTMLCanvasElement> {
  const { x, y } = board.layout.place('a1');
  const window = { x: x - SPACING / 2, y: y - SPACING / 2, width: SPACING, height: SPACING };
  const scene = { stones: { ...NO_STONES, [side]: ['a1'] } };
  return canvasOf(svgOf(board, scene, { layers: ['stones'], window, scale: scaleOf(board) }));
}

/** Gives the function that draws a frame. */
async function frameDrawer(board: PictureBoard) {
  const { layout } = board;
  const scale = scaleOf(board);
  const layerOf = (scene: PictureScene, layer: LayerName) =>
    canvasOf(svgOf(board, scene, { layers: [layer], scale }));
  const surface = await layerOf({ stones: NO_STONES }, 'surface');
  const stones = { white: await stoneOf(board, 'white'), black: await stoneOf(board, 'black') };
  const { width, height } = surface;
  const pen = blankCanvas({ width, height: height + CAPTION.height });
  const corner = (middle: number) => Math.round((middle - SPACING / 2) * scale);
  const put = (side: Side, { x, y }: Place) => pen.drawImage(stones[side], corner(x), corner(y));

  let trail: { of: unknown; canvas: HTMLCanvasElement } | undefined;

  return async ({ scene, sliding, caption }: Frame): Promise<ImageData> => {
    pen.drawImage(surface, 0, 0);
    const lastStep = scene.path?.at(-1);
    if (lastStep) {
      if (trail?.of !== lastStep) trail = { of: lastStep, canvas: await layerOf(scene, 'trail') };
      pen.drawImage(trail.canvas, 0, 0);
    }
    for (const side of SIDES)
      for (const point of scene.stones[side]) put(side, layout.place(point));
    if (sliding) {
      const { step, share } = sliding;
      const [a, b] = [layout.place(step.from), layout.place(step.to)];
      put(step.side, { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
    }
    if (scene.shapes || scene.highlighted) pen.drawImage(await layerOf(scene, 'marks'), 0, 0);
    pen.fillStyle = CAPTION.ground;
    pen.fillRect(0, height, width, CAPTION.height);
    Object.assign(pen, { fillStyle: CAPTION.ink, font: CAPTION.font, textBaseline: 'middle' });
    pen.fillText(caption, 12, height + CAPTION.height / 2 + 1, width - 24);
    return pen.getImageData(0, 0, width, height + CAPTION.height);
  };
}

/** Frames that between them have every colour of the rest. */
function samplesOf(frames: Frame[]): Frame[] {
  const marksOf = ({ scene: { captures = [], shapes, highlighted, stones } }: Frame) => [
    ...SIDES.filter((side) => stones[side].length > 0).map((side) => `${side} stone`),
    ...captures.map(({ side }) => `${side} trail`),
    ...[...(shapes?.arrows ?? []), ...(shapes?.points ?? [])].map(({ pen }) => `${pen} pen`),
    ...(highlighted ? ['ring'] : []),
  ];
  const byMark = new Map(frames.flatMap((frame) => marksOf(frame).map((mark) => [mark, frame])));
  return [...new Set([...frames.slice(0, 1), ...byMark.values()])];
}

/** Lets the page answer a tap. Unlike a timer, a message is not slowed while the tab is hidden. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

interface Making {
  writer: GifWriter;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress: (share: number) => void;
}

/** Undefined if it was cancelled. */
export async function gifOf(board: PictureBoard, frames: Frame[], making: Making) {
  const draw = await frameDrawer(board);
  const samples: ImageData[] = [];
  for (const frame of samplesOf(frames)) samples.push(await draw(frame));
  const gif = making.writer.startGif(samples);
  for (const [index, frame] of frames.entries()) {
    await breathe();
    if (making.signal.aborted) return undefined;
    gif.add(await draw(frame), frame.milliseconds);
    making.onProgress((index + 1) / frames.length);
  }
  return gif.finish();
}
