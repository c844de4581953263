// The page's SVG leans on its style sheets, which a picture cannot load, so this draws on a canvas.

import { geometryOf } from '../../core/game';
import { Layout } from '../../game/board/layout';
import { chosenLook, type Layer } from '../../game/board/look';
import { labelsOf, linesPath } from '../../game/board/surface';
import { atPoints, DUSK, filled, GLOSS, ROUND, stone, stroked } from '../../game/looks/layers';
import { type RulesName, SIDES, type Snapshot } from '../../terms';

const SCALE = 1.5;
const SHADOW = { shadowColor: '#23100399', shadowBlur: 10, shadowOffsetX: 3, shadowOffsetY: 7 };

/** The wood, without the grain that only a filter can draw. */
const WOOD = {
  colours: { '--wood-light': '#dfb57c', '--wood-dark': '#c8965a', '--label': '#231102' },
  surface: (layout: Layout, lines: string) => [
    stroked(lines, '#47280d', 3.5),
    filled(atPoints(layout, 13, 7), '#47280d'),
  ],
  stones: {
    white: stone(ROUND, '#f7f1e2', '#7c6a4c', 0.6),
    black: stone(ROUND, '#26282d', '#0d0e11', 0.7),
  },
};

function fade(gradient: CanvasGradient, stops: [number, string][]): CanvasGradient {
  for (const stop of stops) gradient.addColorStop(...stop);
  return gradient;
}

function paint(pen: CanvasRenderingContext2D, layers: Layer[]): void {
  const gloss = fade(pen.createRadialGradient(-10, -15, 0, -10, -15, 56), [
    [0, '#ffffff80'],
    [0.4, '#fff0'],
    [0.5, '#23100300'],
    [1, '#2310038c'],
  ]);
  for (const { d, fill, stroke, opacity = 1, transform = '', ...rest } of layers) {
    const path = new Path2D(d);
    const [x = 0, y = 0] = transform.match(/-?[\d.]+/g)?.map(Number) ?? [];
    pen.save();
    pen.translate(x, y);
    Object.assign(pen, {
      globalAlpha: opacity,
      strokeStyle: stroke,
      lineWidth: rest['stroke-width'],
    });
    pen.fillStyle = fill === GLOSS ? gloss : fill;
    if (stroke) pen.stroke(path);
    // A picture is the same in both themes.
    else if (fill !== DUSK) pen.fill(path);
    pen.restore();
  }
}

export function pictureOf(rules: RulesName, stones: Snapshot, flipped: boolean): HTMLCanvasElement {
  const layout = new Layout(geometryOf(rules), undefined, { flipped });
  const { width, height } = layout;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * SCALE,
    height: height * SCALE,
  });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  const look = chosenLook.value ?? WOOD;
  pen.scale(SCALE, SCALE);
  pen.fillStyle = fade(pen.createLinearGradient(0, 0, width / 3, height), [
    [0, look.colours['--wood-light']],
    [1, look.colours['--wood-dark']],
  ]);
  pen.fillRect(0, 0, width, height);
  Object.assign(pen, {
    lineCap: 'round',
    fillStyle: look.colours['--label'],
    font: '22px Figtree, sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  paint(pen, look.surface(layout, linesPath(layout)));
  for (const { text, x, y } of labelsOf(layout)) pen.fillText(text, x, y);
  for (const side of SIDES) {
    for (const { x, y } of stones[side].map((point) => layout.place(point))) {
      pen.setTransform(SCALE, 0, 0, SCALE, x * SCALE, y * SCALE);
      Object.assign(pen, SHADOW);
      paint(pen, look.stones[side].slice(0, 1));
      pen.shadowColor = 'transparent';
      paint(pen, look.stones[side]);
    }
  }
  return canvas;
}
