// The secret in a teacher's link also opens the host's page, in that tab and for that owner.
import { ownKey, withTabStorage } from '../store/owners';

const KEY = ownKey('fanorona.host-secret');

export const keptHostSecret = () => withTabStorage((storage) => storage.getItem(KEY)) ?? undefined;

export const keepHostSecret = (secret: string) =>
  withTabStorage((storage) => storage.setItem(KEY, secret));

/** A header can hold nothing else, and nor can the secret. */
export const asHostSecret = (typed: string) => typed.trim().replace(/[^ -~]/g, '?') || '?';
