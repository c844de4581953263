// Collections, and drawing on the board.
import type { Side } from '../../terms';
import { sides } from './coach';
import { plural } from './format';

const chapters = (count: number) => `${count} ${plural(count, 'chapter', 'chapters')}`;

export const drawing = {
  draw: 'Draw',
  how: 'Drag for an arrow, or tap a point twice to mark it. The same again rubs it out.',
  from: (point: string) => `Now tap where the arrow ends, or ${point} again to mark it.`,
  pens: {
    G: 'Green: line and ring',
    R: 'Red: dashes and cross',
    B: 'Blue: dots and square',
    Y: 'Yellow: two heads and triangle',
  },
  arrows: { G: 'Green arrow', R: 'Red arrow', B: 'Blue arrow', Y: 'Yellow arrow' },
  figures: { G: 'Green ring', R: 'Red cross', B: 'Blue square', Y: 'Yellow triangle' },
  arrow: (name: string, from: string, to: string) => `${name} from ${from} to ${to}.`,
  figure: (name: string, point: string) => `${name} on ${point}.`,
  clear: 'Rub all out',
  done: 'Done',
};

export const collection = {
  shelf: 'Your collections and boards',
  invitation: 'Put games, positions and exercises in order, to keep or to pass on.',
  fresh: 'New collection',
  title: 'Title',
  titled: (title: string) => title || 'Untitled collection',
  make: 'Make it',
  rename: 'Rename',
  save: 'Save',
  chapters,
  by: (author: string) => `By ${author}`,
  isPublished: 'Published',
  solved: (done: number, of: number) => `${done} of ${of} solved`,
  read: (done: number, of: number) => `${done} of ${of} read`,
  empty: 'It has no chapters yet. A chapter is a game or a position, with your notes.',
  begin: 'Begin',
  goOn: 'Go on',
  saveFile: 'Save as a file',
  copy: 'Make my own copy',
  remove: 'Delete collection',
  removeTitle: (title: string) => `Delete “${title}”?`,
  removeLead: (count: number) => `It has ${chapters(count)}. This cannot be undone.`,
  removeLink: 'Its link will stop working.',
  linkStays: 'This device was shut out, so it cannot withdraw the link.',
  removeIt: 'Delete',
  forget: 'Remove from Study',
  notHere: 'That collection is not on this device.',
  gone: 'There is no collection at this link. It may have been withdrawn.',
  needsServer: 'This copy of the game has no server to fetch it from. Ask for its file instead.',
  fetching: 'Fetching the collection…',
  again: 'Try again',
  keptCopy: 'The server did not answer, so this is the copy that you had.',
  broughtCopy: 'This site has nothing at its link, so this is the copy that you brought.',
  notWritten: (cause: string) => `No file was made: ${cause}.`,
};

export const chapter = {
  numbered: (number: number) => `Chapter ${number}`,
  place: (number: number, of: number) => `${number} of ${of}`,
  turns: (count: number) => `${count} ${plural(count, 'turn', 'turns')}`,
  exercise: (side: Side) => `Exercise for ${sides[side]}`,
  isSolved: 'Solved',
  isRead: 'Read',
  contents: 'All chapters',
  next: 'Next chapter',
  previous: 'Previous chapter',
  readOn: 'Step through the turns with the arrows.',
  ends: 'The chapter ends here.',
  variationEnds: 'This variation ends here.',
  options: (name: string) => `Change: ${name}`,
  name: 'Name of the chapter',
  solver: 'An exercise for',
  nobody: 'Nobody',
  solverNote: 'The answer is the main line. A variation marked ! or !! is right too.',
  noAnswer: (side: Side) =>
    `Play ${sides[side]}’s answer on the board. Until then it is only read.`,
  side: 'Seen from the side of',
  earlier: 'Move up',
  later: 'Move down',
  edit: 'Edit on the board',
  remove: 'Delete chapter',
  endHere: 'End chapter here',
  task: (side: Side) => `Find ${sides[side]}’s turn.`,
  astray: 'That is not the answer.',
  praise: 'Solved.',
  copied: (minutes: number) =>
    `That is the answer. To make it count, come back in ${minutes} minutes and find it yourself.`,
  notes: 'Read the notes',
  solve: 'Solve it',
};

export const adding = {
  chapter: 'Add a chapter',
  toCollection: 'Add to a collection',
  which: 'Collection',
  newTitle: 'Title of the new collection',
  part: 'What to add',
  parts: { whole: 'Everything', onward: 'From here on', position: 'This position' },
  add: 'Add',
  kept: 'Or choose one of your boards and games',
  more: 'Show more',
  full: (most: number) => `A collection has at most ${most} chapters.`,
  tooMany: (count: number, room: number) =>
    `it holds ${count} games, and the collection has room for ${room}`,
  openAll: (count: number) => `Open all ${count} as a collection`,
};

export const versions = {
  title: 'Another version',
  lead: (title: string, own: number, brought: number) =>
    `You already have “${title}”, with ${chapters(own)}. This file is a different version, with ${chapters(brought)}.`,
  cost: 'Replacing it keeps what you have solved. Any changes that you made to it are lost.',
  both: 'Keep both',
  replace: 'Replace mine',
};

export const publishing = {
  publish: 'Publish',
  link: 'Its link',
  title: 'Publish at a link',
  lead: 'Anyone who has the link can read it, with your player’s name. It is on no list, and you can update or withdraw it.',
  names: (list: string) => `Its games also show these names: ${list}.`,
  noNames:
    'The players’ names are left out, as they may be pupils’. Check that your titles and comments name no pupil.',
  asking: 'Checking the link…',
  states: {
    current: 'The link shows the collection as it is now.',
    different: 'The link shows another version than the one here.',
    down: 'The link shows nothing now. It was withdrawn on another device, or the host has hidden it.',
    unknown: 'The server did not say what the link shows now.',
  },
  update: 'Update the link',
  withdraw: 'Withdraw',
  withdrawLead:
    'The link will stop working for good. Files and copies that people made stay theirs.',
  setAsWork: (classes: string) =>
    `It is set as work for ${classes}. Those pupils will no longer be able to open it.`,
  withdrawn: 'Withdrawn. The link no longer works.',
  tooLarge: (kibibytes: number) =>
    `It is too long to publish: the most is ${kibibytes} KiB. Divide it, or pass on its file.`,
  faults: {
    hidden: 'The host has hidden this collection, so it cannot be updated.',
    refused_word: 'It has a word that this site does not accept.',
    full: 'There is no room to publish it. Withdraw another collection first.',
    invalid_record: 'Its record could not be read.',
  },
};
