import { isCount } from '../../base/checks';
import { raiseNotice } from '../../base/notices';
import { Kept } from './kept';
import { Slot } from './slot';

interface Profile {
  best: number;
  /** The last name that a streak was saved under. */
  name: string;
  muted: boolean;
  introduced: boolean;
  offeredInstall?: boolean;
  /** The game last chosen was a Malagasy one, so the page opens on free play. */
  prefersTradition?: boolean;
}

export const profile = new Kept<Profile>(
  new Slot(
    'profile',
    ({ best, name, muted, introduced }) =>
      isCount(best) &&
      typeof name === 'string' &&
      typeof muted === 'boolean' &&
      typeof introduced === 'boolean',
  ),
  { best: 0, name: '', muted: false, introduced: false },
);

export function updateProfile(change: Partial<Profile>): void {
  profile.update((old) => ({ ...old, ...change }));
}

export function noteStreak(streak: number): void {
  if (streak <= profile.value.best) return;
  if (!profile.update((old) => ({ ...old, best: Math.max(old.best, streak) })))
    raiseNotice('notKept');
}
