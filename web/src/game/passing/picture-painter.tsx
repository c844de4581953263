// The one painter of saved pictures. It draws nothing of its own: it renders the board's components,
// and writes what the style sheets make of them into an SVG that stands alone.
import { type ComponentChildren, render } from 'preact';
import type { Shapes } from '../../data/shapes';
import { DrawnShapes } from '../board/drawn-shapes';
import type { Layout, Place, Room } from '../board/layout';
import type { Look } from '../board/look';
import { Marks, Trail } from '../board/marks';
import { Materials } from '../board/materials';
import type { Scene } from '../board/scene';
import { Stones } from '../board/stones';
import { Surface } from '../board/surface';

export interface PictureBoard {
  layout: Layout;
  /** Null is the wood. */
  look: Look | null;
}

export type PictureScene = Scene & { shapes?: Shapes | undefined };

/** From the bottom up. */
const LAYERS = ['surface', 'trail', 'stones', 'marks'] as const;

export type LayerName = (typeof LAYERS)[number];

/** All that the board's style sheets set, but for text. */
const STYLES = [
  'color',
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-dasharray',
  'stop-color',
];

/** Drawing programs know neither a quoted address nor a colour that is clear. */
const asAttribute = (value: string) =>
  value.replace(/^url\(.*(#[\w-]+)"?\)/, 'url($1)').replace('rgba(0, 0, 0, 0)', 'none');

function writeStyles(element: Element, inherited: string[] = []): void {
  const computed = getComputedStyle(element);
  const values = STYLES.map((name) => computed.getPropertyValue(name));
  // The inner ones come first, as they are styled by the classes of those around them.
  for (const child of element.children) writeStyles(child, values);
  for (const [index, name] of STYLES.entries()) {
    const value = values[index] ?? '';
    if (value === inherited[index]) element.removeAttribute(name);
    else element.setAttribute(name, asAttribute(value));
  }
  for (const name of ['class', 'style', 'aria-hidden']) element.removeAttribute(name);
}

const COORDINATES_SIZE = 22;

/** In the typeface's own units, in which y runs upwards. `x` and `y` are a glyph's middle. */
const OUTLINES: { em: number; glyphs: Record<string, Place & { path: string }> } =
  JSON.parse(COORDINATE_OUTLINES);

/** A picture cannot use the page's typeface, so each coordinate becomes its outline. */
function writeOutline(text: SVGTextElement): void {
  const glyph = OUTLINES.glyphs[text.textContent];
  if (!glyph) throw new Error(`${text.textContent} has no outline`);
  const scale = COORDINATES_SIZE / OUTLINES.em;
  const place = `${text.getAttribute('x')} ${text.getAttribute('y')}`;
  const outline = document.createElementNS(text.namespaceURI, 'path');
  outline.setAttribute('d', glyph.path);
  outline.setAttribute(
    'transform',
    `translate(${place}) scale(${scale} ${-scale}) translate(${-glyph.x} ${-glyph.y})`,
  );
  text.replaceWith(outline);
}

/** A picture is the same in both themes. */
function standingAlone(drawing: ComponentChildren, look: Look | null): string {
  const easel = document.body.appendChild(document.createElement('div'));
  easel.hidden = true;
  try {
    render(
      <div class="daylight" style={look?.colours}>
        {drawing}
      </div>,
      easel,
    );
    const svg = easel.querySelector('svg');
    if (!svg) throw new Error('the picture has no drawing');
    svg.querySelectorAll('text').forEach(writeOutline);
    writeStyles(svg);
    return new XMLSerializer().serializeToString(svg);
  } finally {
    render(null, easel);
    easel.remove();
  }
}

/** On the page, this is the background of the board's box. */
const Ground = ({ width, height }: Room) => (
  <>
    <linearGradient id="ground" x1="0.35" y1="0" x2="0.65" y2="1">
      <stop offset="0" stop-color="var(--wood-light)" />
      <stop offset="1" stop-color="var(--wood-dark)" />
    </linearGradient>
    <rect width={width} height={height} fill="url(#ground)" />
  </>
);

interface Framing {
  layers?: readonly LayerName[];
  /** The part of the board that is shown, if not all. */
  window?: Place & Room;
  /** The pixels to one of the board's units. */
  scale?: number;
  title?: string;
}

export function svgOf(board: PictureBoard, scene: PictureScene, framing: Framing = {}): Blob {
  const { layout, look } = board;
  const whole = { x: 0, y: 0, width: layout.width, height: layout.height };
  const { layers = LAYERS, window: { x, y, width, height } = whole, scale = 1, title } = framing;
  const has = (layer: LayerName) => layers.includes(layer);
  const text = standingAlone(
    <svg
      viewBox={`${x} ${y} ${width} ${height}`}
      width={Math.round(width * scale)}
      height={Math.round(height * scale)}
      preserveAspectRatio="none"
    >
      <title>{title}</title>
      <Materials />
      {has('surface') && <Ground {...whole} />}
      {has('surface') && <Surface {...board} />}
      <g class="pieces">
        {has('trail') && <Trail layout={layout} scene={scene} />}
        {has('stones') && <Stones {...board} scene={scene} drag={undefined} sliding={undefined} />}
        {has('marks') && <Marks layout={layout} scene={scene} />}
        {has('marks') && scene.shapes && <DrawnShapes layout={layout} shapes={scene.shapes} />}
      </g>
    </svg>,
    look,
  );
  return new Blob([text], { type: 'image/svg+xml' });
}

/** It is kept in memory, so that its pixels are quick to read, and the same on every read. */
export function blankCanvas({ width, height }: Room): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('the browser gave no canvas');
  return pen;
}

export async function canvasOf(svg: Blob): Promise<HTMLCanvasElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  try {
    await image.decode();
    const pen = blankCanvas(image);
    pen.drawImage(image, 0, 0);
    return pen.canvas;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function pngOf(svg: Blob): Promise<Blob> {
  const canvas = await canvasOf(svg);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('the browser gave no PNG');
  return png;
}
