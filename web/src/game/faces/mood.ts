export const MOODS = [
  'calm',
  'thinking',
  'pleased',
  'surprised',
  'worried',
  'beaten',
  'triumphant',
] as const;

/** `beaten` is a good loser, never miserable. */
export type Mood = (typeof MOODS)[number];
