import type { Side } from '../../terms';
import { sides } from './coach';
import { plural } from './format';

export const club = {
  lead: 'People join by a link, and are paired round by round, on phones or wooden boards.',
  needsServer: 'A club needs a server, and this copy of the page has none.',
  missing:
    'There is no such club or tournament here. The link may be cut short, or what it led to may be too old, or hidden by the host.',
  hidden:
    'The host may have hidden this club. If so, its clocks are stopped, and it will come back here as soon as it is shown.',
  name: 'The club’s name',
  create: 'Open the club',
  own: 'Your clubs',
  scan: 'Scan to join',
  join: 'Join',
  playToo: 'Play too',
  gathering: 'Not yet begun',
  finished: 'The evening is over',
  round: (round: number) => `Round ${round}`,
  roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  systems: {
    allPlayAll: 'All play all',
    swiss: 'Swiss',
  },
  here: (count: number) => `${count} ${plural(count, 'player', 'players')} here`,
  standings: 'Standings',
  player: 'Player',
  points: 'Points',
  tieBreak: 'Tie-break',
  gone: 'has left',
  record: 'Save the games',
  csv: 'Save the standings',
  board: (board: number) => `Board ${board}`,
  woodenBoard: 'wooden',
  rest: {
    allPlayAll: (name: string) => `${name} rests this round.`,
    swiss: (name: string) => `${name} rests, and gets a point.`,
  },
  ownRest: {
    allPlayAll: 'You rest this round.',
    swiss: 'You rest this round, and get a point.',
  },
  ownBoard: (board: number, side: Side, name: string) =>
    `You play ${sides[side]} against ${name}, on board ${board}.`,
  firstTurn: 'Play your first turn soon, or you forfeit.',
  nextRound: (name: string) => `You are in, as ${name}. Wait here for the next round.`,
  hasLeft: 'You have left, and will not be paired.',
  toGame: 'Go to your game',
  leave: 'Leave',
  comeBack: 'Come back',
  resigns: (name: string) => `This resigns ${name}’s game`,
  mayResign: (name: string) => `If ${name}’s game is online, this resigns it`,
  members: 'Players',
  remove: 'Remove',
  bringBack: 'Bring back',
  noDevice: 'Someone with no phone',
  add: 'Add',
  needsTwo: 'A round needs two players.',
  start: (round: number) => `Start round ${round}`,
  wooden: 'On wooden boards',
  stillPlaying: (count: number) =>
    `The round ends when ${count} more ${plural(count, 'result is', 'results are')} in.`,
  finish: 'End the evening',
  enterResult: 'Enter the result…',
  resultOf: (board: number) => `The result on board ${board}`,
  wins: (name: string) => `${name} wins`,
  inClass: {
    finished: 'The tournament is over',
    finish: 'End the tournament',
    hidden:
      'The host may have hidden this tournament. If so, its clocks are stopped, and it will come back here as soon as it is shown.',
  },
};
