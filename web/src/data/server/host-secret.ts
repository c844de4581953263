// The secret in a teacher's link also opens the host's page, in that tab and for that owner.
import { ownKey, withStorage } from '../store/owners';

const KEY = ownKey('fanorona.host-secret');

export const keptHostSecret = () => withStorage(() => sessionStorage.getItem(KEY)) ?? undefined;

export const keepHostSecret = (secret: string) =>
  withStorage(() => sessionStorage.setItem(KEY, secret));

/** A header can hold nothing else, and nor can the secret. */
export const asHostSecret = (typed: string) => typed.trim().replace(/[^ -~]/g, '?') || '?';
