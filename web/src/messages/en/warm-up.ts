export const warmUp = {
  streakAhead:
    'Next, the streak: how many can you win in a row? You are White there, and its start is hard for White, so most people lose at first.',
  again: 'Play the Chick again',
};
