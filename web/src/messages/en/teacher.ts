// A teacher's classes.
import { plural } from './format';

const pupils = (count: number) => `${count} ${plural(count, 'pupil', 'pupils')}`;

export const teacher = {
  teach: 'Teach a class',
  classes: 'Your classes',
  classesLead: 'Give each pupil a card, set work, and see who has done it.',
  needsServer: 'A class needs a server, and this copy of the page has none.',
  needsName: 'Choose a name first. Your classes will belong to that player.',
  onlyTeacher:
    'Only the teacher makes classes here. If that is you, open the teacher’s link that the terminal shows.',
  notKnown: 'This site no longer knows this device as your player. Join that player again.',
  noClasses: 'You have no class yet.',
  newClass: 'New class',
  className: 'The class’s name',
  makeClass: 'Make the class',
  manyClasses: (most: number) => `You can have at most ${most} classes. Delete one first.`,
  longName: (most: number) => `A name is at most ${most} characters.`,
  gone: 'This class has been deleted, or is not yours.',
  unreachable: 'The server is not answering. This page will catch up when it does.',
  headcount: (count: number, here: number) =>
    count === 0 ? 'No pupils yet' : `${pupils(count)} · ${here} here now`,
  parts: { work: 'Work', pupils: 'Pupils', print: 'Print' },
  rename: 'Rename',
  renameClass: 'Rename the class',
  deleteClass: 'Delete the class',
  deleteTitle: (name: string) => `Delete ${name}?`,
  deleteLead:
    'This erases its pupils, their work on the server and its tournaments. The cards stop working.',
  tickFirst: 'Tick the box first.',
  deleteIt: 'Delete',

  here: 'Here now',
  neverSeen: 'Has not signed in yet',
  lastSeen: (date: string) => `Last seen ${date}`,
  cardsLead: 'Each pupil signs in with a card. Tap a name to see that card, or to replace it.',
  noAddress:
    'Pupils cannot reach this computer now, so the cards have a code but no address or QR code. To have those too, print on the class’s Wi-Fi.',
  printCards: 'Print the cards',
  printUnused: (count: number) => `Print only the ${count} not yet used`,
  printCard: 'Print the card',
  cardElsewhere:
    'This card still works, but this browser does not have its code. To print it here, replace it.',
  cardsElsewhere: (count: number) =>
    `This browser does not have the ${plural(count, 'code', 'codes')} of ${pupils(count)}. A card prints only where it was made.`,
  replace: 'Replace the card',
  replaceMissing: 'Replace those cards',
  replaceTitle: (name: string) => `A new card for ${name}?`,
  replaceLead:
    'The old card stops working, and whoever used it is signed out. The pupil’s work stays.',
  replaceIt: 'Replace',
  remove: 'Remove',
  removeTitle: (name: string) => `Remove ${name} from the class?`,
  removeLead: 'This erases the pupil’s work on the server, and cannot be undone.',
  card: {
    scanOrOpen: 'Scan this, or open',
    openShown: 'Open the address that your teacher shows,',
    andType: 'and type your code:',
    notice:
      'Your teacher sees when you are here, how much of the set work you have done, and your kinds of mistake. Keep this card to yourself.',
  },

  grid: 'Who has done what',
  pupil: 'Pupil',
  done: 'Done',
  notBegun: 'Not begun',
  doneBy: (count: number, all: number) => `${count} of ${all} done`,
  noWork: 'No work is set yet. Each piece that you set gets a column here.',
  commonest: 'Commonest mistake',
  classMistake: 'The class’s commonest mistake',
  evidence: (times: number, count: number) =>
    `Made ${times === 1 ? 'once' : `${times} times`}, by ${pupils(count)}`,
  noMistakes: 'The class’s commonest mistake shows here once the pupils’ games are reviewed.',
  setLesson: 'Set its lesson',
  setPuzzles: (count: number) => `Set ${count} puzzles on it`,
  setOn: (date: string) => `Set on ${date}`,
  stillToDo: (count: number) => `${pupils(count)} ${plural(count, 'has', 'have')} not finished`,
  allDone: 'Everyone has finished.',
  withdrawWork: 'Withdraw this work',
  withdrawLead: 'It leaves the grid and the pupils’ lists. What they have learned stays theirs.',
  csv: {
    save: 'Download as CSV',
    /** What a spreadsheet in this language expects. */
    separator: ',',
    finished: 'Pieces finished',
    done: (title: string) => `Done: ${title}`,
    of: (title: string) => `Out of: ${title}`,
  },

  setWork: 'Set work',
  setIt: 'Set it',
  whatKind: 'What kind?',
  kinds: { path: 'Lessons', puzzles: 'Puzzles', animal: 'An animal', collection: 'A collection' },
  kindNotes: {
    path: 'Steps of the path. Those that a pupil has already done count.',
    puzzles: 'Only puzzles that are solved from now on count.',
    animal: 'A win counts if it had no hint or undo, even an earlier win.',
    collection:
      'This publishes the collection as it is now, at a link that anyone who has it can open.',
  },
  wholeStage: 'All of these',
  noSteps: 'Tick at least one step.',
  theme: 'Theme',
  howMany: 'How many?',
  whichCollection: 'Which collection?',
  noCollections: 'You have no collection with a chapter in it yet.',
  makeCollection: 'Make a collection in Study',
  muchWork: (most: number) => `A class has at most ${most} pieces of work. Withdraw one first.`,

  handIn: 'Hand in files',
  files: {
    lead: 'Choose the files that pupils saved at home. What they did there is added to the grid.',
    choose: 'Choose files',
    reading: 'Reading…',
    taken: (name: string, done: number, all: number) =>
      `Handed in for ${name}, with ${done} of ${all} finished.`,
    foreign: 'This is not a pupil’s saved work. That file’s name ends in .json.',
    refused: (cause: string) => `Not handed in: ${cause}.`,
    stranger: (name: string, className: string) =>
      `Not handed in: it belongs to ${name} of ${className}, who is not in this class.`,
    unsigned: 'This file does not say whose it is. Once it is counted, that cannot be undone.',
    whose: 'Whose is it?',
    countFor: (name: string) => `Count it for ${name}`,
  },

  startTournament: 'Start a tournament',
  openTournament: 'Open the last tournament',
  tournamentLead: 'Those who are here are ticked. Anyone who is not signed in gets a wooden board.',
  closesLast: 'This ends the last tournament, if it is still going on.',
  wholeClass: 'The whole class',
  needsTwo: 'Tick at least two pupils.',
  manyPlayers: (most: number) => `A tournament holds at most ${most} players.`,
  startWith: (count: number) => `Start with ${pupils(count)}`,
};

