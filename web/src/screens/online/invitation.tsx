// A game that has one player: as its maker sees it, and as the one who is invited does.

import { useObserved } from '../../base/observable';
import type { Seat } from '../../data/documents/seats';
import { to } from '../../data/routes';
import { remarkText } from '../../data/server/faults';
import { ask, type GameState } from '../../data/server/online-api';
import { keepSeat, tokenToJoin } from '../../data/server/seating';
import { NameForm } from '../../game/remote/name-form';
import { termsOf } from '../../game/remote/terms';
import { words } from '../../messages/study';
import { type Api, TRAITS } from '../../terms';
import { Button } from '../../ui/button';
import { SharedLink } from '../../ui/shared-link';
import type { OnlineGame } from './online-game';

interface Props {
  game: OnlineGame;
  state: GameState;
  seat: Seat;
}

export function Invitation({ game, state, seat }: Props) {
  const remark = useObserved(game.remark);
  const { trouble } = useObserved(game.feed);
  const text = words.online;
  return (
    <main class="page invitation">
      <h1 tabIndex={-1}>{text.invite}</h1>
      <p class="aside">
        {termsOf(state)} · {text.youPlay(seat.side)}
      </p>
      <SharedLink hash={to('online', state.id)} message={text.invitation(state[seat.side] ?? '')} />
      <p role="status">
        {trouble
          ? text.lost
          : remark
            ? remarkText(remark, '')
            : state.clock
              ? text.waitingWithClock
              : text.waitingForFriend}
      </p>
      <Button label={text.withdraw} look="quiet" onClick={() => void game.act('abort')} />
    </main>
  );
}

export function JoinForm({ state }: { state: GameState }) {
  const text = words.online;
  async function join(name: string) {
    const answer = await ask<Api['Seat']>(`games/${state.id}/join`, undefined, {
      name,
      token: tokenToJoin(state.id),
    });
    if (answer.kind === 'done') keepSeat(answer.value);
    return answer;
  }
  return (
    <main class="page invitation">
      <h1 tabIndex={-1}>{text.invites(state.white ?? state.black ?? '')}</h1>
      <p class="lead">
        {termsOf(state)} · {text.youPlay(state.white === null ? 'white' : 'black')}
      </p>
      <NameForm submit={text.play} onSubmit={join} />
      <p class="aside">{words.setup.rulesNotes[TRAITS[state.rules].plain]}</p>
      <a href={state.rules === 'house' ? to('guide') : to('tradition')}>{text.howToPlay}</a>
    </main>
  );
}
