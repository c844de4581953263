import type { Cause, Step } from '../../terms';
import { plural } from './format';
import { hall as early } from './hall';

export const hall = {
  ...early,
  lead: 'Every streak here has been replayed and checked. Open one to watch it.',
  listsLabel: 'Lists',
  dailyLead: 'Everyone plays the same starts, and they are new each day.',
  dailyRuns: 'Daily runs',
  noDailyRuns: 'No daily run has been saved for this date.',
  secret: 'These games can be watched once this day’s list has closed.',
  dayBefore: 'The day before',
  dayAfter: 'The day after',
  otherRuns: (count: number) => `${count} other ${plural(count, 'run', 'runs')}`,
  more: 'Show more',
  lists: {
    daily: 'Daily run',
    all: 'All time',
    week: 'This week',
    day: 'Today',
    device: 'This device',
  },
  own: 'Yours',
  unreachable: 'The Hall of Fame cannot be reached just now.',
  seeDevice: 'See this device’s streaks',
  range: (first: number, last: number, total: number) => `${first} to ${last} of ${total}`,
  deviceLead: 'The streaks saved on this device, each with its whole record.',
  emptySince: {
    week: 'No streak has been saved in the last 7 days.',
    day: 'No streak has been saved in the last 24 hours.',
  },
  empty: 'No streaks yet. Win a game, and save it from the result card.',
  wins: (streak: number) => plural(streak, 'win', 'wins'),
  downloadRun: (name: string, streak: number) => `Download ${name}’s streak of ${streak}`,
  editRun: (name: string, streak: number) => `Change ${name}’s streak of ${streak}`,
};

export const viewer = {
  back: 'Back',
  missing: 'There is no such run on this device.',
  unreadable: ({ message }: Cause) => `This run’s record cannot be read: ${message}.`,
  summary: (streak: number, cuts: number) =>
    `${streak} ${plural(streak, 'win', 'wins')} in a row. ${cuts === 0 ? 'No step was' : `${cuts} ${plural(cuts, 'step was', 'steps were')}`} cut short.`,
  games: 'Game',
  game: (game: number, games: number, cut: boolean) =>
    `Game ${game} of ${games}${cut ? ', cut' : ''}`,
  steps: 'Step',
  start: 'The start.',
  step: (step: number, steps: number, { side, from, to, taken }: Step) =>
    `Step ${step} of ${steps}: ${side === 'white' ? 'White' : 'Black'}, ${from} to ${to}${taken.length > 0 ? `, takes ${taken.length}` : ''}.`,
  cutHere: 'Cut short: the computer ran out of time.',
  play: 'Replay',
  pause: 'Pause',
  analyse: 'Analyse',
  results: {
    '1-0': 'White wins.',
    '0-1': 'Black wins.',
    '1/2-1/2': 'A draw.',
    '*': 'The game was not finished.',
  },
  previous: 'Previous step',
  next: 'Next step',
  last: 'To the end',
};
