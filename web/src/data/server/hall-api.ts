import { isCount, isFields } from '../../base/checks';
import { isDay } from '../../base/day';
import { Observable } from '../../base/observable';
import type { Api } from '../../terms';
import { type Answer, askServer } from './ask-server';

/** Fanorona's own server names its routes in the page. A static web server's copy names none. */
export const HALL_ADDRESS = document.querySelector<HTMLMetaElement>('meta[name=hall]')?.content;

/** A long run may wait behind others, and take a minute to check. */
const SAVE_PATIENCE_MS = 300_000;

/** To a save, these mean that a proxy has lost the way to the Hall. */
const LOST_ROUTE = ['not_found', 'method_not_allowed'];

export const PERIODS = ['day', 'week', 'all'] as const;

/** A period or a season's number, of ordinary streaks, or else the date of daily runs. */
export type List = string;

/** The most that the server gives at once. */
const MAX_LIMIT = 1000;

export type Entry = Api['Entry'];
type EntryPage = Api['Hall'];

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

async function ask<Value>(
  path: string,
  isValid: (body: unknown) => boolean,
): Promise<Answer<Value>> {
  const answer = await askServer<Value>(HALL_ADDRESS + path, isValid);
  if (answer.kind === 'done') hallAnswered.set(Date.now());
  return answer;
}

function fetchPage(list: List, offset: number, limit: number): Promise<Answer<EntryPage>> {
  return ask(
    `?${isDay(list) ? 'daily' : Number(list) ? 'season' : 'period'}=${list}&limit=${limit}&offset=${offset}`,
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

export async function postRun(name: string, record: string): Promise<Answer<Entry>> {
  const body = { name, record };
  const answer = await askServer<Entry>(`${HALL_ADDRESS}`, isEntry, {
    body,
    patienceMs: SAVE_PATIENCE_MS,
  });
  return answer.kind === 'refused' && LOST_ROUTE.includes(answer.refusal.code)
    ? { kind: 'later', afterSeconds: 0 }
    : answer;
}
