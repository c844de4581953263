// A line's score, in a few words and as a figure.
import { words } from '../../messages/study';
import type { BestLine } from '../../terms';

/** A lead under this many hundredths of a stone is called level. */
const LEVEL = 5;

export function verdictOf({ score, verdict, endsIn, captureIn, onCount }: BestLine): string {
  const text = words.analysis;
  if (verdict === 'draw') return words.results['1/2-1/2'];
  if (verdict && onCount) return text.wins(verdict) + text.onCount;
  if (verdict)
    return (
      text.wins(verdict) +
      (endsIn ? text.endsIn(endsIn) : captureIn ? text.captureIn(captureIn) : '')
    );
  if (Math.abs(score) < LEVEL) return text.level;
  return `${words.sides[score > 0 ? 'white' : 'black']} ${text.stones(Math.abs(score))}`;
}

export const scoreOf = ({ score, verdict }: BestLine) =>
  verdict ? { white: '1–0', black: '0–1', draw: '½–½' }[verdict] : words.analysis.stones(score);
