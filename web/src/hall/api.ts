import { type Fields, isCount, isFields } from '../storage/checks';
import type { HallRefusal } from '../storage/device-hall';
import { isDay } from '../ui/day';
import { Observable } from '../ui/observable';

/** Fanorona's own server names its routes in the page. A static host's copy names none. */
export const HALL_ADDRESS = document.querySelector<HTMLMetaElement>('meta[name=hall]')?.content;

const READ_PATIENCE_MS = 15_000;
/** A long run may wait behind others, and take a minute to check. */
const SAVE_PATIENCE_MS = 300_000;

export const PERIODS = ['day', 'week', 'all'] as const;

/** A period of ordinary streaks, or the date of daily runs. */
export type List = string;

/** The most that the server gives at once. */
const MAX_LIMIT = 1000;

export interface Entry {
  id: number;
  rank: number;
  name: string;
  streak: number;
  date: string;
  daily?: string;
}

interface EntryPage {
  entries: Entry[];
  total: number;
  /** When a date's list closes, and its games can be watched. */
  closes?: string;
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

/** It is set whenever the Hall of Fame itself answers a question. */
export const hallAnswered = new Observable(0);

/** These say nothing of what was asked: the server is busy, or a proxy has lost the way to it. */
const isPassing = (status: number, saves: boolean) =>
  status === 408 ||
  status === 429 ||
  status >= 500 ||
  (saves && (status === 404 || status === 405));

async function ask<Value>(
  path: string,
  isValid: (body: unknown) => boolean,
  options?: RequestInit,
): Promise<Answer<Value>> {
  const saves = options !== undefined;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), saves ? SAVE_PATIENCE_MS : READ_PATIENCE_MS);
  try {
    const response = await fetch(HALL_ADDRESS + path, { ...options, signal: patience.signal });
    const { ok, status, headers } = response;
    const body: unknown = await response.json().catch(() => undefined);
    if (ok && isValid(body)) {
      if (!saves) hallAnswered.set(Date.now());
      return { kind: 'done', value: body as Value };
    }
    // An answer that is not in our shape is a proxy's, or a network's sign-in page.
    const { code, message } = isFields(body) && isFields(body.error) ? body.error : ({} as Fields);
    if (typeof code !== 'string' || typeof message !== 'string' || isPassing(status, saves))
      return { kind: 'later', afterSeconds: Number(headers.get('Retry-After')) || 0 };
    return { kind: 'refused', refusal: { code, message } };
  } catch {
    return { kind: 'later', afterSeconds: 0 };
  } finally {
    clearTimeout(timer);
  }
}

function fetchPage(list: List, offset: number, limit: number): Promise<Answer<EntryPage>> {
  return ask(
    `?${isDay(list) ? 'daily' : 'period'}=${list}&limit=${limit}&offset=${offset}`,
    (body) =>
      isFields(body) &&
      isCount(body.total) &&
      Array.isArray(body.entries) &&
      body.entries.every(isEntry),
  );
}

/** The first `count` entries of a list. */
export async function fetchEntries(list: List, count: number): Promise<Answer<EntryPage>> {
  const entries: Entry[] = [];
  for (;;) {
    const answer = await fetchPage(
      list,
      entries.length,
      Math.min(count - entries.length, MAX_LIMIT),
    );
    if (answer.kind !== 'done') return answer;
    entries.push(...answer.value.entries);
    if (answer.value.entries.length < MAX_LIMIT || entries.length >= count)
      return { kind: 'done', value: { ...answer.value, entries } };
  }
}

export function fetchEntry(id: string): Promise<Answer<Entry & { record: string }>> {
  return ask(
    `/${encodeURIComponent(id)}`,
    (body) => isFields(body) && typeof body.record === 'string' && isEntry(body),
  );
}

/** The entry alone, without its games. */
export const fetchStanding = (id: number) => ask<Entry>(`/${id}?record=no`, isEntry);

export function postRun(name: string, record: string): Promise<Answer<Entry>> {
  const headers = { 'Content-Type': 'application/json' };
  return ask('', isEntry, { method: 'POST', headers, body: JSON.stringify({ name, record }) });
}
