// The game as Madagascar plays it: Telo, matches, and the guide's part on them.
import { LEVELS, type Side } from '../../terms';
import { sides } from './coach';

export const telo = {
  place: (side: Side) => `${sides[side]} places a stone. Tap an empty point.`,
  step: (side: Side) => `${sides[side]} steps a stone, to make three in a line.`,
  placeHere: 'place here',
  level: (level: number) =>
    level === 1
      ? 'Sees its own line, but not yours.'
      : level < LEVELS
        ? `Looks ${level} turns ahead.`
        : 'Perfect. Only White can beat it, from the centre.',
};

export const match = {
  nameOf: (side: Side) => `${sides[side]}’s name`,
  player: (number: number) => `Player ${number}`,
  wins: (name: string) => `${name} wins`,
  handicap: 'Vela',
  eats: (eater?: Side) => (eater ? `${sides[eater]} eats` : 'No vela'),
  vela: (number: number) => `Vela ${number}`,
  owed: 'A vela scores nothing, and is played again until the eater wins one.',
  paid: (velas: number) => `The debt is paid, at vela ${velas}.`,
  fromHere: 'Play from here',
  isOver: 'The game is already over in that position.',
};

export const tradition = {
  title: 'The traditional game',
  lead: 'In Madagascar the game has three boards, named for their three, five and nine lines. Captures work as they do in the streak game.',
  sections: {
    telo: {
      title: 'Fanoron-Telo',
      text: [
        'Each side places three stones in turn, and then steps them along the lines. Nothing is captured. Three in a straight line wins, even while you are still placing.',
      ],
    },
    dimy: {
      title: 'Fanoron-Dimy',
      text: [
        'This is the full game on a board of 5 by 5, with 12 stones a side. It is shorter, and a good place to learn the captures.',
      ],
    },
    tsivy: {
      title: 'Fanoron-Tsivy',
      text: [
        'This is the traditional game. It differs from the streak game’s house rules in three ways. The middle row starts differently. A chain may use a direction again, though not twice running. And stones are never counted: you must take them all, or block them.',
        'So that every game ends, it is a draw here when a position stands a third time, or after 100 turns with no capture.',
      ],
    },
    openings: {
      title: 'The five openings',
      text: [
        'Each first turn has its own name. Havanana and kobaka fohy are proved to be draws. White cannot force a win with any of the five.',
      ],
    },
    vela: {
      title: 'The vela',
      text: [
        'After a defeat comes the vela, in which the loser is the eater and moves first. The eater takes one stone a turn, with no chain, and loses if there is none to take. The other side takes nothing, and must leave a capture if it can.',
        'When the other side is down to 5 stones, the usual rules return. Velas are played until the eater wins one. They add nothing to the score.',
      ],
    },
    history: {
      title: 'From the record',
      text: [
        'In 1886 the missionary W. Montgomery described the game in the Antananarivo Annual. He found a board in almost every house, and pebbles, potsherds or beans for stones. His account has the vela, in which the winner gives up 17 stones one by one.',
        'In 2008 Maarten Schadd and four colleagues at Maastricht published a proof by computer that perfect play is a draw. This program has proved it again.',
      ],
    },
  },
  wordsTitle: 'The game’s own words',
  glossary: {
    vato: 'a stone',
    'fotsy, mainty': 'white, black',
    lakabe: 'a strong point',
    manindrona: 'to take by approach',
    misintona: 'to take by withdrawal',
    paika: 'a step that takes nothing',
    riatra: 'the ordinary game',
    vela: 'the game after a defeat',
    sahala: 'a draw',
  },
};
