import { createParser } from 'eventsource-parser';
import { Observable } from '../../base/observable';
import { type Answer, bearer } from './ask-server';
import { addressIn, ask, type Revised } from './online-api';
import { StreamPlace } from './stream-place';

/** The server sends something every 15 s, so a stream that is silent for longer has died. */
const SILENCE_MS = 35_000;
const HIDDEN_POLL_MS = 5000;
/** The clocks go on as soon as the host shows a game again, so a player must learn of it soon. */
const MISSING_POLL_MS = 1000;
/** For a window that is in sight, but has no place for a stream. */
const CROWDED_POLL_MS = 1000;
const SLEEP_MS = 1000;
const RETRY_MS = [500, 1000, 2000, 4000];

export interface News<State> {
  state?: State;
  /** When the state came, by `performance.now`. */
  at: number;
  trouble?: 'lost' | 'missing' | undefined;
}

/** Calls back when the network comes or goes, the page is shown or hidden, or the device wakes. */
function onChange(listener: () => void, signal: AbortSignal): void {
  for (const name of ['online', 'offline']) addEventListener(name, listener, { signal });
  document.addEventListener('visibilitychange', listener, { signal });
  // Monotonic time may stand still in a sleep, which then looks like a jump of the calendar's time.
  let offset = Date.now() - performance.now();
  const timer = setInterval(() => {
    const before = offset;
    offset = Date.now() - performance.now();
    if (offset - before > SLEEP_MS) listener();
  }, SLEEP_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** The windows that were last shown or used have the streams. */
function takePlace(signal: AbortSignal): StreamPlace {
  const place = new StreamPlace();
  const renew = () => (document.hidden ? place.release() : place.claim());
  document.addEventListener('visibilitychange', renew, { signal });
  addEventListener('focus', renew, { signal });
  addEventListener('pagehide', () => place.release(), { signal });
  signal.addEventListener('abort', () => place.close());
  renew();
  return place;
}

/**
 * The state of a game or a club, kept up to date. A browser allows few streams to one site, so only
 * a few pages that are in sight hold one, and the others poll.
 */
export class Feed<State extends Revised> extends Observable<News<State>> {
  /** Aborting it ends the present stream or pause. */
  private attempt = new AbortController();
  private failures = 0;

  constructor(
    private readonly path: string,
    private readonly token?: string,
    /** A watcher may have a token too. */
    private readonly takesPart = () => false,
  ) {
    super({ at: 0 });
  }

  /** Gives the function that stops it. */
  start(): () => void {
    const stopped = new AbortController();
    const interrupt = () => this.attempt.abort();
    const place = takePlace(stopped.signal);
    place.listen(interrupt);
    onChange(interrupt, stopped.signal);
    stopped.signal.onabort = interrupt;
    void this.follow(place, stopped.signal);
    return () => stopped.abort();
  }

  /** An answer may be overtaken by an event of the same revision, which knows who is connected. */
  hear(answer: Answer<State>): void {
    if (answer.kind === 'done' && answer.value.revision > (this.value.state?.revision ?? 0))
      this.accept(answer.value);
  }

  async post(part: string, body: object): Promise<Answer<State>> {
    const answer = await ask<State>(`${this.path}/${part}`, this.token, body);
    this.hear(answer);
    return answer;
  }

  /** For one who cannot wait for the next event. */
  async catchUp(): Promise<void> {
    this.hear(await ask<State>(this.path, this.token));
  }

  private accept(state: State): void {
    const isStale = state.revision < (this.value.state?.revision ?? 0);
    this.set(isStale ? { ...this.value, trouble: undefined } : { state, at: performance.now() });
  }

  private async follow(place: StreamPlace, stopped: AbortSignal): Promise<void> {
    while (!stopped.aborted) {
      this.attempt = new AbortController();
      const { signal } = this.attempt;
      if (!document.hidden && place.value && this.value.trouble !== 'missing')
        await this.stream(signal).catch(() => {});
      if (!signal.aborted) await this.poll();
      const pauseMs = this.nextPauseMs(place.value);
      if (signal.aborted) continue;
      await new Promise((resume) => {
        signal.onabort = resume;
        setTimeout(resume, pauseMs);
      });
    }
  }

  private nextPauseMs(mayStream: boolean): number {
    if (this.value.trouble === 'missing')
      return this.takesPart() ? MISSING_POLL_MS : HIDDEN_POLL_MS;
    if (document.hidden) return HIDDEN_POLL_MS;
    return mayStream ? (RETRY_MS[this.failures++] ?? HIDDEN_POLL_MS) : CROWDED_POLL_MS;
  }

  private async stream(signal: AbortSignal): Promise<void> {
    const ended = new AbortController();
    const end = () => ended.abort();
    signal.onabort = end;
    const parser = createParser({
      onEvent: ({ data }) => {
        this.accept(JSON.parse(data));
        this.failures = 0;
      },
    });
    let silence = setTimeout(end, SILENCE_MS);
    try {
      const { ok, body } = await fetch(addressIn(`${this.path}/events`), {
        headers: bearer(this.token),
        signal: ended.signal,
      });
      const reader = ok ? body?.getReader() : undefined;
      const decoder = new TextDecoder();
      for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
        clearTimeout(silence);
        silence = setTimeout(end, SILENCE_MS);
        parser.feed(decoder.decode(read.value, { stream: true }));
      }
    } finally {
      clearTimeout(silence);
      end();
    }
  }

  /** It also tells why a stream has ended. */
  private async poll(): Promise<void> {
    const answer = await ask<State>(this.path, this.token);
    if (answer.kind === 'done') this.accept(answer.value);
    else this.set({ ...this.value, trouble: answer.kind === 'later' ? 'lost' : 'missing' });
  }
}
