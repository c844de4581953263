import { type HallRefusal, MAX_NAME_CHARACTERS } from '../../terms';

export const save = {
  label: 'Your name, for the Hall of Fame',
  lengthen: 'Lengthen your Hall of Fame entry',
  save: 'Save',
  faults: {
    empty: 'Type a name first.',
    tooLong: `A name is at most ${MAX_NAME_CHARACTERS} characters.`,
    steering: 'A name cannot hold control or text-direction characters.',
  },
  onDevice: (rank: number) => `Saved: number ${rank} on this device.`,
  notStored:
    'This device cannot keep the run: its storage is full or blocked. Download it before you leave.',
  seeHall: 'See the Hall of Fame',
};

export const hall = {
  loading: 'Loading…',
  refused: ({ message }: HallRefusal) => `The Hall of Fame says: ${message}.`,
  retry: 'Try again',
  season: (number: number) => `Season ${number}`,
};

export const sharing = {
  removed: 'It is no longer in the Hall of Fame. It stays on this device.',
  otherName: (name: string) => `The Hall of Fame lists it as ${name}.`,
  held: (name: string) => `It is listed as “${name}”, as the host has not approved its name.`,
  sending: 'Saved on this device. The Hall of Fame is checking it…',
  waiting:
    'Saved on this device. The Hall of Fame cannot take it just now, so it will be sent later.',
  shared: (rank: number) => `It entered the Hall of Fame at number ${rank}.`,
  sharedInPart: (rank: number, wins: number) =>
    `Its first ${wins} wins entered the Hall of Fame at number ${rank}. The whole run stays on this device.`,
  refused: ({ message }: HallRefusal) =>
    `The Hall of Fame refused it: ${message}. It stays on this device, and can be downloaded.`,
};
