// For each of the path's lessons and its two tasks: what to do, and what it has shown.
export const pathLessons = {
  'telo-placing': {
    title: 'Three in a line',
    tasks: [
      [
        'Each side places three stones, and three in a line wins. Tap the point that wins.',
        'A row, a column or a long diagonal: any of them wins.',
      ],
      [
        'Black has two in a line. Place your last two stones without losing.',
        'Both lines are blocked. Before each turn, look for the other side’s pair.',
      ],
    ],
  },
  'telo-stepping': {
    title: 'Stepping into line',
    tasks: [
      [
        'Once all are placed, a stone steps along a line to the next empty point. Make your line.',
        'The centre is on four lines. Whoever holds it has the most ways to win.',
      ],
      [
        'Now win a whole game against perfect play. One first point is better than the rest.',
        'From the centre, White can always win. A corner only draws, and an edge loses.',
      ],
    ],
  },
  dimy: {
    title: 'Capturing',
    tasks: [
      [
        'Dimy is won by taking stones. Step straight up to the black pair, and you take both.',
        'That is an approach: manindrona. If you can capture, you must.',
      ],
      [
        'Stepping straight away from stones takes them too. Take at least 2.',
        'That is a withdrawal: misintona. Take every stone, and you win.',
      ],
    ],
  },
  directions: {
    title: 'Chains that turn back',
    tasks: [
      [
        'A stone that captures may capture again, but not in the direction that it just took. Take all 3.',
        'You went the same way twice, with a turn between. The streak game’s house rules forbid that.',
      ],
      [
        'A chain may zigzag, but may never return to a point. Take all 4.',
        'Only the last direction is closed, so chains can run longer here.',
      ],
    ],
  },
  tsivy: {
    title: 'The full board',
    tasks: [
      [
        'The middle row is not the streak game’s, and there are five first turns. Play one that takes 2.',
        'Each has its name: vakiloha from e2, havanana from f2, and havia from d2.',
      ],
      [
        'Stones are never counted here: you win by taking them all. Take 6 in one turn.',
        'A lead alone wins nothing. A third repetition draws, as do 50 turns each with no capture.',
      ],
    ],
  },
  'vela-eating': {
    title: 'The vela: eating',
    tasks: [
      [
        'You lost the last game, so you eat. Step up to the row, and see what you take.',
        'The eater takes only the nearest stone, with no chain. With nothing to eat, the eater loses.',
      ],
      [
        'Black has 6 stones, and may capture once it has 5. Eat so that Black can take nothing.',
        'The last bite is the dangerous one. From here on, the usual rules hold.',
      ],
    ],
  },
  'vela-giving': {
    title: 'The vela: giving',
    tasks: [
      [
        'You won, so you take nothing, and must leave a capture. Try a2 to a3 first, and then a step that does.',
        'You give a stone each turn, but you choose which, and so where the eater goes.',
      ],
      [
        'You have 6 stones, and may capture once you have 5. Give the right one, and win next turn.',
        'That is the giver’s art: the last gift is a trap.',
      ],
    ],
  },
  'two-one': {
    title: 'Two against one',
    tasks: [
      [
        'Black defends perfectly. Take its last stone, even if that costs you one.',
        'A forced capture can drag the last stone into your line.',
      ],
      [
        'Drive the stone towards an edge, and take away its safe steps.',
        'There is no passing, so a stone with no safe step is lost.',
      ],
    ],
  },
  'three-one': {
    title: 'Three against one',
    tasks: [
      [
        'You can spare a stone. Win, and do not let Black take two.',
        'A stone to spare can buy the point that you want Black on.',
      ],
      [
        'Two of your stones stand in a row, and Black is close. Win.',
        'When you are this far ahead, the danger is a row or a chain.',
      ],
    ],
  },
  'three-two': {
    title: 'Three against two',
    tasks: [
      [
        'Only one turn keeps the win. Find it, and finish the game.',
        'With one stone more, an even trade helps you, if it leaves a won ending.',
      ],
      [
        'Look for a trade that leaves two against one, and win.',
        'Before you trade, see where the stones that are left will stand.',
      ],
    ],
  },
  holding: {
    title: 'Holding a draw',
    tasks: [
      [
        'You are a stone down, but it is a draw. Keep it so for 3 turns.',
        'The defender needs one safe step on every turn, and no more.',
      ],
      [
        'Your stones are short of room. Hold the draw for 4 turns.',
        'Keep that up, and repetition or 50 turns each with no capture will draw the game: sahala.',
      ],
    ],
  },
};
