// The link that `serve --classroom` prints makes this browser one of the teacher's devices.
import * as v from 'valibot';
import { account, type Joined, ownKeyIfAny } from '../../data/player/account';
import { deviceLabel } from '../../data/player/device-label';
import { giveUpKey } from '../../data/player/devices';
import { addOwner, otherOwnerWith, switchTo } from '../../data/player/household';
import { drawKey } from '../../data/player/identity';
import { isOwnerBlank, JOINED, joinAsThisOwner } from '../../data/player/joining';
import { hasUnstoredWork } from '../../data/player/other-tabs';
import { to } from '../../data/routes';
import { type Answer, askServer } from '../../data/server/ask-server';
import { asHostSecret, keepHostSecret } from '../../data/server/host-secret';
import { askAboutSite } from '../../data/server/network';
import { words } from '../../messages/study';
import { TEACHER_ID } from '../../terms';

export type LinkFault = keyof typeof words.teacherLink.faults;

/** Trying again brings the same key, so a lost answer makes no second device. */
let newKey = drawKey();

function secretIn(part: string): string {
  try {
    return asHostSecret(decodeURIComponent(part));
  } catch {
    return asHostSecret(part);
  }
}

function faultOf(answer: Exclude<Answer<unknown>, { kind: 'done' }>): LinkFault {
  if (answer.kind === 'refused') return 'stale';
  return answer.code === 'too_many_guesses' ? 'mustWait' : 'unreachable';
}

async function askToJoin(secret: string, ownKey?: string): Promise<Answer<Joined>> {
  const body = { key: ownKey ?? newKey, name: words.teacherLink.name, device: deviceLabel() };
  const answer = await askServer<Joined>('api/teacher', JOINED, { body, token: secret });
  const isKeyClosed = answer.kind === 'refused' && answer.refusal.code === 'shut_out';
  return ownKey && isKeyClosed ? askToJoin(secret) : answer;
}

/** The page reloads at the same link, as the teacher, and the earlier owner's work stays apart. */
function addTeacher(joined: Joined, link: string): LinkFault | undefined {
  const outcome = hasUnstoredWork() ? 'notStored' : addOwner(joined, link);
  if (outcome === 'added') return undefined;
  void giveUpKey(joined);
  newKey = drawKey();
  return outcome;
}

/** That owner has a key already, so an old or made-up link must be refused before the switch. */
async function switchToTeacher(owner: string, secret: string, link: string) {
  const answer = await askServer('api/host', v.unknown(), { token: secret });
  if (answer.kind !== 'done') return faultOf(answer);
  return !hasUnstoredWork() && switchTo(owner, link) ? undefined : 'notStored';
}

/** It leads to the teacher's classes, unless it gives a reason why not. */
export async function followTeacherLink(part: string): Promise<LinkFault | undefined> {
  const site = await askAboutSite();
  if (site.kind !== 'done') return 'unreachable';
  if (!site.value.teacher) return 'noClassroom';
  const secret = secretIn(part);
  const link = to('you', 'teach', part);
  const isTeacher = account.value?.id === TEACHER_ID;
  const other = isTeacher ? undefined : otherOwnerWith(TEACHER_ID);
  if (other) return switchToTeacher(other.id, secret, link);

  const answer = await askToJoin(secret, isTeacher ? ownKeyIfAny() : undefined);
  if (answer.kind !== 'done') return faultOf(answer);
  if (!isTeacher && !(await isOwnerBlank())) return addTeacher(answer.value, link);
  joinAsThisOwner(answer.value);
  newKey = drawKey();
  keepHostSecret(secret);
  // The Back button then does not bring the secret onto the projector.
  location.replace(to('you', 'class'));
  return undefined;
}
