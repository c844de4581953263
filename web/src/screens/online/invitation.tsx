// A game that has one player: as it is made, as its maker sees it, and as the one who is invited does.

import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import type { Seat } from '../../data/documents/seats';
import { keepSeat, tokenToJoin } from '../../data/online/seating';
import { to } from '../../data/routes';
import { remarkText } from '../../data/server/faults';
import { ask, type GameState } from '../../data/server/online-api';
import { NameForm } from '../../game/remote/name-form';
import { termsChosen, termsOf } from '../../game/remote/terms';
import { ChoicesLine, useChoices } from '../../game/widgets/choices-line';
import { words } from '../../messages/study';
import { type Api, TRAITS } from '../../terms';
import { Button } from '../../ui/button';
import { Check } from '../../ui/fields';
import { Page } from '../../ui/page';
import { SharedLink } from '../../ui/shared-link';
import type { GameProps } from './online-game';

export function InviteForm({ open }: { open: boolean }) {
  const choices = useChoices({ offers: ['rules', 'side', 'clock'], usual: { side: 'random' } });
  const [listed, setListed] = useState(open);
  const text = words.online;

  async function create(name: string) {
    const { chosen } = choices;
    const body = { name, side: chosen.side, listed, ...termsChosen(chosen) };
    const answer = await ask<Api['Seat']>('games', undefined, body);
    if (answer.kind === 'done') {
      keepSeat(answer.value);
      location.replace(to('online', answer.value.id));
    }
    return answer;
  }

  return (
    <Page title={text.invite} lead={text.inviteNote}>
      <ChoicesLine {...choices} />
      <NameForm submit={text.getLink} onSubmit={create}>
        <Check label={text.listed} checked={listed} onChange={setListed} />
      </NameForm>
    </Page>
  );
}

export function Invitation({ game, state, seat }: GameProps & { seat: Seat }) {
  const remark = useObserved(game.remark);
  const { trouble } = useObserved(game.feed);
  const text = words.online;
  return (
    <Page name="column invitation" title={text.invite}>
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
    </Page>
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
    <Page name="column invitation" title={text.invites(state.white ?? state.black ?? '')}>
      <p class="lead">
        {termsOf(state)} · {text.youPlay(state.white === null ? 'white' : 'black')}
      </p>
      <NameForm submit={text.play} onSubmit={join} />
      <p class="aside">{words.setup.rulesNotes[TRAITS[state.rules].plain]}</p>
      <a href={state.rules === 'house' ? to('guide') : to('guide', 'tradition')}>
        {text.howToPlay}
      </a>
    </Page>
  );
}
