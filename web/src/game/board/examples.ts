import type { GameWasm } from '../../core/exports';
import type { Snapshot, Step } from '../../terms';

/** Positions and the turns played from them, under house rules. The tests hold each to its caption. */
export const EXAMPLES = {
  start: { position: '', turns: [] },
  approach: { position: '9/9/1W1BBB1B1/9/9 w', turns: ['b3-c3A'] },
  withdrawal: { position: '9/9/1B1BBW3/9/9 w', turns: ['f3-g3W'] },
  choice: { position: '9/9/1BBW1BBB1/9/9 w', turns: ['d3-e3A'] },
  chain: { position: '4B3B/2B6/9/1W1BB4/9 w', turns: ['b2-c2A-c3A-d4A'] },
  stopEarly: { position: '5BB2/1W7/3W1W3/9/2B4B1 w', turns: ['f3-f4A-e3W', 'c1-d2A-c3A-b3W'] },
  leftOpening: { position: '', turns: ['d2-e3A'] },
  straightOpening: { position: '', turns: ['e2-e3A'] },
  rightOpening: { position: '', turns: ['f2-e3A'] },
  row: { position: '9/9/1B1WWWW2/9/9 b', turns: ['b3-c3A'] },
  staggered: { position: '9/5W3/1B1W2W2/5W3/9 b', turns: ['b3-c3A'] },
  sacrifice: { position: '9/1W3BB2/9/5B3/6W2 w', turns: ['b4-c5', 'f2-e3W', 'c5-d4A-e4A'] },
  bait: { position: '2W1W4/9/3B5/2W6/4BB3 w', turns: ['c5-d5', 'd3-d4A-c3W', 'c2-c1W-d1A'] },
} satisfies Record<string, { position: string; turns: string[] }>;

export type ExampleName = keyof typeof EXAMPLES;

/** The traditional first turns. The guide opens without the module that names them, so a test compares. */
export const NAMED_OPENINGS = {
  'e2-e3A': 'vakiloha',
  'f2-e3A': 'havanana',
  'd2-e3A': 'havia',
  'd3-e3A': 'kobaka fohy',
  'd3-e3W': 'kobaka lava',
};

export interface PlayedExample {
  start: Snapshot;
  turns: Step[][];
}

export function playExample(gameWasm: GameWasm, name: ExampleName): PlayedExample {
  const { position, turns } = EXAMPLES[name];
  const from = position ? `[FEN "${position}"]` : '';
  return gameWasm.replay(`[Variant "House"]${from} ${turns.join(' ')}`, 0);
}
