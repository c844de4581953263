import { isCount, isFields } from '../storage/checks';
import type { HallRefusal } from '../storage/device-hall';

/** Fanorona's own server names its routes in the page. A static host's copy names none. */
export const HALL_ADDRESS = document.querySelector<HTMLMetaElement>('meta[name=hall]')?.content;

const READ_PATIENCE_MS = 15_000;
/** A long run may wait behind others, and take a minute to check. */
const SAVE_PATIENCE_MS = 300_000;

export type Period = 'all' | 'week' | 'day';

export interface Entry {
  id: number;
  rank: number;
  name: string;
  streak: number;
  date: string;
}

interface EntryPage {
  entries: Entry[];
  total: number;
}

export type Answer<Value> =
  | { kind: 'done'; value: Value }
  | { kind: 'refused'; refusal: HallRefusal }
  | { kind: 'later'; afterSeconds: number };

function isEntry(value: unknown): value is Entry {
  return (
    isFields(value) &&
    [value.id, value.rank, value.streak].every(isCount) &&
    typeof value.name === 'string' &&
    typeof value.date === 'string'
  );
}

async function ask<Value>(
  path: string,
  isValid: (body: unknown) => boolean,
  options?: RequestInit,
): Promise<Answer<Value>> {
  try {
    const signal = AbortSignal.timeout(options ? SAVE_PATIENCE_MS : READ_PATIENCE_MS);
    const response = await fetch(HALL_ADDRESS + path, { ...options, signal });
    const { ok, status, headers } = response;
    const body: unknown = await response.json().catch(() => undefined);
    if (ok && isValid(body)) return { kind: 'done', value: body as Value };
    // A success that is not ours is a network's sign-in page. A 5xx may be a proxy with no server.
    if (ok || status === 408 || status === 429 || status >= 500)
      return { kind: 'later', afterSeconds: Number(headers.get('Retry-After')) || 0 };
    const { code, message = `HTTP ${status}` } =
      isFields(body) && isFields(body.error) ? body.error : {};
    return { kind: 'refused', refusal: { code: String(code), message: String(message) } };
  } catch {
    return { kind: 'later', afterSeconds: 0 };
  }
}

export function fetchEntries(
  period: Period,
  offset: number,
  limit: number,
): Promise<Answer<EntryPage>> {
  return ask(
    `?period=${period}&limit=${limit}&offset=${offset}`,
    (body) =>
      isFields(body) &&
      isCount(body.total) &&
      Array.isArray(body.entries) &&
      body.entries.every(isEntry),
  );
}

export function fetchEntry(id: string): Promise<Answer<Entry & { record: string }>> {
  return ask(
    `/${encodeURIComponent(id)}`,
    (body) => isFields(body) && typeof body.record === 'string' && isEntry(body),
  );
}

export function postRun(name: string, record: string): Promise<Answer<Entry>> {
  const headers = { 'Content-Type': 'application/json' };
  return ask('', isEntry, { method: 'POST', headers, body: JSON.stringify({ name, record }) });
}
