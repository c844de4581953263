import { plural } from './format';

export const paper = {
  print: 'Print',
  shelf: {
    title: 'Things to print',
    board: 'A board',
    rules: 'The rules',
    puzzles: 'Puzzle sheets',
    certificate: 'Certificates',
  },
  notes: {
    board: 'To play on with pebbles.',
    rules: 'On one page, with diagrams.',
    puzzles: 'With the answers apart.',
    certificate: 'With names, or to fill in.',
  },
  board: {
    names: { traditional: 'Fanoron-Tsivy', dimy: 'Fanoron-Dimy', telo: 'Fanoron-Telo' },
    setOut: (count: number) =>
      `Put ${count} light pebbles on the white marks, and ${count} dark ones on the black marks. White moves first.`,
  },
  rules: {
    print: 'Print the rules',
    title: 'Fanorona: the rules',
    start: {
      title: 'The start',
      text: [
        'Each of the two players has 22 stones, set out as shown. White moves first, and then you take turns.',
        'A step moves one stone along a line to the empty point next to it. Only some points have diagonal lines.',
      ],
    },
    captures: {
      title: 'Two ways to capture',
      text: [
        'Approach (manindrona): step straight up to an enemy stone, and take it.',
        'Withdrawal (misintona): stand next to an enemy stone, step straight away from it, and take it.',
        'Either way, also take the enemy stones in an unbroken line behind it. If one step could do both, choose one.',
        'If any of your stones can capture, you must capture. If none can, your turn is one quiet step (paika).',
      ],
    },
    chooseOne: 'Choose one.',
    chains: {
      title: 'Chains',
      text: [
        'After a capture, the same stone may go on, as long as every step captures. It may not step in the same direction twice running, or return to a point where it has stood in this turn. You may stop after any step.',
      ],
    },
    end: {
      title: 'The end',
      text: [
        'You win when the other side has no stones, or cannot move. It is a draw when the same position comes a third time with the same side to move, or after 50 turns each with no capture.',
      ],
    },
    dimy: 'The same rules, on a board of 5 points by 5, with 12 stones each. It is a shorter game.',
    telo: 'Take turns to place 3 stones each. Then take turns to step one along a line. Nothing is captured. You win with 3 in a straight line, or when the other side cannot move.',
  },
  puzzles: {
    title: 'Fanorona puzzles',
    answers: 'Answers',
    theme: 'Theme',
    anyTheme: 'All themes',
    difficulty: 'Difficulty',
    difficulties: { easy: 'Easier', middling: 'Middling', hard: 'Harder' },
    howMany: 'How many puzzles',
    set: 'Set number (another gives other puzzles)',
    setNumber: (number: number) => `Set ${number}`,
    withAnswers: 'With the answers, on their own pages',
    pupil: 'Name:',
    task: 'White to play. Find the best turn, and draw it with arrows or write it on the line. For example, b2-c2A-c3W goes from b2 to c2 by approach (A), and then to c3 by withdrawal (W).',
    key: 'The arrows show White’s turn, and the crosses what it takes. Any chain that leaves the same position is right too. In brackets is how the game may go on, starting with Black.',
  },
  certificate: {
    title: 'Certificate',
    awardedTo: 'awarded to',
    usualDeed: 'for learning to play Fanorona',
    date: 'Date',
    signature: 'Signature',
    names: 'Names, one to a line. Leave it empty to write by hand.',
    deed: (most: number) => `What it is for (up to ${most} characters)`,
    pages: (count: number) => `This prints ${count} ${plural(count, 'page', 'pages')}.`,
    longName: (line: number, most: number) =>
      `The name on line ${line} has more than ${most} characters.`,
    manyNames: (most: number) => `There are more than ${most} names. Print them in parts.`,
  },
  club: {
    pairings: 'Pairings',
    board: 'Board',
    result: 'Result',
    final: 'Final standings',
    during: (round: number) => `during round ${round}`,
    after: (round: number) => `after round ${round}`,
    place: 'Place',
    won: 'Won',
    drawn: 'Drawn',
    lost: 'Lost',
    forWinners: 'Certificates for the first three',
    forAll: 'Certificates for all who played',
    certificatesLater: 'Certificates can be printed once the tournament is over.',
    placed: (place: number, players: number, isShared: boolean) =>
      `for ${isShared ? 'joint ' : ''}${['first', 'second', 'third'][place - 1]} place among ${players} players in the tournament`,
    tookPart: 'for playing in the tournament',
  },
};
