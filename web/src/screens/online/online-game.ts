// The controller of the online game that is on screen.

import { Observable } from '../../base/observable';
import type { Seat } from '../../data/documents/seats';
import { askAtSeat, bearerFor, noteMissing, seatIn } from '../../data/online/seating';
import { delivery, sendTurn, turnDelivered } from '../../data/online/turn-outbox';
import { faultOf, type Remark } from '../../data/server/faults';
import { Feed } from '../../data/server/feed';
import type { GameState } from '../../data/server/online-api';
import { learnOf } from '../../game/remote/watcher';
import type { Action, Line } from '../../terms';

/** With the player's own turn, if that is on its way. */
export function lineOf({ rules, turns, takeBacks, stage }: GameState, seat?: Seat): Line {
  const pending = seat?.pending;
  const follows =
    stage === 'playing' && pending?.number === turns.length && pending.takeBacks === takeBacks;
  return { rules, start: '', turns: follows ? [...turns, pending.turn] : turns };
}

/** These would mean something else after another turn. */
const canBeStale = (action: Action) => /-(draw|take-back)$/.test(action);

export class OnlineGame {
  readonly feed: Feed<GameState>;
  /** What became of the player's last request, until the game moves on. */
  readonly remark = new Observable<Remark | undefined>(undefined);

  /** A watcher has no seat. */
  constructor(
    readonly id: string,
    private readonly seat?: Seat,
  ) {
    this.feed = new Feed(`games/${id}`, bearerFor(seat?.token), () => seat !== undefined);
  }

  /** Gives the function that stops it. */
  start(): () => void {
    let before: GameState | undefined;
    const stops = [
      this.feed.listen(() => {
        const { state, trouble } = this.feed.value;
        if (trouble === 'missing') noteMissing(this.id);
        if (!state || state === before) return;
        if (state.revision !== before?.revision)
          this.remark.set(before && this.wasDeclined(before, state) ? 'declined' : undefined);
        before = state;
        learnOf(state);
      }),
      delivery.listen(() => {
        if (delivery.value?.id !== this.id) return;
        this.feed.hear(delivery.value.answer);
        this.remark.set(faultOf(delivery.value.answer));
      }),
      this.feed.start(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  play(turn: string, { turns, takeBacks }: GameState): void {
    sendTurn(this.id, { number: turns.length, turn, takeBacks });
  }

  async act(action: Action): Promise<void> {
    const seen = this.feed.value.state;
    this.remark.set(
      seen && canBeStale(action)
        ? await this.actOn(seen, action)
        : faultOf(await this.post({ action })),
    );
  }

  private async post(body: object) {
    const path = `games/${this.id}/actions`;
    const { answer } = await askAtSeat<GameState>(path, this.seat?.token ?? '', body);
    this.feed.hear(answer);
    return answer;
  }

  /** The player has seen their own turn on the board, so that must reach the server first. */
  private async actOn(seen: GameState, action: Action): Promise<Remark | undefined> {
    const { takeBacks } = seen;
    const number = lineOf(seen, seatIn(this.id)).turns.length;
    await turnDelivered(this.id);
    const fault = faultOf(await this.post({ action, number, takeBacks }));
    if (fault !== 'conflict') return fault;
    await this.feed.catchUp();
    const { played, toMove } = this.feed.value.state ?? seen;
    return played > number && toMove === this.seat?.side ? 'overtaken' : fault;
  }

  private wasDeclined(before: GameState, after: GameState): boolean {
    const own = ({ offers }: GameState) =>
      Object.values(offers).filter((side) => side === this.seat?.side).length;
    const standsStill =
      before.played === after.played && before.stage === after.stage && !after.next;
    return standsStill && own(after) < own(before);
  }
}

/** What each part of its screen is given. */
export interface GameProps {
  game: OnlineGame;
  state: GameState;
  seat: Seat | undefined;
}
