// The coach's words: threats, review, lessons and puzzles.
import type { Grade, Side, Theme, Threat } from '../../terms';
import { LANGUAGE } from './format';
import { pathLessons } from './path-lessons';
import { list, stones } from './reasons';

export { hints, reasons } from './reasons';

export const sides: Record<Side, string> = { white: 'White', black: 'Black' };

/** From a share in 1,000. */
export const chances = (share: number) =>
  (share / 1000).toLocaleString(LANGUAGE, { style: 'percent' });

export const threats = {
  show: 'Show threats',
  now: (count: number) =>
    count === 0 ? 'No stone is threatened.' : `${stones(count)} under threat.`,
  after: (count: number) =>
    count === 0
      ? 'After this, nothing can be taken.'
      : `This leaves ${stones(count)} under threat.`,
  each: ({ stones: taken, turn }: Threat) => `${turn} takes ${list(taken)}.`,
  play: 'Play it',
  back: 'Back',
};

export const exercise = {
  marking: 'Let’s see…',
  onward: 'Right. Keep going.',
  again: 'Try again',
  showAnswer: 'Show the answer',
  answerIs: (turn: string) => `Play ${turn}.`,
  good: 'Good, but not the best.',
  next: 'Next',
};

export const grades: Record<Grade, string> = {
  sound: 'Good',
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
};

export const review = {
  nothing: 'There is no game to review here. Finish one, or open one from your history.',
  progress: (done: number, turns: number) => `Reviewing turn ${done} of ${turns}…`,
  graph: 'White’s winning chances, turn by turn',
  accuracy: (percent: string) => `${percent} accuracy`,
  counts: { inaccuracy: 'Inaccuracies', mistake: 'Mistakes', blunder: 'Blunders' },
  turningPoint: 'Turning point',
  start: 'The start.',
  flawless: 'Neither side went wrong.',
  forced: 'The only turn there was.',
  standing: (side: Side, share: string) => `${sides[side]}’s chances are ${share}.`,
  drop: (side: Side, before: string, after: string) =>
    `${sides[side]}’s chances fall from ${before} to ${after}.`,
  exact: 'That is proved.',
  compare: (turn: string) => `${turn} was better. Step through the two lines to compare them.`,
  lines: { label: 'Line shown', line: 'Played', bestLine: 'Better' },
  previousFault: 'Previous mistake',
  nextFault: 'Next mistake',
  retry: {
    title: (number: number, count: number) => `Mistake ${number} of ${count}`,
    task: (side: Side, turn: string) => `${sides[side]} played ${turn}. Find something better.`,
    solved: 'Yes: that is about as good as the best.',
    skip: 'Skip',
    finish: 'Back to the review',
  },
};

