export const family = {
  guest: 'Guest',
  name: 'Name',
  choose: 'Choose a name',
  chooseLead: 'Your games and progress on this device stay yours.',
  yourName: 'Your name',
  rename: 'Change name',
  renameLead: 'Your games and progress stay with you, whatever your name.',
  useName: 'Use this name',
  isPublic:
    'Anyone on this site can see this name, with its online games, rating and Hall of Fame entries. A nickname will do.',
  staysHere: 'The name stays on this device.',
  anewLead:
    'This site no longer knows this device as your player. Going on makes a new player, with a new rating. Your games and progress stay.',
  guestOnSite:
    'Choose a name to get a rating, and to play as yourself on any device. No e-mail or password is needed.',
  guestHere: 'Choose a name to tell your games from those of others on this device.',
  onSite: 'Others on this site see you by this name.',
  onlyHere: 'You are a player on this device only.',
  joinSite: 'Be a player on this site',
  unsent: 'The site has not heard of this name yet. It will be told as soon as it can be reached.',
  refused: (name: string) => `This site did not accept the name “${name}”. Choose another.`,
  withheld: (number: string) =>
    `Others see you as ${number}, as the host has not approved your name.`,
  namedByHost: 'The host gave you your name, and only the host can change it.',
  whoPlays: 'Who is playing',
  sharing: 'Sharing this device',
  sharingLead: 'Each has their own streak, progress and games.',
  add: 'Add a player',
  addIt: 'Add',
  addLead:
    'They start afresh, and your games and progress stay yours. To switch, tap You and then a name.',
  tooMany: (most: number) => `A device holds at most ${most} players. Remove one to add another.`,
  cannotSwitch:
    'The player cannot be changed while this device’s storage is full or blocked. Nothing has been lost.',
  remove: 'Remove me from this device',
  removeTitle: (name: string) => `Remove ${name} from this device?`,
  removeLead: 'This erases the player’s streak, progress and games here, and cannot be undone.',
  noOtherCopy: 'They are not synced from this device. Without an export, they will be lost.',
  allSynced: 'They are all synced, so the site keeps a copy.',
  notAllSynced: 'Some may not be synced yet. Without an export, those will be lost.',
  gamesGoOn: 'You have an online game under way, which you could lose by leaving.',
  staysOnSite:
    'The name and rating stay on the site. To come back, or to delete them later, you need another device or your recovery code.',
  exportFirst: 'Export everything first',
  removeIt: 'Remove',
};
