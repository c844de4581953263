export const family = {
  guest: 'Guest',
  name: 'Name',
  choose: 'Choose a name',
  chooseLead: 'You choose it once. Your games and progress on this device stay yours.',
  yourName: 'Your name',
  rename: 'Change name',
  renameLead: 'Your games and progress stay with you, whatever your name.',
  useName: 'Use this name',
  isPublic:
    'Anyone on this site can see this name, with its online games, rating and Hall of Fame entries. A nickname will do. No e-mail or password is needed.',
  staysHere: 'The name stays on this device.',
};
