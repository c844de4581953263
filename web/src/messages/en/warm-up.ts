export const warmUp = {
  streakAhead:
    'Next, the streak. You are White there, and its start is hard for White: most people lose at first.',
  again: 'Play the Chick again',
};
