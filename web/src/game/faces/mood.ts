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

/** A mood as any face wears it. Lengths are in the drawing's units, and angles in degrees. */
export interface Expression {
  mood: Mood;
  /** The head leans clockwise, and sinks. */
  lean: number;
  sink: number;
  /** Ears and crests: from -1, pricked, to 1, drooping. */
  droop: number;
  /** Shut eyes arch up in a smile, or down in a bow. */
  shut?: 'smiling' | 'bowing';
  /** These are shares of the eye's usual size. */
  wide: number;
  pupil: number;
  lid: number;
  gaze: [x: number, y: number];
  /** Brows and lids rise towards the nose by this angle. Below zero, they frown. */
  slant: number;
  /** How far the left and the right brow are raised. */
  brows: [left: number, right: number];
  /** How far a beak or jaw is open, from 0 to 1. */
  gape: number;
}

const AT_REST: Omit<Expression, 'mood'> = {
  lean: 0,
  sink: 0,
  droop: 0,
  wide: 1,
  pupil: 1,
  lid: 0,
  gaze: [0, 0],
  slant: 0,
  brows: [0, 0],
  gape: 0,
};

const CHANGES: Record<Mood, Partial<Expression>> = {
  calm: {},
  thinking: { lean: -7, droop: 0.2, pupil: 0.85, lid: 0.1, gaze: [0.34, -0.3], brows: [-2, 3.5] },
  pleased: { lean: 6, droop: -0.3, shut: 'smiling', slant: 6, brows: [1, 1], gape: 0.3 },
  surprised: { sink: -2, droop: -1, wide: 1.2, pupil: 0.6, slant: 10, brows: [5, 5], gape: 1 },
  worried: { sink: 3, droop: 1, pupil: 0.8, lid: 0.17, gaze: [-0.14, 0.1], slant: 24 },
  beaten: { lean: -9, sink: 4, droop: 0.7, shut: 'bowing', slant: 14, brows: [-1, -1] },
  triumphant: { lean: 5, sink: -3, droop: -0.8, wide: 1.08, pupil: 1.1, brows: [3, 3], gape: 0.9 },
};

export const expressionOf = (mood: Mood): Expression => ({ mood, ...AT_REST, ...CHANGES[mood] });
