import { MAX_NAME_CHARACTERS } from '../hall/name';
import { plural } from './format';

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
  deviceLead: 'The streaks saved on this device, each with its whole record.',
  empty: 'No streaks yet. Win a game, and save it from the result card.',
  wins: (streak: number) => plural(streak, 'win', 'wins'),
  downloadRun: (name: string, streak: number) => `Download ${name}’s streak of ${streak}`,
  removeRun: (name: string, streak: number) => `Remove ${name}’s streak of ${streak}`,
  removeTitle: (streak: number) => `Remove this streak of ${streak}?`,
  removeWarning: 'Its record will be deleted from this device.',
  remove: 'Remove',
};
