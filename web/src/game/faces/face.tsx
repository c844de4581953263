import type { Mood } from './mood';

export { MOODS, type Mood } from './mood';

const Ground = () => (
  <svg class="face" viewBox="-60 -60 120 120" width="100%" height="100%" aria-hidden="true">
    <circle r="60" fill="#8fbfa8" />
  </svg>
);

/** The animal of a level, from 1 to 8. It is decorative, round, and fills its box. */
export const Face = (_: { level: number; mood?: Mood }) => <Ground />;

/** The streak's opponent, which grows sterner with the streak. */
export const StreakFace = (_: { streak: number; mood?: Mood }) => <Ground />;
