import { plural } from './format';

const counted = (one: string, many: string) => (count: number) =>
  `${count} ${plural(count, one, many)}`;

/** By the name of a kind of document. */
const kinds: Record<string, (count: number) => string> = {
  game: counted('game', 'games'),
  board: counted('analysis board', 'analysis boards'),
  collection: counted('collection', 'collections'),
  chapter: counted('chapter', 'chapters'),
  'published-copy': counted('published collection', 'published collections'),
  'chapter-done': counted('chapter done', 'chapters done'),
  hall: counted('saved run', 'saved runs'),
  run: counted('run', 'runs'),
  'run-result': counted('game of a run', 'games of a run'),
  daily: counted('daily result', 'daily results'),
  lesson: counted('lesson', 'lessons'),
  puzzle: counted('puzzle', 'puzzles'),
  mistake: counted('mistake tried', 'mistakes tried'),
  card: counted('drill position', 'drill positions'),
  level: counted('level beaten', 'levels beaten'),
  day: counted('day played', 'days played'),
  rules: counted('kind of game played', 'kinds of game played'),
  seat: counted('online seat', 'online seats'),
  club: counted('club', 'clubs'),
  class: () => 'the work set for your class',
  'mistake-count': counted('game’s count of mistakes', 'games’ counts of mistakes'),
  profile: () => 'your name and best streak',
  choices: () => 'your choices for a new game',
};

export const transfer = {
  export: 'Export all',
  import: 'Import',
  kinds,
  broughtIn: (list: string) => `Brought in: ${list}.`,
  nothingNew: 'Nothing in it was new here.',
  runWaits:
    'It has a run other than yours. To go on with that one, import it again once you have pressed New.',
  notStored: 'Not all of it could be kept: storage is full or blocked.',
  leftOut: (count: number, first: string) => `${count} left out, such as ${first}.`,
  notImported: (cause: string) => `Nothing was imported: ${cause}.`,
  faults: {
    tooLarge: (mebibytes: number) => `an export is at most ${mebibytes} MiB`,
    foreign: 'this is not an export of a history. A single record opens on the analysis board',
    newer: 'this export is from a newer version',
    cutShort: 'this export is cut short or damaged. Export it again, or copy it once more',
    entry: (number: number, cause: string) => `entry ${number}: ${cause}`,
    progress: 'its record of your progress, which is damaged',
    unknown: 'it is from a newer version',
    incomplete: 'it is incomplete',
    unfinished: 'the game is not over',
  },
};
