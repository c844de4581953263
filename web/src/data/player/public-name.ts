// The name on the server may change elsewhere: on another device, or by the host's hand.
import * as v from 'valibot';
import { Observable } from '../../base/observable';
import { onReturn } from '../store/slots';
import { account, askAsPlayer, retryUnknownKey } from './account';
import { changeIdentity, identity } from './identity';

const NAMED = v.object({ id: v.string(), name: v.string() });

/** The number, such as #12, that others see while the host withholds the name. */
export const shownAs = new Observable<string | undefined>(undefined);

export async function followPublicName(): Promise<void> {
  await retryUnknownKey();
  const asked = identity.value;
  if (!asked.account || asked.account.lost || asked.unsent !== undefined) return;
  const answer = await askAsPlayer<{ name: string }>(
    `players/${asked.account.id}`,
    undefined,
    NAMED,
  );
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
  account.listen(() => shownAs.set(undefined));
  onReturn(followPublicName);
  void followPublicName();
}
