export const projector = {
  open: 'Show on the projector',
  hostPage: 'Look after names',
  title: 'Come and play',
  joinWifi: 'Join the same Wi-Fi as this computer.',
  mobileData: 'Turn off mobile data. No internet is needed.',
  scan: 'Scan the code, or type this in your browser:',
  signIn: 'Sign in with your card.',
  fullScreen: 'Full screen',
  otherAddress: 'If pupils cannot connect, try another network',
  kinds: {
    hotspot: 'Hotspot',
    wifi: 'Wi-Fi',
    cable: 'Cable',
    other: 'Other',
    virtual: 'VPN or virtual',
  },
  outOfReach:
    'Pupils probably cannot reach this address. Turn on this computer’s Wi-Fi hotspot, or join the school’s Wi-Fi.',
  looking: 'Asking the server for its address…',
  noNetwork:
    'This computer is on no network. Turn on its Wi-Fi hotspot, or join the school’s Wi-Fi. The address will then appear here.',
  notListening:
    'Pupils cannot join this copy of the game. To open it to a class, run: fanorona serve --classroom',
};

export const teacherLink = {
  title: 'The teacher’s page',
  /** The name of the teacher's player, until they change it. */
  name: 'Teacher',
  opening: 'Opening your classes…',
  faults: {
    stale:
      'This link is old or incomplete. Each start of the classroom gives a new one: open the link that its window shows now.',
    mustWait: 'Too many wrong links were tried from here. Wait a minute, and try again.',
    unreachable: 'The classroom does not answer. Check that its window is still open.',
    noClassroom: 'This server is not a classroom. Stop it, and run: fanorona serve --classroom',
    tooMany:
      'This browser has no room for another player. Remove one under You, Player, and open the link again.',
    notStored: 'This browser cannot keep your player: its storage is full or blocked.',
  },
};
