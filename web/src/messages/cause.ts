// Puts one of the core's refusals into a language other than English.
import type { Cause, CauseCode } from '../terms';

export interface CauseWords {
  /** {0} stands for the first particular, and so on: see the REFUSE of that code in C. */
  codes: Record<CauseCode, string>;
  /** For a failure that has no code. */
  other: string;
  game: string;
  line: string;
  move: string;
  black: string;
  colon: string;
}

export const causeIn =
  (text: CauseWords) =>
  ({ code, particulars = [], place }: Cause): string => {
    const where = [
      ...(['game', 'line', 'move'] as const).map(
        (part) => place?.[part] && `${text[part]} ${place[part]}`,
      ),
      place?.black && text.black,
    ].filter(Boolean);
    const what = code
      ? text.codes[code].replace(/\{(\d)\}/g, (_, i) => particulars[i] ?? '')
      : text.other;
    return where.length > 0 ? where.join(', ') + text.colon + what : what;
  };
