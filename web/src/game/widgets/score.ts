import type { Result, Side } from '../../terms';

/** White's, and then Black's. */
export const SCORES: Record<Result, string[]> = {
  '1-0': ['1', '0'],
  '1/2-1/2': ['½', '½'],
  '0-1': ['0', '1'],
  '*': [],
};

/** As "2½". */
export const points = (value: number) =>
  `${Math.floor(value) || (value % 1 ? '' : 0)}${['', '¼', '½', '¾'][(4 * value) % 4]}`;

/** There is none before the first result. */
export const scoreLine = (names: Record<Side, string | null>, score: Record<Side, number>) =>
  score.white + score.black > 0 &&
  `${names.white} ${points(score.white)}\u00a0–\u00a0${points(score.black)} ${names.black}`;