export const lessons = {
  done: 'Done',
  nextLesson: 'Next lesson',
  refused: {
    mustCapture: 'Just so: it is refused. Now capture, with a ringed stone.',
    mustFeed: 'Just so: it is refused. Now step to where Black can eat a stone.',
  },
  /** For each of a lesson's two tasks: what to do, and what it has shown. */
  texts: {
    ...pathLessons,
    points: {
      title: 'Strong and weak points',
      tasks: [
        [
          'Your stone is on a weak point, with four lines. Step it to any point beside it.',
          'This is a strong point, a lakabe. Its diagonals give it eight directions.',
        ],
        [
          'Now step from this strong point straight to another strong point.',
          'A diagonal keeps you on strong points, with the most ways to strike or escape.',
        ],
      ],
    },
    approach: {
      title: 'Approach',
      tasks: [
        [
          'Step straight up to the black stones, to take them by approach: manindrona.',
          'The whole unbroken run goes. The stone past the gap is safe.',
        ],
        [
          'Runs lie along diagonals too. Take 3 stones with one step.',
          'Look along every line for a run with an empty point before it.',
        ],
      ],
    },
    withdrawal: {
      title: 'Withdrawal',
      tasks: [
        [
          'Step straight away from the black stones, to take them by withdrawal: misintona.',
          'It looks like a retreat, and takes the run that you were touching.',
        ],
        [
          'Find the withdrawal that takes 3.',
          'A stone that touches a run, with room behind it, is already a threat.',
        ],
      ],
    },
    choosing: {
      title: 'Approach or withdrawal?',
      tasks: [
        [
          'This step can capture both ways, and you must choose one. Take 3.',
          'Here the run ahead was the longer.',
        ],
        ['Count before you choose. Take 4.', 'The run behind you is the easier one to overlook.'],
      ],
    },
    compulsory: {
      title: 'You must capture',
      tasks: [
        [
          'Try a quiet step, a paika: it is refused while any stone can capture. Then capture.',
          'A quiet step is allowed only when there is nothing to take.',
        ],
        [
          'You must capture, but you choose how. Capture so that Black can take nothing back.',
          'Before each capture, look at where your stone will stand.',
        ],
      ],
    },
    chains: {
      title: 'Chains and their limits',
      tasks: [
        [
          'After a capture, the same stone may capture again. Take 4 in one turn.',
          'That is a chain: every step captured, each in a new direction.',
        ],
        [
          'A chain may not use a direction twice, or return to a point. Take all 5.',
          'Order matters. In the traditional game, only the last direction is closed.',
        ],
      ],
    },
    stopping: {
      title: 'Stopping early',
      tasks: [
        [
          'You may end a chain after any step. Capture, and leave Black nothing to take.',
          'One stone more would have cost you all three.',
        ],
        [
          'Find the one safe place for this chain to end.',
          'Too soon is as bad as too far. Check each point before you leave it.',
        ],
      ],
    },
    rows: {
      title: 'Breaking up rows',
      tasks: [
        [
          'Black threatens to withdraw and take your whole row. Step so as to lose 1 at most.',
          'A gap ends a run. Stones with gaps between them are lost one at a time.',
        ],
        [
          'Find the threat first. Then step so as to lose 1 at most.',
          'Break a row close to the stone that threatens it.',
        ],
      ],
    },
    sacrifice: {
      title: 'A sacrifice',
      tasks: [
        [
          'Black must capture too. Offer a stone, and win on your next turn.',
          'By giving a stone, you chose where Black’s had to land.',
        ],
        [
          'Black is about to take g1. Let it, and be ready. Win on your next turn.',
          'One stone given, and three taken.',
        ],
      ],
    },
    bait: {
      title: 'Baiting the computer',
      tasks: [
        [
          'The streak opponent never ends a chain early. Lure it too far, and win next turn.',
          'It could have stopped in safety, but it always takes the last stone offered.',
        ],
        [
          'Lay a trail of two stones that ends in your line. Win on your next turn.',
          'This works at any streak. The master, in free play, will not bite.',
        ],
      ],
    },
    lead: {
      title: 'Holding a lead',
      tasks: [
        [
          'It is step 298. At step 300, more stones wins. Stay ahead.',
          'Black had one step left, and nothing to take with it. You win by 3 stones to 2.',
        ],
        [
          'Four steps are left, and you lead by one. Keep every stone safe until step 300.',
          'When you are ahead late, you need no capture: only safe steps.',
        ],
      ],
    },
    finishing: {
      title: 'Finishing a won game',
      tasks: [
        [
          'A lone stone has to move. Step so that each of its steps can be taken, and win next turn.',
          'You need not chase the last stone. Take away its safe steps, and it comes to you.',
        ],
        [
          'You are well ahead, and can spare a stone. Offer one, and win on your next turn.',
          'When you lead, a stone given to force the last ones into your line is cheap.',
        ],
      ],
    },
  },
};

export const themes: Record<Theme, { name: string; note: string }> = {
  approach: { name: 'Approach', note: 'Begin by stepping up to a run.' },
  withdrawal: { name: 'Withdrawal', note: 'Begin by stepping away from a run.' },
  longChain: { name: 'Long chain', note: 'Four steps or more.' },
  stopEarly: { name: 'Stop early', note: 'The chain could go on, and should not.' },
  sacrifice: { name: 'Sacrifice', note: 'Give stones, to win more.' },
  quietMove: { name: 'Quiet move', note: 'A paika that wins stones later.' },
  trap: { name: 'Trap', note: 'The biggest capture is the wrong one.' },
  endgame: { name: 'Endgame', note: 'Seven stones or fewer.' },
};

export const puzzles = {
  daily: 'Daily puzzle',
  dailyNote: {
    untried: 'The same for everyone today.',
    solved: 'Done for today.',
    missed: 'Not solved yet.',
  },
  rated: 'At your rating',
  yourRating: (rating: number) => `Your rating is ${rating}`,
  tried: (done: number, count: number) => `${done} of ${count} tried`,
  missed: 'Missed puzzles',
  missedNote: (count: number) => `${count} to try again`,
  anyRules: 'Both',
  themesAndRules: 'Themes and rules',
  unknown: 'There is no such puzzle.',
  task: 'White to play. Find the best turn.',
  returning: 'You missed this one before. Find the best turn.',
  solved: 'Solved!',
  solvedBefore: 'You have solved this one.',
  finished: 'That is the answer. This one will come back later.',
  rating: (rating: number) => `Rating ${rating}`,
  difficulty: (rating: number) => `Estimated difficulty ${rating}`,
};
