// An opening against the streak opponent for each of its depths, from the usual start.
import type { Line } from '../../terms';

interface Opening {
  /** The first at which the opponent has this depth. */
  streak: number;
  /** One for each way in which it can reply, unless it is careless. The tests hold them to that. */
  lines: string[][];
}

const branches = (trunk: string, ...ends: string[]) =>
  ends.map((end) => `${trunk} ${end}`.split(' '));

export const OPENINGS = {
  'first-win': {
    streak: 0,
    lines: [
      ...branches(
        'f2-e3A c4-c5W-d4A-c3A b1-b2A',
        'c3-b4W-c5W d1-d2A-e3A-d4A-c4W f3-e3W-f2A c4-b4A-c3W-d4A-d3W h3-g3W-f4W g2-h2W-h3A i4-i3A h3-g3W-h4A-i4W',
        'e4-e3A-f2A-e2W h1-h2A e2-f2W-e1W f1-f2A-g3W-g2W d3-d2A-c2A a3-a2W-b2A-a1W i4-h4 h2-h3A',
      ),
      ...branches(
        'f2-e3A e5-d4A-c5W f1-f2A',
        'd3-d4W-e3A-d2A-c3W e2-e3A-d4A-e5W-f5A d5-e5A-f4A c2-c3A-d3W h3-h2A-g1W g2-g3A-h2W i4-i3A h2-h3A-g3W-g2A',
        'e4-e3A-f4W-e5W d1-d2A-c3A-d4A-e4W b3-b2A-c1W f2-g3A i4-i5W-h4A a2-a3A-b4A-b3W h3-h2A-i3W g2-g3A-h3A-h2W',
      ),
    ],
  },
  'second-win': {
    streak: 1,
    lines: branches(
      'd2-e3A g4-g5W-f4A-g3A c3-d2W h3-h2A-g1W-h1W f2-f1W b3-c3W-b4W i2-i3A-h3A-h2W d4-c3A h2-h3W',
      'a4-a3A c2-c1W-b2A-b3A-c3A-d4A-c4W',
      'e4-e3A c2-c1W-d2A-c3A-b3W-b4A a4-a3A b4-c5W-b5W',
    ),
  },
  'third-win': {
    streak: 2,
    lines: branches(
      'e2-e3A',
      'd4-e5W-e4A d2-e3A-e2W b3-c3W-d2A-e3W-d4W d1-d2A-c3A f3-f2A-e1W-d2A a2-a3A-b4A-a4W h3-g3W-f4W g2-g3A i4-i3A-h3A h1-h2A-g3A i5-h4A e2-f2W-g3A',
      'f4-e5W-e4A f2-e3A-e2W h3-g3W-f2A-e3W-f4W f1-f2A-g3A d3-d2A-e1W-f2A i2-i3A-h4A-i4W b3-c3W-d4W c2-c3A a4-a3A-b3A b1-b2A-c3A a5-b4A e2-d2W-c3A',
    ),
  },
  'fifth-win': {
    streak: 4,
    lines: branches(
      'f2-e3A c4-c5W-d4A-c3A f1-f2A e4-e3A-f4W g3-f3W',
      'f4-g3A-h3A-h2A-i3W f3-e3A-f4A g4-g3A-h2W-g2W f2-g3A-g4W-h4A-g5W-f5W b4-c5W f5-g5W',
      'h4-h3A-g3W-h2A-i3W b1-b2A-a1W d3-d2A-e2A f3-f2W-g2W-g3A-h4A-g5W-f5W i4-i3A f5-g5W-h4A',
    ),
  },
} satisfies Record<string, Opening>;

export type OpeningName = keyof typeof OPENINGS;

/** The course's next turn in a game against that streak, if the game has kept to it. */
export function taughtTurn(streak: number, { start, turns }: Line): string | undefined {
  const opening = Object.values(OPENINGS)
    .filter((each) => each.streak <= streak)
    .at(-1);
  const kept = opening?.lines.find((line) => turns.every((turn, i) => turn === line[i]));
  return start ? undefined : kept?.[turns.length];
}
