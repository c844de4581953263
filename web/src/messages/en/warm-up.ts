export const warmUp = {
  streakAhead:
    'In the streak you are White, and its start is hard for White. You may well lose at first.',
  again: 'Play the Chick again',
};
