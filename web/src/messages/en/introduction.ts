export const introduction = {
  title: 'The game in 30 seconds',
  pages: {
    approach: 'You are White. Step up to a row of black stones, and you take the whole row.',
    withdrawal: 'Stepping away from a row takes it too. If you can capture, you must.',
    chain: 'The same stone may capture again in a new direction, or you may stop.',
    start: 'Take every black stone to win. Each win in a row makes the computer harder.',
  },
  progress: (page: number, pages: number) => `${page} of ${pages}`,
  next: 'Next',
  skip: 'Skip',
  otherDoor: 'Easier: Telo. Or the traditional game.',
};

export const guide = {
  title: 'How to play',
  play: 'Play this example',
};
