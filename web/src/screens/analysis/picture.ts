// The page's SVG leans on its style sheets, which a picture cannot load, so this draws on a canvas.

import { geometryOf } from '../../core/game';
import { Layout, STONE_RADIUS } from '../../game/board/layout';
import { labelsOf, linesPath } from '../../game/board/surface';
import { type RulesName, SIDES, type Snapshot } from '../../terms';

const SCALE = 1.5;
const STONES = { white: ['#fffefa', '#c9bca2'], black: ['#747880', '#0d0e11'] } as const;

function fade(gradient: CanvasGradient, [from, to]: readonly [string, string]): CanvasGradient {
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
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
  const disc = (x: number, y: number, radius: number) => {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  pen.scale(SCALE, SCALE);
  pen.fillStyle = fade(pen.createLinearGradient(0, 0, width / 3, height), ['#dfb57c', '#c8965a']);
  pen.fillRect(0, 0, width, height);
  Object.assign(pen, { fillStyle: '#5f3814', strokeStyle: '#5f3814', lineWidth: 3.5 });
  Object.assign(pen, {
    font: '22px Figtree, sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  pen.stroke(new Path2D(linesPath(layout)));
  for (const { name, strong } of layout.geometry.points)
    disc(layout.place(name).x, layout.place(name).y, strong ? 13 : 7);
  for (const { text, x, y } of labelsOf(layout)) pen.fillText(text, x, y);
  Object.assign(pen, {
    shadowColor: '#23100399',
    shadowBlur: 10,
    shadowOffsetX: 3,
    shadowOffsetY: 7,
  });
  for (const side of SIDES) {
    for (const { x, y } of stones[side].map((point) => layout.place(point))) {
      pen.fillStyle = fade(
        pen.createRadialGradient(x - 10, y - 14, 0, x - 10, y - 14, 54),
        STONES[side],
      );
      disc(x, y, STONE_RADIUS);
    }
  }
  return canvas;
}
