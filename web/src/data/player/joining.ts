// Joining a player by a code. The server gives this browser a key first, and only then does the
// person say which of the people here that player is, so that two people are never mixed.
import * as v from 'valibot';
import { clearNotice } from '../../base/notices';
import { profile } from '../documents/profile';
import { COLLECTIONS, documentsReady } from '../documents/registry';
import { route } from '../route';
import { to } from '../routes';
import { type Answer, askServer } from '../server/ask-server';
import { parseJson } from '../store/local';
import { OWNER, withTabStorage } from '../store/owners';
import { account, adoptAccount, type Joined } from './account';
import { deviceLabel } from './device-label';
import { giveUpKey } from './devices';
import { addOwner, otherOwnerWith, switchTo } from './household';
import { drawKey, identity, WORD } from './identity';
import { hasUnstoredWork } from './other-tabs';

/** It is the tab's and no owner's, so that it outlasts a reload and a change of owner. */
const STORED_AS = 'fanorona-joining';

export const JOINED = v.object({ id: WORD, name: v.string(), key: WORD, class: v.optional(WORD) });
const UNDER_WAY = v.object({
  key: WORD,
  joined: v.optional(JOINED),
  /** The owners who have been asked to make room for the joined player. */
  asked: v.optional(v.array(v.string())),
});

type UnderWay = v.InferOutput<typeof UNDER_WAY>;

const stored = parseJson(withTabStorage((storage) => storage.getItem(STORED_AS)) ?? undefined);
let underWay = v.is(UNDER_WAY, stored) ? stored : undefined;

function note(now: UnderWay | undefined): void {
  underWay = now;
  withTabStorage((storage) =>
    now ? storage.setItem(STORED_AS, JSON.stringify(now)) : storage.removeItem(STORED_AS),
  );
}

/** The player whose code was accepted, until they have a place here. */
export const awaitingPlace = () => underWay?.joined;

const formFor = (joined: Joined) => (joined.class ? 'card' : 'join');

/** Notes that this page's owner has been asked to make room, and gives all who have. */
export function noteAskedForRoom(): string[] {
  const asked = [...(underWay?.asked ?? []), OWNER];
  if (underWay) note({ ...underWay, asked });
  return asked;
}

/** Every try brings the same key, so a code whose answer was lost works again. */
async function askToJoin(code: string): Promise<Answer<Joined>> {
  const key = underWay?.key ?? drawKey();
  note({ key });
  const body = { code, key, device: deviceLabel() };
  const answer = await askServer<Joined>('api/devices', JOINED, { body });
  if (answer.kind === 'done') note({ key, joined: answer.value });
  return answer;
}

export async function sendCode(code: string): Promise<Answer<Joined>> {
  const answer = await askToJoin(code);
  if (answer.kind !== 'refused' || !['conflict', 'shut_out'].includes(answer.refusal.code))
    return answer;
  // An earlier try did join a player, unknown to this page.
  note(undefined);
  return askToJoin(code);
}

/** Each of the two forms hands the other's kind of code over, which abandons nothing. */
export function abandonJoining(): void {
  const joined = awaitingPlace();
  if (!joined || route.value[1] === formFor(joined)) return;
  note(undefined);
  void giveUpKey(joined);
}

/** Whether this owner has no name and has done nothing, so that no two people can be mixed. */
export async function isOwnerBlank(): Promise<boolean> {
  await documentsReady();
  const work = COLLECTIONS.filter(
    ({ kind }) => kind.owner === 'player' && kind.name !== profile.collection.kind.name,
  );
  return !identity.value.name && !profile.value.best && work.every((one) => !one.inUse().size);
}

/** All that this owner holds becomes the joined player's. */
export function joinAsThisOwner(joined: Joined): void {
  const old = account.value;
  const hasGoodKey = old && !old.lost;
  note(undefined);
  adoptAccount(joined);
  clearNotice('nameRefused');
  if (hasGoodKey && old.key !== joined.key) void giveUpKey(old);
}

/** The page reloads as the joined player, at the form that took the code, unless this gives a reason why not. */
export function joinAsAnotherOwner(joined: Joined): 'tooMany' | 'notStored' | undefined {
  if (hasUnstoredWork()) return 'notStored';
  const [known, address] = [otherOwnerWith(joined.id), to('you', formFor(joined))];
  // Their key may be lost, so they take the new one there.
  if (known) return switchTo(known.id, address) ? undefined : 'notStored';
  const outcome = addOwner(joined, address);
  return outcome === 'added' ? undefined : outcome;
}
