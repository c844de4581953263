// The endgame tables that this device has solved, as the core writes them. They are a cache and no
// document: the core checks what it is given, and whatever fails here only means solving again.
import { withObjectStore } from '../base/object-store';
import type { RulesName } from '../terms';

/** The tables take 13 MB, and must never be what leaves a player's games without room. */
const ROOM_BYTES = 100e6;

/** Solving would be quicker than waiting longer for a database that does not answer. */
const PATIENCE_MS = 3000;

const withTables = <Answer>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => Answer) =>
  withObjectStore('fanorona-tables', 'tables', {}, mode, use).catch(() => undefined);

async function hasRoom(): Promise<boolean> {
  const estimate = await navigator.storage?.estimate?.().catch(() => undefined);
  return !estimate?.quota || estimate.quota - (estimate.usage ?? 0) >= ROOM_BYTES;
}

export async function keptTables(rules: RulesName): Promise<Uint8Array | undefined> {
  const request = await Promise.race([
    withTables('readonly', (store) => store.get(rules)),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  const kept: unknown = request?.result;
  // What is not even bytes is left to the core to refuse, like any other damage.
  return kept === undefined || kept instanceof Uint8Array ? kept : new Uint8Array();
}

export async function keepTables(rules: RulesName, image: Uint8Array): Promise<void> {
  if (await hasRoom()) await withTables('readwrite', (store) => store.put(image, rules));
}

export const dropTables = (rules: RulesName) =>
  withTables('readwrite', (store) => store.delete(rules));

/** They are not kept yet, and could be. */
export async function areWorthSolving(rules: RulesName): Promise<boolean> {
  const request = await withTables('readonly', (store) => store.count(rules));
  return request?.result === 0 && hasRoom();
}
