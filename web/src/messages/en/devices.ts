import { MAX_DEVICES, RECOVERY_CODE_LETTERS, SHORT_CODE_DIGITS } from '../../terms';
import { date, plural } from './format';

export const devices = {
  title: 'Your devices',
  unnamed: 'A device',
  thisOne: 'This device',
  since: (iso: string) => `Since ${date(iso)}`,
  tryAgain: 'Try again',
  add: 'Add a device',
  addLead:
    'Scan this with your other device. Or type the code there, under You, Player, Join by a code.',
  worksFor: (minutes: number) =>
    `It works once, within ${minutes} ${plural(minutes, 'minute', 'minutes')}. Whoever uses it can play as you.`,
  ended: 'That code has run out.',
  newCode: 'New code',
  added: (device: string) => `${device} has joined.`,
  syncBoth: 'To have the same games and progress on both, turn on sync on each.',
  shutOut: 'Shut out',
  shutOutTitle: (device: string) => `Shut out ${device}?`,
  shutOutLead: 'It can then no longer play or sync as you. What it already holds stays on it.',
  endsRecovery:
    'Your recovery code was made on it, and will stop working too. Make a new one afterwards.',
  wasShutOut:
    'This device was shut out, or its player was deleted. Your games and progress are still here.',
  anew: 'Make a new player',
  already: 'Already a player?',
  alreadyLead: 'Use a code from your other device, or your recovery code.',
  join: 'Join by a code',
  joinLead: 'Type the code that your other device shows under Add a device, or your recovery code.',
  scannedLead: 'Go on only if this code came from a device of your own.',
  code: 'Code',
  joinIt: 'Join',
  joinAs: (name: string) => `Join as ${name}`,
  whose: (name: string, own: string) =>
    own
      ? `${own} plays on this device. Is ${name} the same person? Merging their games and progress cannot be undone.`
      : `Are the games and progress on this device ${name}’s? Merging loses nothing, but cannot be undone.`,
  merge: (name: string) => `Yes, merge into ${name}`,
  keepApart: (name: string) => `No, add ${name} separately`,
  leavesBehind: (own: string) =>
    `If you merge, this device leaves the player ${own}, whose rating and online games are not carried over.`,
  isHere: (name: string) => `${name} is already one of the players on this device.`,
  switchTo: (name: string) => `Switch to ${name}`,
  welcome: (name: string) => `Welcome, ${name}`,
  joined: 'This device now plays as you.',
  joinedSyncNext:
    'This device now plays as you. Turn on sync to fetch the games and progress that you have synced.',
  recovery: 'Recovery code',
  noRecovery: 'Without one, losing all your devices loses your player.',
  hasRecovery: 'You have one. It brings your player back if every device is gone.',
  makeRecovery: 'Make a recovery code',
  replaceRecovery: 'Replace the recovery code',
  replaceLead: 'The code that you have now will stop working.',
  mayBeReplaced: 'Your old code may have stopped working.',
  keepIt: 'Print it or write it down, as it is shown only now. Whoever has it can play as you.',
  recoversLittle:
    'It brings back your name and rating. For your games and progress too, turn on sync.',
  print: 'Print',
  saveFile: 'Save',
  keptIt: 'I have kept it',
  sheetTitle: (name: string) => `Fanorona: the recovery code of ${name}`,
  sheetSteps: (address: string) =>
    `Open ${address} and choose You, Player, Join by a code. Capitals and spaces do not matter. Keep this safe: whoever has the code can play as you.`,
  held: 'What this site holds',
  heldLead:
    'Your name, devices, ratings, online games, Hall of Fame entries, and all that you have synced.',
  download: 'Download it',
  downloading: 'Downloading…',
  delete: 'Delete my player',
  deleteTitle: (name: string) => `Delete ${name} from this site?`,
  deleteLead:
    'Your name leaves the site’s games and lists. Your ratings, Hall of Fame entries and synced copy are erased, and you resign any online game in play. Your published collections are erased too, and so is any class that you teach, with its pupils’ work.',
  deleteKeeps: 'Your opponents keep their results. Your devices keep their games and progress.',
  sure: 'I know that this cannot be undone',
  deleteIt: 'Delete',
  deleted:
    'Your player has been deleted from this site. Your games and progress are still on this device.',
  tooManyGuesses: (seconds: number) =>
    `Too many wrong codes have been tried. Try again in ${seconds} ${plural(seconds, 'second', 'seconds')}.`,
  faults: {
    malformed: `A code has ${SHORT_CODE_DIGITS} digits. A recovery code has ${RECOVERY_CODE_LETTERS} letters and digits.`,
    wrong_code:
      'That code is wrong, or no longer works. Check it, or make a new one on your other device.',
    full: `A player has at most ${MAX_DEVICES} devices. Shut one out first.`,
    address_limit: 'Too many devices have joined from your network. Try again in a minute.',
  },
};
