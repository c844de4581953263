// This tab's search for an opponent. It lasts from screen to screen, and over a reload. The player only
// says what is wanted: one loop, with one request at a time, brings the server's seek into line with that.

import { Observable } from '../../base/observable';
import { tabChannel } from '../../base/tab-channel';
import type { Side } from '../../terms';
import { account, ownKeyIfAny } from '../player/account';
import { identity } from '../player/identity';
import { sendWaitingName } from '../player/naming';
import { type Fault, faultOf } from '../server/faults';
import { isMissing } from '../server/online-api';
import { ownKey } from '../store/owners';
import { keepSearch, takeKeptSearch } from './kept-search';
import { keepSeat, seatIn } from './seating';
import { cancelSeek, pauseSeek, pollSeek, postSeek, type Seek, type SeekTerms } from './seek-api';

const POLL_MS = 2000;
/** Someone who has not had the page in sight for so long would keep an opponent waiting. */
const AWAY_MS = 5 * 60_000;
/** The server pairs no seek that has been silent for longer, so there is then nothing to cancel. */
const LEASE_MS = 20_000;

export interface Waiting {
  stage: 'waiting';
  terms: SeekTerms;
  since: number;
  /** The other people, as the server last counted them. */
  here?: Seek['here'] | undefined;
  trouble?: 'offline' | 'tooOften' | 'barred' | undefined;
  /** The server has asked not to be asked before then. */
  notBefore?: number | undefined;
}

export interface Found {
  stage: 'found';
  game: string;
  side: Side;
  /** The player had stopped the search, but the pairing came first. */
  isLate: boolean;
}

export interface Ended {
  stage: 'ended';
  terms: SeekTerms;
  why: 'away' | 'elsewhere' | 'player' | Fault;
}

export const search = new Observable<Waiting | Found | Ended | undefined>(undefined);

/** It is asked for anew at each visit, so nobody meets a bot through an old choice. */
export const acceptsBots = new Observable(false);

/** The seek that the server holds, as far as this tab knows. */
let held: { id: string; terms: SeekTerms; bots: boolean; heardAt: number } | undefined;
let inSightAt = 0;
/** Another tab has taken the seek over, so an answer that is still on its way is not for this one. */
let hasYielded = false;
/** The page is going, and has paused its seek, which one more poll would undo. */
let isLeaving = false;
let isFollowing = false;
let wake = () => {};

/** A player has one seek, so the tab that searched last has it. */
const tabs = tabChannel(ownKey('fanorona.search'));

const waiting = () => (search.value?.stage === 'waiting' ? search.value : undefined);

function end(why: Ended['why']): void {
  const wish = waiting();
  if (wish) search.set({ stage: 'ended', terms: wish.terms, why });
}

function note(news: Pick<Waiting, 'here' | 'trouble' | 'notBefore'>): void {
  const wish = waiting();
  if (wish) search.set({ stage: 'waiting', terms: wish.terms, since: wish.since, ...news });
}

/** Gives whether the seek has been paired. */
function takePairing({ game, side }: Seek): boolean {
  if (!game || !side) return false;
  held = undefined;
  if (!seatIn(game)) keepSeat({ id: game, token: '', side });
  search.set({ stage: 'found', game, side, isLate: !waiting() });
  return true;
}

function noteDelay(code: unknown, seconds: number): void {
  const isLimit = code === 'too_many_seeks' || code === 'address_limit';
  const trouble = code === 'must_wait' ? 'barred' : isLimit ? 'tooOften' : 'offline';
  note({ trouble, notBefore: Date.now() + 1000 * seconds });
}

async function withdraw({ id, heardAt }: NonNullable<typeof held>): Promise<void> {
  const answer = await cancelSeek(id);
  if (answer.kind === 'done') takePairing(answer.value);
  if (answer.kind !== 'later' || Date.now() - heardAt > LEASE_MS) held = undefined;
}

async function pursue({ terms }: Waiting): Promise<void> {
  const bots = acceptsBots.value;
  const polled = held?.terms === terms && held.bots === bots ? held : undefined;
  const answer = await (polled ? pollSeek(polled.id) : postSeek(terms, bots));
  if (hasYielded) return;
  // A seek that is held must be polled, however busy the server is.
  if (answer.kind === 'later') return noteDelay(answer.code, polled ? 0 : answer.afterSeconds);
  if (answer.kind === 'done') {
    held = { id: answer.value.id, terms, bots, heardAt: Date.now() };
    if (!takePairing(answer.value)) note({ here: answer.value.here });
    return;
  }
  held = undefined;
  if (waiting()?.terms !== terms) return;
  if (!(polled && isMissing(answer)))
    end(account.value?.lost ? 'player' : (faultOf(answer) ?? 'other'));
  // After a silence the seek has lapsed, and is made again. Otherwise another device has replaced it,
  // and the two would take it from each other for ever.
  else if (Date.now() - polled.heardAt < LEASE_MS) end('elsewhere');
}

async function step(): Promise<void> {
  if (Date.now() - inSightAt > AWAY_MS) end('away');
  else if (!document.hidden) inSightAt = Date.now();
  const { unsent, refused } = identity.value;
  // A name that has yet to reach the server will bring a key.
  if (!ownKeyIfAny() && !unsent) end(refused ? 'invalid_name' : 'player');
  const wish = waiting();
  if (!wish) return held && withdraw(held);
  if (!ownKeyIfAny()) return note({ trouble: 'offline' });
  if (Date.now() >= (wish.notBefore ?? 0)) await pursue(wish);
}

async function follow(): Promise<void> {
  wake();
  if (isFollowing) return;
  isFollowing = true;
  while (waiting() || held) {
    const woken = new Promise<void>((resolve) => (wake = resolve));
    if (!isLeaving) await step();
    const timer = setTimeout(wake, POLL_MS);
    await woken;
    clearTimeout(timer);
  }
  isFollowing = false;
}

/** It replaces any search under way. The owner must have a name. */
export function startSearch(terms: SeekTerms, since = Date.now()): void {
  inSightAt = Date.now();
  hasYielded = false;
  tabs.postMessage('taken');
  search.set({ stage: 'waiting', terms, since });
  void sendWaitingName();
  void follow();
}

/** It also puts away the news that a search has ended, or has found someone. */
export function stopSearch(): void {
  search.set(undefined);
  wake();
}

function yieldToOtherTab(): void {
  if (!waiting()) return;
  hasYielded = true;
  held = undefined;
  stopSearch();
}

function leavePage(): void {
  isLeaving = true;
  const wish = waiting();
  if (held) void pauseSeek(held.id);
  if (wish) keepSearch({ terms: wish.terms, bots: acceptsBots.value, since: wish.since });
}

/** A page that comes back from the back/forward cache still has its search. */
function returnToPage(): void {
  isLeaving = false;
  takeKeptSearch();
  wake();
}

/** Call it once. It goes on with the search that a reload interrupted. */
export function watchSearch(): void {
  tabs.onmessage = yieldToOtherTab;
  for (const source of [account, acceptsBots]) source.listen(() => wake());
  addEventListener('online', () => wake());
  document.addEventListener('visibilitychange', () => document.hidden || wake());
  addEventListener('pagehide', leavePage);
  addEventListener('pageshow', ({ persisted }) => persisted && returnToPage());
  const kept = takeKeptSearch();
  if (!kept) return;
  acceptsBots.set(kept.bots);
  startSearch(kept.terms, kept.since);
}
