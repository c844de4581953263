import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { otherSide, winFor } from '../../core/lines';
import type { Seat } from '../../data/documents/seats';
import { isProvedMaster } from '../../data/online/proved-master';
import { remarkText } from '../../data/server/faults';
import type { GameState } from '../../data/server/online-api';
import { DistantView } from '../../game/play/distant-view';
import { Players } from '../../game/play/players';
import { messages, words } from '../../messages/study';
import type { Action, Side, Snapshot, View } from '../../terms';
import { Button } from '../../ui/button';
import { StudyButton } from '../../ui/study-icons';
import { useNow } from '../../ui/use-now';
import { OnlineMenu } from './game-menu';
import { GameResult } from './game-result';
import { type GameProps, lineOf } from './online-game';
import { SeatName } from './seat-name';

const CLOCK_TICK_MS = 200;
/** A claim or a calling off is announced only this long before, as a short delay is no news. */
const NOTICE_MS = 60_000;

function LivePlayers(props: GameProps & { view: View; stones: Snapshot }) {
  const { game, state, seat, view, stones } = props;
  const { clocks, toMove, running, delay } = state;
  const spent = Math.max(0, useNow(running && CLOCK_TICK_MS) - game.feed.value.at - delay);
  function nameOf(side: Side) {
    const here = side === seat?.side ? !game.feed.value.trouble : state.connected[side];
    const presence = here ? words.online.connected : words.online.away;
    return (
      <span class="row who">
        <i
          class={here ? 'presence here' : 'presence'}
          role="img"
          aria-label={presence}
          title={presence}
        />
        <SeatName game={state} side={side} linked={!seat || state.stage === 'ended'} />
      </span>
    );
  }
  return (
    <Players
      view={view}
      stones={stones}
      nameOf={nameOf}
      over={state.stage === 'ended'}
      clocks={
        clocks && running ? { ...clocks, [toMove]: Math.max(0, clocks[toMove] - spent) } : clocks
      }
    />
  );
}

/** The player's own turn is on the board, but not yet in the state. */
const isAhead = (state: GameState, seat?: Seat) => lineOf(state, seat).turns.length > state.played;

/** What the other player is asking, with the actions that refuse and grant it. */
function questionTo(seat: Seat, state: GameState): [string, Action, Action] | undefined {
  // A turn is an answer too.
  if (isAhead(state, seat)) return undefined;
  const { offers } = state;
  const other = otherSide(seat.side);
  const name = state[other] ?? '';
  if (offers.takeBack === other)
    return [words.online.asksTakeBack(name), 'decline-take-back', 'accept-take-back'];
  if (offers.draw === other) return [words.online.offersDraw(name), 'decline-draw', 'accept-draw'];
  return undefined;
}

/** How the player's own offers stand. */
function offersOf(seat: Seat, state: GameState): string | undefined {
  const text = words.online;
  if (state.offers.takeBack === seat.side) return text.takeBackAsked;
  if (state.offers.draw === seat.side) return text.drawOffered;
  const draw = state.cancelled.draw === seat.side;
  const takeBack = state.cancelled.takeBack === seat.side;
  if (!(draw || takeBack) || isAhead(state, seat)) return undefined;
  const name = state[otherSide(seat.side)] ?? '';
  return text.cancelled[draw && takeBack ? 'both' : draw ? 'draw' : 'takeBack'](name);
}

/** Why the game cannot go on for now. */
function hindranceOf({ game, state, seat }: GameProps): string | undefined {
  const text = words.online;
  const remark = game.remark.value;
  if (game.feed.value.trouble) return seat?.pending ? text.turnWaits : text.lost;
  if (remark === 'unreachable') return seat?.pending ? text.turnWaits : text.faults.unreachable;
  if (seat?.pending && (remark === 'store_unavailable' || remark === 'busy'))
    return text.turnNotStored;
  return state.clocks && state.played >= 2 && !state.running ? text.clocksStopped : undefined;
}

