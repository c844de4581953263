import { MAX_NAME_CHARACTERS } from '../../terms/constants';
import type { Cause, HallRefusal, Step } from '../../terms/types';
import { plural } from './format';

export const save = {
  label: 'Your name, for the Hall of Fame',
  lengthen: 'Lengthen your Hall of Fame entry',
  save: 'Save',
  faults: {
    empty: 'Type a name first.',
    tooLong: `A name is at most ${MAX_NAME_CHARACTERS} characters.`,
    steering: 'A name cannot hold control or text-direction characters.',
  },
  onDevice: (rank: number) => `Saved: number ${rank} on this device.`,
  notStored:
    'This device cannot keep the run: its storage is full or blocked. Download it before you leave.',
  seeHall: 'See the Hall of Fame',
};

export const hall = {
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
  loading: 'Loading…',
  unreachable: 'The Hall of Fame cannot be reached just now.',
  refused: ({ message }: HallRefusal) => `The Hall of Fame says: ${message}.`,
  retry: 'Try again',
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
  season: (number: number) => `Season ${number}`,
};

export const sharing = {
  removed: 'It is no longer in the Hall of Fame. It stays on this device.',
  otherName: (name: string) => `The Hall of Fame lists it as ${name}.`,
  held: (name: string) => `It is listed as “${name}”, as the host has not approved its name.`,
  sending: 'Saved on this device. The Hall of Fame is checking it…',
  waiting:
    'Saved on this device. The Hall of Fame cannot take it just now, so it will be sent later.',
  shared: (rank: number) => `It entered the Hall of Fame at number ${rank}.`,
  sharedInPart: (rank: number, wins: number) =>
    `Its first ${wins} wins entered the Hall of Fame at number ${rank}. The whole run stays on this device.`,
  refused: ({ message }: HallRefusal) =>
    `The Hall of Fame refused it: ${message}. It stays on this device, and can be downloaded.`,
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
