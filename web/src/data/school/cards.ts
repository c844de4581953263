// Coming to a computer with a card, and leaving it. A pupil is always an owner of their own, and their
// work is erased from a computer only once the server has all of it.
import { isRaised } from '../../base/notices';
import { enrolments, ownEnrolment } from '../documents/schoolwork';
import { hasGameUnderWay } from '../online/seating';
import { account, isPupil, type Joined } from '../player/account';
import { otherOwnerWith, owners, removeOwner, switchTo } from '../player/household';
import { changeIdentity } from '../player/identity';
import {
  isOwnerBlank,
  joinAsAnotherOwner,
  joinAsThisOwner,
  noteAskedForRoom,
} from '../player/joining';
import { to } from '../routes';
import { isAllSent, sendAll } from '../sync/schedule';
import { attend } from './attendance';

/** Why the server does not have all of a pupil's work. */
export type Obstacle = 'unreachable' | 'noRoom' | 'cardLost' | 'notStored';

async function handInEverything(): Promise<Obstacle | undefined> {
  const isReported = await attend();
  const state = await sendAll();
  if (account.value?.lost) return 'cardLost';
  if (state?.refused.length) return 'noRoom';
  // Sync reads a run from storage, and so does not know of one that storage has refused.
  if (isRaised('runNotKept')) return 'notStored';
  return isReported && isAllSent(state) ? undefined : 'unreachable';
}

/** The page reloads and asks for a card, unless this gives a reason why not. */
export async function leave(isStillWanted = () => true): Promise<Obstacle | undefined> {
  const obstacle = await handInEverything();
  if (!obstacle && isStillWanted()) await removeOwner();
  return obstacle;
}

/** Those who went away without leaving are made to leave, in turn, until one of them can. */
async function makeRoom(): Promise<'reloading' | 'tooMany' | 'notStored'> {
  const asked = noteAskedForRoom();
  if (isPupil() && !hasGameUnderWay() && !(await leave())) return 'reloading';
  const next = owners.value.find((owner) => owner.isPupil && !asked.includes(owner.id));
  if (!next) return 'tooMany';
  return switchTo(next.id, to('you', 'card')) ? 'reloading' : 'notStored';
}

/** Whether all that this owner holds is that pupil's, if it holds anything. */
async function isPlaceOf({ id }: Joined): Promise<boolean> {
  if (account.value) return account.value.id === id;
  return !otherOwnerWith(id) && (ownEnrolment()?.pupil.id === id || (await isOwnerBlank()));
}

/** For a pupil whose card was accepted. After a reload, the page is to call it again. */
export async function seatPupil(joined: Joined) {
  if (await isPlaceOf(joined)) {
    joinAsThisOwner(joined);
    return 'seated';
  }
  const obstacle = joinAsAnotherOwner(joined);
  return obstacle === 'tooMany' ? makeRoom() : (obstacle ?? 'reloading');
}

/** For someone who is no longer in the class. They keep all their games and progress. */
export function playOnAlone(): void {
  if (isPupil()) changeIdentity(() => ({ name: '', account: undefined }));
  enrolments.remove('');
}
