// When this tab syncs. A change only sets a timer, so no tap waits for sync, and no timer runs in a
// page that is hidden or has been left alone.
import { Observable } from '../../base/observable';
import { COLLECTIONS } from '../documents/registry';
import { noteSiteTime } from '../documents/site-clock';
import { type Account, account, noteIfLost } from '../player/account';
import { type Answer, askServer } from '../server/ask-server';
import { backOffMs } from '../server/back-off';
import { withDocuments } from '../store/large-collection';
import { isOwnerRemoved } from '../store/owners';
import { Exchange, SYNC_ANSWER, type SyncAnswer, type SyncRefusal } from './exchange';

/** Changes that come together travel together. */
const GATHER_MS = 2000;
/** How often play under way is sent, and other devices' changes are asked for. */
const POLL_MS = 30_000;
/** With no tap or key for so long, the page stops asking. */
const ATTENTION_MS = 5 * 60_000;
/** A page that has just been hidden may yet store the computer's reply. */
const AFTER_HIDING_MS = 10_000;
/** A full batch needs longer than other requests, on a slow line. */
const PATIENCE_MS = 60_000;
/** A ledger is written whole. An older one only makes the next visit pull a little more. */
const LEDGER_MS = 60_000;
const LEDGER_KEY = 'sync-ledger';

export interface SyncState {
  /** Of the last round, or of the one under way. */
  phase: 'syncing' | 'done' | 'unreachable' | 'refused';
  /** The server's words, if it refused the round. */
  refusal?: string;
  /** When a round last ended well, in milliseconds since 1970. */
  at?: number;
  unsent: number;
  refused: SyncRefusal[];
  unreadable: number;
  space?: { used: number; quota: number };
}

const FIRST_STATE: SyncState = { phase: 'syncing', unsent: 0, refused: [], unreadable: 0 };

/** There is none while sync is off. */
export const syncState = new Observable<SyncState | undefined>(undefined);

const nextNews = () =>
  new Promise<void>((settle) => {
    const stop = syncState.listen(() => settle(stop()));
  });

export const isAllSent = (state?: SyncState) =>
  state?.phase === 'done' && state.unsent + state.refused.length === 0;

const now = () => performance.now();

let touchedAt = 0;
let hiddenAt = Number.NEGATIVE_INFINITY;

const isAttended = () => !document.hidden && now() - touchedAt < ATTENTION_MS;

/** Syncs one account, from the person's agreement until `stop`. */
class Syncer {
  private readonly exchange: Promise<Exchange>;
  private isStopped = false;
  private isBusy = false;
  private isWantedAgain = false;
  private gathering: number | undefined;
  private next: number | undefined;
  private failures = 0;
  /** The time before which the server has asked not to be sent to. */
  private heldUntil = 0;
  private askedAt = Number.NEGATIVE_INFINITY;
  private kept = { cursor: '', at: Number.NEGATIVE_INFINITY };