/** `yourTurn` calls the player to move. `claimMs` is how long until they may claim the win. */
function newsOf(
  own: GameProps,
  view: View,
  yourTurn: string,
  claimMs?: number,
): string | undefined {
  const { game, state, seat } = own;
  const text = words.online;
  const remark = game.remark.value;
  const mover = state[view.side] ?? '';
  if (state.stage === 'ended') return messages.prompt.over;
  const hindrance = hindranceOf(own);
  if (hindrance) return hindrance;
  if (!seat) return text.watching(mover);
  const said = remark && remarkText(remark, state[otherSide(seat.side)] ?? '');
  const question = questionTo(seat, state);
  if (question) return remark === 'overtaken' ? `${said} ${question[0]}` : question[0];
  const told = said ?? offersOf(seat, state);
  if (view.side === seat.side) return told && `${told} ${yourTurn}`;
  if (claimMs !== undefined && claimMs <= NOTICE_MS)
    return claimMs > 0 ? text.claimIn(mover, Math.ceil(claimMs / 1000)) : text.hasLeft(mover);
  return told || (state.connected[view.side] ? text.waitingFor(mover) : text.isAway(mover));
}

/** It is read aloud at each change, so it counts in minutes until the last, and then in tens. */
function deadlineText({ club }: GameState, leftMs: number): string {
  if (!club && leftMs > NOTICE_MS) return words.online.yourTurn;
  const seconds = Math.max(1, Math.ceil(leftMs / 10_000)) * 10;
  return (club ? words.online : words.seek).playWithin(
    seconds < 60 ? `${seconds} s` : `${Math.round(seconds / 60)} min`,
  );
}

export function GameView(own: GameProps) {
  const [menu, setMenu] = useState(false);
  const { game, state, seat } = own;
  const side = seat?.side;
  useObserved(game.remark);
  const claimIn = side && side !== state.toMove ? state.claimIn : null;
  const firstTurnIn = side === state.toMove ? state.firstTurnIn : null;
  const passedMs = useNow((claimIn ?? firstTurnIn) !== null && 1000) - game.feed.value.at;
  const claimMs = claimIn === null ? undefined : claimIn - passedMs;
  const act = (action: Action) => () => void game.act(action);
  const question = seat && questionTo(seat, state);
  const text = words.online;
  const yourTurn =
    firstTurnIn === null ? text.yourTurn : deadlineText(state, firstTurnIn - passedMs);
  return (
    <DistantView
      title={text.versus(state.white ?? '', state.black ?? '')}
      line={lineOf(state, seat)}
      side={side}
      over={state.stage === 'ended'}
      won={side !== undefined && state.result === winFor(side)}
      onTurn={(turn) => game.play(turn, state)}
      onMenu={() => setMenu(true)}
      players={(view, stones) => <LivePlayers {...own} view={view} stones={stones} />}
      news={(view) => newsOf(own, view, yourTurn, claimMs)}
      yourTurn={yourTurn}
      buttons={
        side &&
        (claimMs !== undefined && claimMs <= 0 ? (
          <Button label={text.claim} look="primary" onClick={act('claim')} />
        ) : state.rated ? (
          <span class="aside rated-mark">{words.seek.rated}</span>
        ) : isProvedMaster(state.players[otherSide(side)]) ? null : (
          <StudyButton
            icon="undo"
            label={text.askTakeBack}
            unavailable={
              !state.actions[side].includes('ask-take-back') || seat.pending !== undefined
            }
            onClick={act('ask-take-back')}
          />
        ))
      }
      answers={
        question && (
          <>
            <Button label={text.decline} onClick={act(question[1])} />
            <Button label={words.free.agree} look="primary" onClick={act(question[2])} />
          </>
        )
      }
      card={(view) => <GameResult {...own} view={view} />}
    >
      {menu && <OnlineMenu {...own} onClose={() => setMenu(false)} />}
    </DistantView>
  );
}
