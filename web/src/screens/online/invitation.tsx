// A game that has one player: as it is made, as its maker sees it, and as the one who is invited does.

import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { otherSide } from '../../core/lines';
import type { Seat } from '../../data/documents/seats';
import { joinGame, makeGame } from '../../data/online/seating';
import { account, ownKeyIfAny } from '../../data/player/account';
import { to } from '../../data/routes';
import { type Fault, faultOf, remarkText } from '../../data/server/faults';
import type { GameState } from '../../data/server/online-api';
import { NameDialog } from '../../game/player/name-dialog';
import { PlayerBadge } from '../../game/player/player-badge';
import { SeatForm } from '../../game/remote/name-form';
import { canBeRated, termsChosen } from '../../game/remote/terms';
import { ChoicesLine, useChoices } from '../../game/widgets/choices-line';
import { words } from '../../messages/study';
import { TRAITS } from '../../terms';
import { Button } from '../../ui/button';
import { FaultLine } from '../../ui/fault-line';
import { Check } from '../../ui/fields';
import { Page } from '../../ui/page';
import { SharedLink } from '../../ui/shared-link';
import type { GameProps } from './online-game';
import { makersSide } from './seat-name';
import { termsFor } from './wording';

export function InviteForm({ open }: { open: boolean }) {
  const choices = useChoices({ offers: ['rules', 'side', 'clock'], usual: { side: 'random' } });
  const [listed, setListed] = useState(open);
  const text = words.online;

  const [wantsRated, setWantsRated] = useState(false);
  const player = useObserved(account);
  const { chosen } = choices;
  const mayBeRated = player && !player.lost && canBeRated(chosen.rules);

  async function create(guestName?: string) {
    const rated = Boolean(mayBeRated) && wantsRated && guestName === undefined;
    const answer = await makeGame(
      { side: chosen.side, listed, rated, ...termsChosen(chosen) },
      guestName,
    );
    if (answer.kind === 'done') location.replace(to('online', answer.value.id));
    return answer;
  }

  return (
    <Page name="form-page" title={text.invite} lead={text.inviteNote}>
      <ChoicesLine {...choices} />
      <SeatForm submit={text.getLink} onSubmit={create}>
        <Check label={text.listed} checked={listed} onChange={setListed} />
        {mayBeRated && (
          <Check label={words.seek.ratedCheck} checked={wantsRated} onChange={setWantsRated} />
        )}
      </SeatForm>
    </Page>
  );
}

export function Invitation({ game, state, seat }: GameProps & { seat: Seat }) {
  const remark = useObserved(game.remark);
  const { trouble } = useObserved(game.feed);
  const text = words.online;
  return (
    <Page name="column invitation" title={text.invite}>
      <p class="aside">{termsFor(state, seat.side)}</p>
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

/** A rated game is between lasting players, so a guest becomes one first. */
function Joining({ state: { id, rated } }: { state: GameState }) {
  const [isNaming, setNaming] = useState(false);
  const [fault, setFault] = useState<Fault>();
  const player = useObserved(account);
  const text = words.online;
  async function join() {
    setFault(ownKeyIfAny() ? faultOf(await joinGame(id)) : 'unreachable');
    setNaming(false);
  }
  const isPlayer = player && !player.lost;
  if (!rated || (isPlayer && !isNaming && !fault))
    return <SeatForm submit={text.play} onSubmit={(guestName) => joinGame(id, guestName)} />;
  return (
    <>
      {!isPlayer && <p>{text.ratedNeedsPlayer}</p>}
      <FaultLine text={fault && text.faults[fault]} />
      <Button label={text.play} look="primary" onClick={isPlayer ? join : () => setNaming(true)} />
      {isNaming && <NameDialog onNamed={join} onClose={() => setNaming(false)} />}
    </>
  );
}

export function JoinForm({ state }: { state: GameState }) {
  const text = words.online;
  const maker = state.players.white ?? state.players.black;
  return (
    <Page name="column invitation" title={text.invites(state.white ?? state.black ?? '')}>
      {maker && (
        <p>
          <PlayerBadge card={maker} />
        </p>
      )}
      <p class="lead">{termsFor(state, otherSide(makersSide(state)))}</p>
      <Joining state={state} />
      <p class="aside">{words.setup.rulesNotes[TRAITS[state.rules].plain]}</p>
      <a href={state.rules === 'house' ? to('guide') : to('guide', 'tradition')}>
        {text.howToPlay}
      </a>
    </Page>
  );
}