  constructor(readonly player: Account) {
    this.exchange = withDocuments('readonly', (store) => store.get(LEDGER_KEY))
      .catch(() => undefined)
      .then((kept) => new Exchange(COLLECTIONS, player.id, this.send, kept?.result));
    void this.round();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.gathering);
    clearTimeout(this.next);
  }

  hearChange(): void {
    if (document.hidden && now() - hiddenAt > AFTER_HIDING_MS) return;
    this.gathering ??= setTimeout(() => {
      this.gathering = undefined;
      if (this.failures === 0) void this.sendChanges();
      else void this.exchange.then((exchange) => this.tell(exchange));
    }, GATHER_MS);
  }

  /** The person is back. Focus and visibility come together, and need only one round. */
  resume(): void {
    if (now() - this.askedAt > GATHER_MS || this.next === undefined) void this.round();
  }

  async hide(): Promise<void> {
    clearTimeout(this.next);
    this.next = undefined;
    await this.sendChanges();
    this.keepLedger(await this.exchange);
  }

  async retryAll(): Promise<void> {
    (await this.exchange).retryRefused();
    await this.round();
  }

  async sendAll(): Promise<SyncState | undefined> {
    await this.retryAll();
    // A round that was under way is followed by another, which takes in the latest changes.
    while (this.isBusy && !this.isStopped) await nextNews();
    const exchange = await this.exchange;
    await exchange.urgency();
    this.tell(exchange);
    return this.isStopped ? undefined : syncState.value;
  }

  async round(): Promise<void> {
    this.isWantedAgain = this.isBusy;
    if (this.isBusy || this.isStopped) return;
    if (now() < this.heldUntil) return this.planNext(this.heldUntil - now());
    this.isBusy = true;
    const exchange = await this.exchange;
    const hasBeenAway = !document.hidden && now() - this.askedAt > 2 * POLL_MS;
    this.askedAt = now();
    this.tell(exchange, { phase: 'syncing' });
    const answer = await exchange.round(hasBeenAway).finally(() => {
      this.isBusy = false;
    });
    this.conclude(exchange, answer);
    if (this.isWantedAgain) await this.round();
  }

  private async sendChanges(): Promise<void> {
    const exchange = await this.exchange;
    const urgency = await exchange.urgency();
    if (urgency === 'high' || (urgency === 'low' && !isAttended())) await this.round();
    else this.tell(exchange);
  }

  private conclude(exchange: Exchange, answer: Answer<SyncAnswer>): void {
    this.keepLedger(exchange);
    if (answer.kind === 'done') {
      this.failures = 0;
      this.tell(exchange, { phase: 'done', at: Date.now() });
      this.planNext(POLL_MS);
      return;
    }
    const askedSeconds = answer.kind === 'later' ? answer.afterSeconds : 0;
    const waitMs = backOffMs(this.failures++, askedSeconds);
    if (askedSeconds) this.heldUntil = now() + waitMs;
    if (answer.kind === 'later') this.tell(exchange, { phase: 'unreachable' });
    else this.tell(exchange, { phase: 'refused', refusal: answer.refusal.message });
    this.planNext(waitMs);
  }

  private planNext(waitMs: number): void {
    clearTimeout(this.next);
    this.next = undefined;
    if (isAttended() && !this.isStopped) this.next = setTimeout(() => this.round(), waitMs);
  }

  private tell(exchange: Exchange, news?: Partial<SyncState>): void {
    if (this.isStopped) return;
    const { space } = exchange;
    syncState.set({
      ...FIRST_STATE,
      ...syncState.value,
      ...exchange.differences(),
      space,
      ...news,
    });
  }

  private keepLedger(exchange: Exchange): void {
    if (this.isStopped || (isAttended() && now() - this.kept.at < LEDGER_MS)) return;
    const ledger = exchange.ledgerToKeep();
    if (!ledger?.cursor || ledger.cursor === this.kept.cursor) return;
    this.kept = { cursor: ledger.cursor, at: now() };
    withDocuments('readwrite', (store) => store.put(ledger, LEDGER_KEY)).catch(() => {});
  }

  private readonly send = async (body: object): Promise<Answer<SyncAnswer>> => {
    const unanswered = { kind: 'later', afterSeconds: 0 } as const;
    if (this.isStopped || isOwnerRemoved()) return unanswered;
    const { id, key: token } = this.player;
    const onHeaders = (headers: Headers) => noteSiteTime(Date.parse(headers.get('Date') ?? ''));
    const asking = { token, body, patienceMs: PATIENCE_MS, outlivesPage: true, onHeaders };
    const answer = await askServer<SyncAnswer>(`api/players/${id}/sync`, SYNC_ANSWER, asking);
    await noteIfLost(answer, this.player);
    return this.isStopped ? unanswered : answer;
  };
}

let syncer: Syncer | undefined;

function followAccount(): void {
  const player = account.value?.syncs && !account.value.lost ? account.value : undefined;
  if (player?.key === syncer?.player.key && player?.id === syncer?.player.id) return;
  syncer?.stop();
  syncState.set(player && FIRST_STATE);
  syncer = player && new Syncer(player);
}

/** Also sends again what the server has refused. It does nothing while sync is off. */
export const syncNow = async () => syncer?.retryAll();

/** Syncs, and gives how things stand once that has ended. There is no state if sync is off by then. */
export const sendAll = async () => syncer?.sendAll();

/** Call it once the documents are ready. Nothing is sent until the account says that it `syncs`. */
export function startSync(): void {
  touchedAt = now();
  account.listen(followAccount);
  followAccount();
  for (const collection of COLLECTIONS)
    if (collection.kind.owner === 'player') collection.listen(() => syncer?.hearChange());
  function comeBack() {
    touchedAt = now();
    syncer?.resume();
  }
  function hide() {
    hiddenAt = now();
    void syncer?.hide();
  }
  function touch() {
    if (!isAttended()) setTimeout(comeBack, GATHER_MS);
    touchedAt = now();
  }
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, touch, true);
  document.addEventListener('visibilitychange', () => (document.hidden ? hide() : comeBack()));
  addEventListener('pagehide', hide);
  addEventListener('focus', comeBack);
  addEventListener('online', () => document.hidden || void syncer?.round());
}
