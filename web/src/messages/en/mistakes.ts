// One's own mistakes, as exercises and as weaknesses.
import { plural } from './format';

const inDays = (days: number) => (days === 1 ? 'tomorrow' : `in ${days} days`);

export const mistakes = {
  title: 'Your own mistakes',
  due: (count: number) => `${count} ${plural(count, 'turn', 'turns')} to put right`,
  task: (turn: string) => `Here you played ${turn}. Find something better.`,
  comesBack: (days: number) => `It comes back ${inDays(days)}.`,
  known: 'Yes! You know this one now.',
  seeGame: 'See the game',
  finish: 'Back to Learn',
  doneForToday: 'No more for today.',
  nextComesBack: (days: number) => `The next comes back ${inDays(days)}.`,
  knownOf: (known: number, tried: number) => `You know ${known} of the ${tried} you have tried.`,
  costsMost: 'What costs you most',
  evidence: (count: number, games: number) => `${count} mistakes in ${games} recent games`,
  lesson: 'Lesson',
  weaknesses: {
    openRuns: 'Leaving stones open to capture',
    longChains: 'Taking a chain too far',
    smallCaptures: 'Missing a bigger capture',
    exchanges: 'Coming out of exchanges worse',
    room: 'Losing the fight for safe steps',
    missedWins: 'Letting a win slip',
    allowedWins: 'Letting the other side win',
    count: 'Giving up the count at the step limit',
  },
};
