import { useState } from 'preact/hooks';
import { messages } from '../messages';
import { words } from '../messages/study';
import { DistantView } from '../play/distant-view';
import { Players } from '../play/players';
import type { Seat } from '../storage/seats';
import type { Tools } from '../study/tools';
import { Button } from '../ui/button';
import { useObserved } from '../ui/observable';
import { useNow } from '../ui/use-now';
import type { Action, Side } from '../wasm/constants';
import { otherSide, winFor } from '../wasm/lines';
import type { Snapshot, View } from '../wasm/types';
import { StudyButton } from '../widgets/icons';
import type { GameState } from './api';
import { GameMenu } from './game-menu';
import { GameResult } from './game-result';
import { lineOf, type OnlineGame } from './online-game';

const CLOCK_TICK_MS = 200;
/** A claim is announced only this long before, as a short absence is no news. */
const CLAIM_NOTICE_MS = 60_000;

interface Props {
  game: OnlineGame;
  state: GameState;
  seat: Seat | undefined;
}

function LivePlayers({
  game,
  state,
  seat,
  view,
  stones,
}: Props & { view: View; stones: Snapshot }) {
  const { clocks, toMove, running, delay } = state;
  const spent = Math.max(0, useNow(running && CLOCK_TICK_MS) - game.feed.value.at - delay);
  function nameOf(side: Side) {
    const here = side === seat?.side ? !game.feed.value.trouble : state.connected[side];
    const presence = here ? words.online.connected : words.online.away;
    return (
      <span class="who">
        <i
          class={here ? 'presence here' : 'presence'}
          role="img"
          aria-label={presence}
          title={presence}
        />
        <bdi>{state[side]}</bdi>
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

/** What the other player is asking, with the actions that refuse and grant it. */
function questionTo(
  side: Side,
  { offers, ...state }: GameState,
): [string, Action, Action] | undefined {
  const other = otherSide(side);
  const name = state[other] ?? '';
  if (offers.takeBack === other)
    return [words.online.asksTakeBack(name), 'decline-take-back', 'accept-take-back'];
  if (offers.draw === other) return [words.online.offersDraw(name), 'decline-draw', 'accept-draw'];
  return undefined;
}

/** `claimMs` is how long until the player may claim the win. */
function newsOf({ game, state, seat }: Props, view: View, claimMs?: number): string | undefined {
  const text = words.online;
  const remark = game.remark.value;
  const mover = state[view.side] ?? '';
  if (state.stage === 'ended') return messages.prompt.over;
  if (game.feed.value.trouble || remark === 'unreachable')
    return seat?.pending
      ? text.turnWaits
      : game.feed.value.trouble
        ? text.lost
        : text.faults.unreachable;
  if (!seat) return text.watching(mover);
  const question = questionTo(seat.side, state);
  if (question) return question[0];
  const told =
    remark === 'declined'
      ? text.declined(state[otherSide(seat.side)] ?? '')
      : remark
        ? text.faults[remark]
        : state.offers.takeBack
          ? text.takeBackAsked
          : state.offers.draw && text.drawOffered;
  if (view.side === seat.side) return told ? `${told} ${text.yourTurn}` : undefined;
  if (claimMs !== undefined && claimMs <= CLAIM_NOTICE_MS)
    return claimMs > 0 ? text.claimIn(mover, Math.ceil(claimMs / 1000)) : text.hasLeft(mover);
  return told || (state.connected[view.side] ? text.waitingFor(mover) : text.isAway(mover));
}

export function GameView({ game, state, seat, ...tools }: Tools & Props) {
  const [menu, setMenu] = useState(false);
  const own = { game, state, seat };
  const side = seat?.side;
  useObserved(game.remark);
  const claimIn = side && side !== state.toMove ? state.claimIn : null;
  const now = useNow(claimIn !== null && 1000);
  const claimMs = claimIn === null ? undefined : claimIn - (now - game.feed.value.at);
  const question = side && questionTo(side, state);
  const text = words.online;
  return (
    <DistantView
      {...tools}
      title={text.versus(state.white ?? '', state.black ?? '')}
      line={lineOf(state, seat)}
      side={side}
      over={state.stage === 'ended'}
      won={side !== undefined && state.result === winFor(side)}
      onTurn={(turn) => game.play(turn, state)}
      onMenu={() => setMenu(true)}
      players={(view, stones) => <LivePlayers {...own} view={view} stones={stones} />}
      news={(view) => newsOf(own, view, claimMs)}
      buttons={
        side &&
        (claimMs !== undefined && claimMs <= 0 ? (
          <Button label={text.claim} look="primary" onClick={() => void game.act('claim')} />
        ) : (
          <StudyButton
            icon="undo"
            label={text.askTakeBack}
            unavailable={
              !state.actions[side].includes('ask-take-back') || seat.pending !== undefined
            }
            onClick={() => void game.act('ask-take-back')}
          />
        ))
      }
      answers={
        question && (
          <>
            <Button label={text.decline} onClick={() => void game.act(question[1])} />
            <Button
              label={words.free.agree}
              look="primary"
              onClick={() => void game.act(question[2])}
            />
          </>
        )
      }
      card={(view) => <GameResult {...own} studyWasm={tools.studyWasm} view={view} />}
    >
      {menu && <GameMenu {...own} onClose={() => setMenu(false)} />}
    </DistantView>
  );
}
