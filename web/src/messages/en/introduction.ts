export const introduction = {
  tasks: {
    approach: {
      ask: 'You are Black. Step up to the white row to take it.',
      right: 'That is an approach. It takes the whole row.',
    },
    withdrawal: {
      ask: 'Now step straight away from the row.',
      right: 'That is a withdrawal. It takes the whole row too.',
    },
    choice: {
      ask: 'This step can take either side. Take the most.',
      right: 'Three stones! When both ways take, you choose.',
      wrong: 'That took one stone. Withdrawing takes three.',
    },
    chain: {
      ask: 'A stone can take again and again. Take them all!',
      midway: 'Keep going, in a new direction.',
      right: 'That is a chain. Taking every stone wins the game.',
      wrong: 'You may stop there, but this stone could take them all.',
    },
    stop: {
      ask: 'Take the row of two, and then stop.',
      midway: 'The next stone is a trap. End your turn.',
      right: 'Your stone is safe. You may always stop a chain.',
      wrong: 'You took one more, but lost your stone. Stop a step sooner.',
    },
  },
  yourStone: 'Yours is the black stone.',
  mustCapture: 'That step takes nothing. When you can take, you must.',
  progress: (page: number, pages: number) => `${page} of ${pages}`,
  next: 'Next',
  skip: 'Skip',
};

export const warmUp = {
  title: 'Warm up with the Chick',
  terms: 'Take all its stones to win. You are Black, and the Chick starts.',
  play: 'Play the Chick',
  obstacles: {
    costly: 'This downloads about 1 MB, once.',
    slow: 'The Chick is on its way…',
    unreachable: 'The Chick needs a connection the first time. The streak does not.',
    broken: 'The Chick could not be loaded. You can still play the streak.',
  },
  toStreak: 'Go to the streak',
  hardStart: 'You are White here, and this start is hard for White.',
  begin: 'Warm up',
  resume: 'Back to the Chick',
};

export const guide = {
  title: 'How to play',
};
