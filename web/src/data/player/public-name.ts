// The name on the server may change elsewhere: on another device, or by the host's hand.
import * as v from 'valibot';
import { Observable } from '../../base/observable';
import { askServer } from '../server/ask-server';
import { onReturn } from '../store/slots';
import { account, askAsPlayer, isPupil, retryUnknownKey } from './account';
import { changeIdentity, identity } from './identity';

const NAMED = v.object({ id: v.string(), name: v.string() });

/** The number, such as #12, that others see while the host withholds the name. */
export const shownAs = new Observable<string | undefined>(undefined);

export async function followPublicName(): Promise<void> {
  await retryUnknownKey();
  const asked = identity.value;
  if (!asked.account || asked.account.lost || asked.unsent !== undefined) return;
  const path = `players/${asked.account.id}`;
  // With the key, a pupil would be told the real name.
  const answer = await (asked.account.pupil
    ? askServer<{ name: string }>(`api/${path}`, NAMED)
    : askAsPlayer<{ name: string }>(path, undefined, NAMED));
  const now = identity.value;
  const isOutdated =
    now.name !== asked.name || now.unsent !== undefined || now.account?.id !== asked.account.id;
  if (answer.kind !== 'done' || isOutdated) return;
  const { name } = answer.value;
  const isWithheld = name !== now.name && /^#\d+$/.test(name);
  shownAs.set(isWithheld ? name : undefined);
  if (!isWithheld && name !== now.name) changeIdentity(() => ({ name }));
}

export function watchPublicName(): void {
  account.listen(() => {
    shownAs.set(undefined);
    if (isPupil()) void followPublicName();
  });
  onReturn(followPublicName);
  void followPublicName();
}
