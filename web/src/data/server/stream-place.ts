// A browser opens at most six connections to a site, for all its windows, and a stream holds one.
// So only the newest few claims may stream. Plain HTTP has no Web Locks, so claims are announced.

import { Observable } from '../../base/observable';
import { tabChannel } from '../../base/tab-channel';
import { randomId } from '../store/collection';

const MAX_STREAMS = 3;

interface Claim {
  id: string;
  /** It is missing once the claim is given up. */
  at?: number;
}

/**
 * Whether a feed may hold a stream. A newcomer need not ask, as older claims make way. If a window
 * dies with no word, the others only poll until they claim again.
 */
export class StreamPlace extends Observable<boolean> {
  private readonly id = randomId();
  // Owners share the connections, so they share the channel.
  private readonly others = tabChannel('fanorona streams');
  private readonly newer = new Set<string>();
  private at = 0;
  private latestHeard = 0;

  constructor() {
    super(true);
    this.others.onmessage = ({ data }) => this.hear(data);
  }

  claim(): void {
    this.at = Math.max(Date.now(), this.latestHeard + 1);
    this.others.postMessage({ id: this.id, at: this.at });
    this.newer.clear();
    this.judge();
  }

  release(): void {
    this.others.postMessage({ id: this.id });
  }

  close(): void {
    this.release();
    this.others.close();
  }

  private hear({ id, at = 0 }: Claim): void {
    this.latestHeard = Math.max(this.latestHeard, at);
    if (at > this.at || (at === this.at && id > this.id)) this.newer.add(id);
    else this.newer.delete(id);
    this.judge();
  }

  private judge(): void {
    const isHeld = this.newer.size < MAX_STREAMS;
    if (isHeld !== this.value) this.set(isHeld);
  }
}
