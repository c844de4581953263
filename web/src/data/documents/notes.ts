// What a person adds to a game or a board. Each variation is kept whole, from the first turn, so that
// no tree is needed. What is said of a turn is kept by its path, and so stays with it whichever line
// is the main one.

import * as v from 'valibot';
import { type Remark, RULES } from '../../terms';
import { STEERING } from '../names';
import { hasShapes, joinComment, splitComment } from '../shapes';

export const TEXTS = v.array(v.string());

export const LINE = v.object({ rules: v.picklist(RULES), start: v.string(), turns: TEXTS });

export const NOTES = v.object({
  variations: v.array(TEXTS),
  /** By path. The empty one is the first position's. */
  remarks: v.record(v.string(), v.object({ mark: v.string(), comment: v.string() })),
});

export type Notes = v.InferOutput<typeof NOTES>;

export const NO_NOTES: Notes = { variations: [], remarks: {} };

export const hasNotes = ({ variations, remarks }: Notes) =>
  variations.length + Object.keys(remarks).length > 0;

/** As a record keeps it: single spaces, single empty lines, and no steering characters. */
export const tidyText = (typed: string) =>
  typed
    .replaceAll('\t', ' ')
    .replaceAll('\ufeff', '')
    .split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/)
    .map((line) => line.split(STEERING).join('').replace(/ +/g, ' ').trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** Names the last of these turns. */
export const pathOf = (turns: string[]) => turns.join(' ');

export const begins = (turns: string[], first: string[]) =>
  first.every((turn, i) => turns[i] === turn);

/** Those lines that are not merely the beginning of `main`, or of another of them. */
export function branches(lines: string[][], main: string[] = []): string[][] {
  const byPath = new Map(lines.map((turns) => [`${pathOf(turns)} `, turns]));
  // Sorted, a path comes just before one that goes on from it.
  const paths = [...byPath.keys()].sort();
  for (const [i, path] of paths.entries()) if (paths[i + 1]?.startsWith(path)) byPath.delete(path);
  return [...byPath.values()].filter((turns) => !begins(main, turns));
}

/** Whatever only the earlier says comes first. As in a record, a second mark joins the comment. */
function mergeRemarks(earlier: Remark | undefined, later: Remark): Remark {
  if (!earlier) return later;
  const mark = later.mark || earlier.mark;
  const [first, second] = [splitComment(earlier.comment), splitComment(later.comment)];
  const texts = first.text.includes(second.text)
    ? [first.text]
    : [...first.text.split('\n\n').filter((part) => !second.text.includes(part)), second.text];
  if (earlier.mark !== mark) texts.push(earlier.mark);
  const comment = joinComment({
    text: texts.filter(Boolean).join('\n\n'),
    arrows: [...first.arrows, ...second.arrows],
    points: [...first.points, ...second.points],
  });
  return { mark, comment };
}

/** Its words and its drawing are each lost, or not, by themselves. */
function withLostParts(kept: string, other: string): string {
  const [now, old] = [splitComment(kept), splitComment(other)];
  const whole = joinComment({ ...(hasShapes(now) ? now : old), text: now.text || old.text });
  return whole === joinComment(now) ? kept : whole;
}

export function mergeNotes(earlier: Notes, later: Notes): Notes {
  const remarks = new Map(Object.entries(earlier.remarks));
  for (const [path, remark] of Object.entries(later.remarks))
    remarks.set(path, mergeRemarks(remarks.get(path), remark));
  return {
    variations: branches([...earlier.variations, ...later.variations]),
    remarks: Object.fromEntries(remarks),
  };
}

/**
 * Puts back the lines, marks and comments that `kept` has lost altogether. One that it has in other
 * words was corrected, and stays as it is.
 */
export function withLostNotes(kept: Notes, other: Notes, main: string[] = []): Notes {
  const isLost = (turns: string[]) =>
    ![main, ...kept.variations].some((line) => begins(line, turns));
  const lost = other.variations.filter(isLost);
  const remarks = new Map(Object.entries(kept.remarks));
  for (const [path, { mark, comment }] of Object.entries(other.remarks)) {
    const now = remarks.get(path);
    remarks.set(path, {
      mark: now?.mark || mark,
      comment: now?.comment ? withLostParts(now.comment, comment) : comment,
    });
  }
  return {
    variations: lost.length > 0 ? branches([...kept.variations, ...lost], main) : kept.variations,
    remarks: Object.fromEntries(remarks),
  };
}
