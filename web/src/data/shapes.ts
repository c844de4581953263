// Arrows and marked points. They are written in a comment, as PGN does it: `[%cal Ge2e3]` and
// `[%csl Ge3]`. So whatever keeps, merges or passes on a comment does the same for them.
import type { Point } from '../terms';

/** Green, red, blue and yellow. */
export const PENS = ['G', 'R', 'B', 'Y'] as const;

export type Pen = (typeof PENS)[number];

export interface Shapes {
  arrows: { pen: Pen; from: Point; to: Point }[];
  points: { pen: Pen; point: Point }[];
}

export interface SplitComment extends Shapes {
  text: string;
}

/** A word processor may have turned a record's spaces into those that do not break. */
const SPACE = '[ \u00a0]';
const SHAPE = '[GRBY](?:[a-i][1-5]){1,2}';
const COMMAND = `\\[%c(?:al|sl)${SPACE}${SHAPE}(?:,${SPACE}?${SHAPE})*\\]`;
const COMMANDS = `${COMMAND}(?:${SPACE}?${COMMAND})*`;

/** With the one space that sets them off, so that the text comes back exactly as it was typed. */
const DRAWN = new RegExp(`^${COMMANDS}${SPACE}?|${SPACE}?${COMMANDS}`, 'g');

/** A record's comment cannot hold a brace, and loses a line break that ends no paragraph. */
export const spelledOut = (comment: string) =>
  comment
    .replaceAll('{', '[%lb]')
    .replaceAll('}', '[%rb]')
    .replace(/\n+/g, (gap) => (gap === '\n' ? ' [%br] ' : gap));

const asTyped = (text: string) =>
  text
    .replaceAll('[%lb]', '{')
    .replaceAll('[%rb]', '}')
    .replace(/ ?\[%br\] ?/g, '\n');

/** Of two shapes in one place, the later stands. A command that is not understood stays as text. */
export function splitComment(comment: string): SplitComment {
  const pens = new Map<string, Pen>();
  const text = comment.replace(DRAWN, (commands) => {
    for (const shape of commands.match(new RegExp(SHAPE, 'g')) ?? [])
      pens.set(shape.slice(1), shape[0] as Pen);
    return '';
  });
  const split: SplitComment = { text: asTyped(text), arrows: [], points: [] };
  for (const [place, pen] of pens) {
    const [from, to] = [place.slice(0, 2), place.slice(2)];
    if (to && to !== from) split.arrows.push({ pen, from, to });
    else split.points.push({ pen, point: from });
  }
  return split;
}

const command = (name: string, shapes: string[]) =>
  shapes.length > 0 ? `[%${name} ${[...new Set(shapes)]}]` : '';

export function joinComment({ text, arrows, points }: SplitComment): string {
  const marked = points.map(({ pen, point }) => pen + point);
  const drawn = arrows.map(({ pen, from, to }) => pen + from + to);
  return [text, command('csl', marked) + command('cal', drawn)].filter(Boolean).join(' ');
}

export const hasShapes = ({ arrows, points }: Shapes) => arrows.length + points.length > 0;

/** Draws an arrow, or marks a point if its ends are one. To draw the same again rubs it out. */
export function withShapeToggled(
  { arrows, points }: Shapes,
  pen: Pen,
  from: Point,
  to: Point,
): Shapes {
  function among<Shape extends { pen: Pen }>(all: Shape[], old: Shape | undefined, fresh: Shape) {
    const others = all.filter((shape) => shape !== old);
    return old?.pen === pen ? others : [...others, fresh];
  }
  const oldPoint = points.find(({ point }) => point === to);
  const oldArrow = arrows.find((arrow) => arrow.from === from && arrow.to === to);
  return from === to
    ? { arrows, points: among(points, oldPoint, { pen, point: to }) }
    : { points, arrows: among(arrows, oldArrow, { pen, from, to }) };
}
