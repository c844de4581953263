// The opening explorer, and its drill.
import type { Results, Side } from '../../terms';
import { sides } from './coach';

export const explorer = {
  note: 'What the master plays from each start, and a drill to learn it.',
  turns: 'Turns from here',
  columns: ['Turn', 'For White', 'Master', 'You'],
  proved: 'proved',
  estimated: 'estimated',
  results: ({ white, draw, black }: Results) =>
    `White won ${white}, Black won ${black}, and ${draw} drawn`,
  unknown: 'No game here has reached this position. The analysis board can judge it.',
};

export const drill = {
  title: 'Drill',
  as: (side: Side) => `As ${sides[side]}`,
  offer: (side: Side) => `Drill as ${sides[side]}`,
  known: (known: number, count: number) => `${known} of ${count} known`,
  first: 'Play a sound first turn.',
  task: (turn: string) => `After ${turn}, what is your answer?`,
  right: 'Yes, that is sound.',
  comesBack: 'That is the answer. This one will come back.',
  astray: 'That is not one of the turns that the master trusts here.',
  done: (count: number) => `You know an answer in all ${count} positions.`,
  again: 'Start again',
};
