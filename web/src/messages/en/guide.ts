import { guide as early } from './introduction';

export const guide = {
  ...early,
  play: 'Play this example',
  toIntroduction: 'Play the introduction',
  lead: 'Fanorona is the national board game of Madagascar. Its rules take two minutes. Seeing its lines takes longer, and is the whole art.',
  toLessons: 'Learn on the board',
  hardStart:
    'The start is hard for White. With good play on both sides, Black comes out of the opening about five stones ahead, so most newcomers lose their first games. But the computer does not play well, and its mistakes can be learned.',
  toCourse: 'Your first five wins',
  stonesAtLeft:
    'The board is turned to fill this screen, so your stones start at the left. The You tab has a setting for that.',
  stonesAtBottom:
    'Your stones start at the bottom. The You tab has a setting that turns the board to fill an upright screen.',
  levels: { streak: 'Streak', depth: 'Steps it sees', careless: 'Careless turns' },
  sections: {
    board: {
      title: 'The board',
      text: [
        'Each side has 22 stones (vato). You are White, and move first. A step moves one stone along a line to the empty point next to it.',
        'Strong points (lakabe), with the large hollows, lie on diagonals and have up to 8 directions. Weak points have at most 4.',
        'You win by taking every stone, or by leaving the computer no step.',
      ],
    },
    captures: {
      title: 'Approach and withdrawal',
      text: [
        'Step straight up to an enemy stone and you take it by approach (manindrona). Step straight away from one and you take it by withdrawal (misintona). Either way, the unbroken run of stones behind it goes too.',
        'If any of your stones can capture, you must capture. When one step could do both, you choose which. With nothing to take, you play a quiet step (paika).',
      ],
    },
    chains: {
      title: 'Chains, and when to stop',
      text: [
        'After a capture the same stone may go on, as long as every step captures. It may not use a direction twice in one turn, or return to a point where it has stood.',
        'You may stop after any step. Before each further one, see where your stone will stand and what it leaves open. When you can, finish on a strong point: it has 8 directions to escape or strike in, against 4.',
      ],
    },
    openings: {
      title: 'The three openings',
      text: [
        'Only the centre is empty, so there are 3 first moves. Each takes 2 stones and cannot go on. Whichever you choose, the biggest single step in reply takes 3.',
        'The opening is a fast trade. Coming out of it with your stones staggered matters more than the first move, or than the biggest haul.',
      ],
    },
    seeing: {
      title: 'Seeing runs and gaps',
      text: [
        'Stones side by side on a line are one target. Stones with gaps between them are lost one at a time.',
        'Watch the point at each end of your runs. A gap there is where an approach lands, or, once an enemy stone stands in it, where a withdrawal starts. A withdrawal only looks like a retreat.',
        'Every step makes one gap and fills another. Check the lines through both: the point you leave, and the point you enter.',
      ],
    },
    forcing: {
      title: 'Forcing a capture',
      text: [
        'The computer must capture too. Give up a stone, and you decide where its stone has to land.',
      ],
    },
    computer: {
      title: 'How the computer thinks',
      text: [
        'It looks a few steps ahead and counts stones, with a slight liking for strong points. Each step of a chain counts as one, so its own chains use up its lookahead: it is blindest just as a long one begins.',
        'It never ends a chain early. Leave a lone last stone for it to take, and it will follow the bait into your line.',
        'Now and then it plays a whole turn at random. From streak 4 it sees no further, and only this carelessness changes.',
      ],
    },
    streak: {
      title: 'The streak, and step 300',
      text: [
        'Your streak is your wins in a row. A draw (sahala) ends it as surely as a loss. There is no undo and no hint, and reloading the page only resumes the same game.',
        'A game stops at step 300, counting both sides and every step of a chain. The side with more stones wins. When you are ahead late, spread out and let step 300 come.',
      ],
    },
    controls: {
      title: 'Fingers and keys',
      text: [
        'Tap a stone and then a point, or drag it there. Hold a finger on that point, or the mouse over it, to see what the step would take.',
        'A small dot marks a point that only one stone can reach: one tap there plays the step. A tap while the other side’s turn is being shown finishes it.',
        'With a keyboard, Tab to the board, move with the arrow keys and press Enter. Escape cancels. Tab on to type a step instead, such as e2 e3.',
      ],
    },
  },
  captions: {
    start: 'The start. Only the centre point, e3, is empty.',
    approach: 'Approach takes 3. The stone past the gap is safe.',
    withdrawal: 'Withdrawal takes the 2 stones left behind.',
    choice: 'One step, two ways: approach takes 3, withdrawal takes 2.',
    chain: 'A chain of 3 steps, in three directions, takes 4.',
    stopEarly: 'Stopping on f4 is safe. Going on to e3 takes 1 more, and loses all 3.',
    leftOpening: 'From d2. Black has 5 capturing steps, and a chain of up to 6 stones.',
    straightOpening: 'From e2. Black has 2 capturing steps, and a chain of up to 4 stones.',
    rightOpening: 'From f2. Black has 5 capturing steps, and a chain of up to 6 stones.',
    row: 'In a row, one step takes all 4.',
    staggered: 'Staggered, the same step takes 1.',
    sacrifice: 'White leaves g1 to be taken. Black must, and then loses all 3.',
    bait: 'The stone on e5 is the bait. The computer takes it, lands on c3, and loses all 3.',
  },
};
