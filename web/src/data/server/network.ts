// A page at localhost asks its server where other devices reach it, and follows changes.
import * as v from 'valibot';
import { IS_AT_LOOPBACK, networkAddress } from '../../base/address';
import { clearNotice } from '../../base/notices';
import { Observable } from '../../base/observable';
import type { Api } from '../../terms';
import { localText, putLocal, watchLocal } from '../store/local';
import { askServer } from './ask-server';
import { HALL_ADDRESS } from './hall-api';

const LOOK_EVERY_MS = 5000;
const CHOICE_KEY = 'address';

type Site = Api['Site'];
export type NetworkAddress = NonNullable<Site['addresses']>[number];

const SITE = v.object({ addresses: v.nullable(v.array(v.object({ address: v.string() }))) });

export const askAboutSite = () => askServer<Site>('api/site', SITE);

/** The best comes first. It is null if the server listens on no network, and undefined until it says. */
export const networkAddresses = new Observable<NetworkAddress[] | null | undefined>(undefined);

function handOut(chosen = localText(CHOICE_KEY)): void {
  const all = networkAddresses.value?.map(({ address }) => address);
  const best = all?.find((address) => address === chosen) ?? all?.[0];
  if (best) clearNotice('localLink');
  if (best !== networkAddress.value) networkAddress.set(best);
}

/** Only the person in the room knows which of several networks the others are on. */
export function chooseNetworkAddress(address: string): void {
  putLocal(CHOICE_KEY, address);
  handOut(address);
}

async function look(): Promise<void> {
  if (document.hidden) return;
  const answer = await askAboutSite();
  if (answer.kind !== 'done') return;
  const { addresses } = answer.value;
  if (JSON.stringify(addresses) === JSON.stringify(networkAddresses.value)) return;
  networkAddresses.set(addresses);
  handOut();
}

export function watchNetwork(): void {
  if (HALL_ADDRESS === undefined || !IS_AT_LOOPBACK) return;
  void look();
  setInterval(() => networkAddresses.value === null || look(), LOOK_EVERY_MS);
  document.addEventListener('visibilitychange', look);
  watchLocal(CHOICE_KEY, () => handOut());
}
