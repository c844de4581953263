// The words of the course, of practice, and of the help after a loss.
import { stones } from './reasons';

export const course = {
  title: 'Your first five wins',
  openings: {
    'first-win': {
      title: 'The first win',
      idea: 'At streak 0 it grabs what it sees. Let it, and strike back.',
    },
    'second-win': {
      title: 'The second win',
      idea: 'At streak 1, give it stones until its own stand in rows.',
    },
    'third-win': {
      title: 'The third and fourth wins',
      idea: 'At streaks 2 and 3, trade evenly until it runs out of room.',
    },
    'fifth-win': {
      title: 'The fifth win, and on',
      idea: 'From streak 4, it walks into one long chain.',
    },
  },
  line: (line: number, lines: number) => `Line ${line} of ${lines}`,
  otherReply: 'This time it will choose another reply.',
  recall: 'You have learned this line. Play it from memory.',
  astray: 'That is not the turn of this line.',
  ahead: (white: number, black: number) =>
    `You lead by ${stones(white)} to ${black}, and can force the win.`,
  finish: 'Finish it',
};

export const practice = {
  title: (streak: number) => `Practice at ${streak}`,
  lead: 'Play the real streak opponent at any streak, with undo, hints and threats. It counts for nothing.',
  badStreak: (most: number) => `A streak is a whole number from 0 to ${most}.`,
  houseOnly: 'The streak opponent plays only under house rules.',
  taught: (turn: string) => `The course plays ${turn}.`,
  forReal: 'Play for a streak',
};

export const afterLoss = {
  turned: (move: number) => `The game turned at your move ${move}.`,
  replay: 'Replay from there',
  lesson: (title: string) => `Lesson: ${title}`,
  faults: {
    runOpen: (move: number) => `Your move ${move} left stones open to capture.`,
    tooFar: (move: number) => `At move ${move} your chain went too far.`,
    tooSoon: (move: number) => `At move ${move} your chain stopped too soon.`,
    missedCapture: (move: number) => `At move ${move} there was a bigger capture.`,
    forcedCapture: (move: number) => `Your move ${move} let you be forced into a costly capture.`,
    stepLimit: (move: number) => `Your move ${move} cost you the final count.`,
  },
  gentler: 'This opponent is hard. There is a gentler one.',
  play: (level: string) => `Play ${level}`,
};
