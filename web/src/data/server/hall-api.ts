import * as v from 'valibot';
import { isDay } from '../../base/day';
import { Observable } from '../../base/observable';
import type { Api } from '../../terms';
import { COUNT } from '../store/document';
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

const ENTRY = v.object({
  id: COUNT,
  rank: COUNT,
  streak: COUNT,
  name: v.string(),
  date: v.string(),
});
const WHOLE_ENTRY = v.object({ ...ENTRY.entries, record: v.string() });
const PAGE = v.object({ total: COUNT, entries: v.array(ENTRY) });

/** It is set whenever the Hall of Fame itself answers a question. */
export const hallAnswered = new Observable(0);

async function ask<Value>(path: string, shape: v.GenericSchema) {
  const answer = await askServer<Value>(HALL_ADDRESS + path, shape);
  if (answer.kind === 'done') hallAnswered.set(Date.now());
  return answer;
}

function fetchPage(list: List, offset: number, limit: number) {
  const kind = isDay(list) ? 'daily' : Number(list) ? 'season' : 'period';
  return ask<EntryPage>(`?${kind}=${list}&limit=${limit}&offset=${offset}`, PAGE);
}

/** The first `count` entries of a list. */
export async function fetchEntries(list: List, count: number): Promise<Answer<EntryPage>> {
  const entries: Entry[] = [];
  for (;;) {
    const limit = Math.min(count - entries.length, MAX_LIMIT);
    const answer = await fetchPage(list, entries.length, limit);
    if (answer.kind !== 'done') return answer;
    entries.push(...answer.value.entries);
    if (answer.value.entries.length < MAX_LIMIT || entries.length >= count)
      return { kind: 'done', value: { ...answer.value, entries } };
  }
}

export const fetchEntry = (id: string) =>
  ask<Entry & { record: string }>(`/${encodeURIComponent(id)}`, WHOLE_ENTRY);

/** The entry alone, without its games. */
export const fetchStanding = (id: number) => ask<Entry>(`/${id}?record=no`, ENTRY);

/** With a player's key, the entry takes that player's name. */
export async function postRun(name: string, record: string, key?: string): Promise<Answer<Entry>> {
  const asking = {
    body: key ? { record } : { name, record },
    token: key,
    patienceMs: SAVE_PATIENCE_MS,
  };
  const answer = await askServer<Entry>(`${HALL_ADDRESS}`, ENTRY, asking);
  return answer.kind === 'refused' && LOST_ROUTE.includes(answer.refusal.code)
    ? { kind: 'later', afterSeconds: 0 }
    : answer;
}
