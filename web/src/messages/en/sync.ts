import { LANGUAGE, plural } from './format';

const changes = (count: number) => `${count} ${plural(count, 'change', 'changes')}`;

export const sync = {
  title: 'Sync',
  offer:
    'Have the same streak, games and progress on all your devices, and a copy if you lose one.',
  stores:
    'This site will store your games and notes, analysis boards, runs, lessons, puzzles and other progress, with their dates. Other players cannot see them. Whoever runs the site can.',
  merges: 'What this device holds is merged with what your other devices send.',
  ask: 'Turn on sync',
  turnOn: 'Agree and turn on sync',
  turnOff: 'Turn off',
  turnedOff:
    'Sync is off on this device. What it has sent stays on the site until you delete your player.',
  now: 'Sync now',
  syncing: 'Syncing…',
  upToDate: 'Up to date.',
  unsent: (count: number) => `${changes(count)} still to send.`,
  unreachable: 'The site cannot be reached. You can play on, and sync will try again.',
  refused: (cause: string) => `The site refused to sync: ${cause}.`,
  notSent: {
    quota: (count: number) =>
      `Your space on the site is full, so ${changes(count)} could not be sent. Nothing is lost on this device. Delete old games or boards to make room.`,
    site_full: (count: number) =>
      `The site has no room left, so ${changes(count)} could not be sent. Nothing is lost on this device.`,
    too_large: (count: number) =>
      `${changes(count)} ${plural(count, 'is', 'are')} too large to send. Nothing is lost on this device.`,
  },
  unreadable:
    'This version cannot read some of what your other devices sent. It stays on the site, for a newer version to read.',
  lastAt: (at: number) =>
    `Last synced at ${new Date(at).toLocaleTimeString(LANGUAGE, { timeStyle: 'short' })}`,
  size: (number: number, isMega: boolean) => `${number} ${isMega ? 'MiB' : 'KiB'}`,
  space: (used: string, quota: string) => `${used} of ${quota} used`,
  otherRun: (wins: number) =>
    `You have another streak under way, with ${wins} ${plural(wins, 'win', 'wins')}. If you switch to it, the one here is kept.`,
  takeUp: 'Switch to that streak',
  unknown:
    'The site no longer knows this device. It may have been restored from an old backup. All your games and progress are still here.',
  restore: 'Put me on the site again',
  restoreNote:
    'This makes a new player with your name. If another of your devices still works, join it by a code instead.',
  notRestored: 'The site did not take your player. Try again later.',
};
