// The English catalogue, which gives the others their shape. This part loads first.
import { date, LANGUAGE, percent } from './format';
import * as game from './game';
import * as hall from './hall';
import * as introduction from './introduction';

export const messages = {
  language: LANGUAGE,
  title: 'Fanorona',
  description:
    'Play Madagascar’s national board game against a computer that gets harder with every win.',
  loading: 'Setting out the stones…',
  outdated:
    'This browser is too old for the game. Please update it, or use another: Chrome 93, Firefox 98, Safari 15.4 or later.',
  scriptFailed: 'The game needs JavaScript, and has not loaded. Check your connection, and reload.',
  gameFailed:
    'The game could not be loaded. Check your connection, and that this browser allows WebAssembly. Your saved game is untouched.',
  studyUnreachable: 'This part is not on the device yet. It will open once there is a connection.',
  studyFailed: 'This part could not be loaded. Your games are untouched.',
  screens: {
    game: 'The streak game',
    intro: 'Introduction',
    warmup: 'Warm-up',
    guide: 'Guide',
    daily: 'Daily run',
    hall: 'Hall of Fame',
    watch: 'Watch a streak',
    learn: 'Learn',
    study: 'Study',
    you: 'You',
    practise: 'Practice',
    play: 'Play',
    analyse: 'Analysis board',
    edit: 'Edit position',
    review: 'Review',
    lessons: 'Lessons',
    puzzles: 'Puzzles',
    online: 'Play online',
    club: 'Club evening',
    link: 'Play by link',
    explore: 'Openings',
    run: 'Edit',
  },
  yourTurn: 'Your turn',
  chooseLanguage: 'Language',
  install: 'Install Fanorona on this device',
  new: 'New',
  play: 'Play',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  download: 'Download',
  reload: 'Reload',
  mute: 'Mute',
  unmute: 'Turn sound on',
  notices: {
    runNotKept:
      'This game cannot be kept: storage is full or blocked. It will not resume if you leave, so save or download any wins first.',
    notKept: 'Your latest changes cannot be kept: storage is full or blocked.',
    damaged: 'Some saved data was damaged, and has been set aside.',
    newer: 'Some saved data is from a newer version, and has been left alone.',
    playerNotKept: 'This device cannot keep your player: its storage is full or blocked.',
    nameRefused: 'This site did not accept your name. Choose another under You.',
    otherPlayer: 'Someone else is now playing on this device.',
    noWorker: 'The computer’s background worker failed to load. It plays the same without it.',
    noMaster: 'The master’s background worker failed. Reload to try again.',
    noLanguage: 'That language could not be loaded. It needs a connection the first time.',
    update: 'A new version is ready.',
  },
  date,
  percent,
  ...game,
  ...introduction,
  ...hall,
};