export const classList = {
  title: 'Add pupils',
  lead: 'Copy the class list from any spreadsheet or document, and paste it here. Or choose its file: .xlsx, .csv or .txt.',
  leadAgain: 'Type the new names, or give the whole list again. Nobody is added twice.',
  names: 'One pupil on each line',
  private: 'Only the names are kept, and they are never public.',
  chooseFile: 'Choose a file',
  read: 'Read the list',
  back: 'Back',
  goOn: 'Go on',
  faults: {
    tooLarge: (mebibytes: number) =>
      `This file holds more than ${mebibytes} MiB, or spans too many cells. Copy the names from it, and paste them here.`,
    tooLong: (most: number) =>
      `This list has more than ${most} lines. Paste only the names of this class.`,
    unreadable: 'The file could not be read. Choose it again.',
    notList:
      'Only undamaged .xlsx, .csv and .txt files are read, not .ods, .xls, Word or PDF. Open yours, copy the whole table, and paste it here.',
    noReader:
      'The part that reads Excel files could not be fetched. Try again, or paste the names.',
    openQuote: (line: number) =>
      `Line ${line} has a quotation mark (") out of place. Remove it, and try again.`,
    noNames: 'No names were found. Put one pupil on each line.',
  },
  whichSheet: 'Which sheet holds this class?',
  whichColumns: 'Which columns hold the names?',
  columnsLead: 'Tick those of the pupils’ names, and no others.',
  columnNumber: (number: number) => `Column ${number}`,
  column: (heading: string, samples: string) => `${heading}: ${samples}`,
  severalColumns: 'The ticked columns hold',
  joined: 'Parts of one name',
  apart: 'Different pupils',
  otherColumns: 'Choose other columns',
  check: 'Check the names',
  checkLead: 'Correct any name, and untick any line that is not a pupil.',
  tally: (added: number, known: number, leftOut: number) =>
    [`${added} to add`, known && `${known} already in the class`, leftOut && `${leftOut} left out`]
      .filter(Boolean)
      .join(' · '),
  absent: (names: string) => `Not on this list, but staying in the class: ${names}`,
  take: (name: string) => `Add ${name}`,
  nameOn: (line: number) => `Name on line ${line}`,
  atLine: (line: number, remark: string) => `Line ${line}: ${remark}`,
  remarks: {
    caption: 'This looks like a title or a total.',
    noName: 'No name was found in its place.',
    known: 'Already in the class. Tick it if this is another pupil.',
    namesake: 'Two pupils have this name. The later one gets a number, unless you change a name.',
    mayBeTitle: 'Is this a pupil, or a title?',
    mayBeSeveral: 'Is this one pupil? If not, go back and put each on a line.',
    unlikeOthers: 'This line is unlike the others. Is it a pupil?',
    oddSigns: 'This has signs that are unusual in a name.',
  },
  tooMany: (most: number) => `A class holds at most ${most} pupils.`,
  add: (count: number) => `Add ${pupils(count)}`,
};
