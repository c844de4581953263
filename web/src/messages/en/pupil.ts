import { plural } from './format';

export const pupil = {
  cardTitle: 'Sign in with your card',
  code: 'Code on your card',
  signIn: 'Sign in',
  noCard: 'Play without a card',
  back: 'Back to my class',
  seating: (name: string) => `Welcome, ${name}. One moment…`,
  cardFaults: {
    malformed: 'A card’s code has ten letters and digits. Check that you have typed them all.',
    wrong_code:
      'No card has that code. Check each letter. If your card was replaced, use the new one.',
    full: 'Your card is in use on too many devices. Ask your teacher for a new one.',
  },
  full: (most: number) =>
    `This device holds ${most} players, and none can safely be taken off it. Use another, or ask your teacher.`,
  seesTitle: 'What your teacher sees',
  notice: [
    'Your teacher sees when you are here, how much of the set work you have done, which kinds of mistake you make, and your games in the class’s tournaments.',
    'Only your class sees your name. Your name, games and progress are kept on the computer that runs this site, where whoever runs it can read them.',
    'Your teacher can change your name, take you out of the class, and make a new card that signs in as you, and so see all your work.',
    'On a shared device, choose Leave when you have finished. Otherwise the next person can play as you.',
  ],
  alias: (name: string) =>
    `Only your class sees this name. Everyone else on this site sees “${name}”.`,
  otherCard: 'Sign in with another card',
  yourWork: 'Your work',
  noWork: 'Your teacher has set no work yet.',
  left: (count: number) => (count === 0 ? 'Nothing left to do' : `${count} left to do`),
  work: {
    steps: (first: string, more: number) =>
      more === 0 ? first : `${first}, and ${more} more ${plural(more, 'step', 'steps')}`,
    puzzles: (count: number, theme: string) =>
      `${theme}: ${count} ${plural(count, 'puzzle', 'puzzles')}`,
    animal: (name: string) => `Beat the ${name}`,
    unknown: 'Work for a newer version',
    unhelped: 'Win with no hint and no undo.',
    soFar: (done: number, of: number) => `${done} of ${of} done`,
    notBegun: 'Not begun',
    done: 'Done',
  },
  pieceDone: 'That work is done.',
  nextPiece: 'Next',
  allDone: 'All done!',
  handedIn: 'Your teacher has all that you have done.',
  unreachable: 'The class cannot be reached. Work on: it is handed in as soon as it can be.',
  tournament: 'Tournament',
  tournamentNote: 'Who plays whom, and the standings.',
  withdraw: 'Stop playing in the tournament',
  toTournament: 'Back to the tournament',
  lost: {
    shutOut:
      'Your card no longer works. Your teacher may have replaced it, or taken you out of the class. Your work is still on this device.',
    unknown:
      'This site no longer knows your card. Ask your teacher. Your work is still on this device.',
  },
  newCard: 'Sign in with a new card',
  playOn: 'Play on without the class',
  playOnLead:
    'Your games and progress stay here. The set work goes, and what you have not handed in will not reach your teacher.',
  leave: 'Leave',
  leaveTitle: (name: string) => `Leave this device, ${name}?`,
  leaveLead: 'Your work is sent first, and then erased from here. Your card brings it back.',
  sending: 'Sending your work…',
  obstacles: {
    unreachable: 'Not all of your work has been sent, as the class cannot be reached.',
    noRoom: 'The site has no room for some of your work. Tell your teacher.',
    cardLost: 'Your card no longer works, so your latest work may not have been sent.',
    notStored: 'This device’s storage is full, so your streak could not be sent.',
  },
  nothingErased: 'Nothing has been erased.',
  eraseAnyway: 'I have the file: erase it here',
  save: 'Save my work',
  homeTitle: 'Work at home',
  homeLead:
    'Save your work, and take it home with the game’s file. Open the game there, and choose You, History, Import.',
  bringIn: 'Bring in work from home',
  handInTitle: 'Hand in your work',
  handInLead:
    'Save your work, and take the file to school. Bring it in there with your card, or give it to your teacher.',
  bringNew: 'Bring in new work',
  othersFile: (name: string) => `this is the work of another pupil, ${name}`,
  needsOwnPlayer: (name: string) =>
    `someone’s progress is here already, and would be mixed with ${name}’s. Choose You, Player, Add a player, and import the file there`,
  pupilsFile: (name: string) =>
    `this is the work of a pupil, ${name}. Hand it in on the class’s page`,
  nobodysFile:
    'this file does not say whose work it is. If it is yours, import it under You, History',
  imported: 'The work set for your class is under Learn.',
};
