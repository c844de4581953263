import { useEffect, useState } from 'preact/hooks';
import { addressOf } from '../../base/address';
import { to } from '../../data/routes';
import { GameMenu } from '../../game/play/game-menu';
import { MoveSeat } from '../../game/remote/arrival';
import { scoreLine } from '../../game/widgets/score';
import { words } from '../../messages/study';
import type { Action } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { ShareButton } from '../../ui/share-button';
import type { GameProps } from './online-game';
import { ratedTermsOf } from './wording';

export function OnlineMenu({ game, state, seat, onClose }: GameProps & { onClose: () => void }) {
  const [moving, setMoving] = useState(false);
  const [stage] = useState(state.stage);
  // The game may end while this is open.
  useEffect(() => void (state.stage !== stage && onClose()), [state.stage]);
  const text = words.online;
  const may = (action: Action) => seat !== undefined && state.actions[seat.side].includes(action);
  const button = (action: Action, label: string) =>
    may(action) && (
      <Button
        label={label}
        onClick={() => {
          onClose();
          void game.act(action);
        }}
      />
    );
  if (seat && moving)
    return <MoveSeat hash={to('online', seat.id, seat.token)} onClose={onClose} />;
  return (
    <GameMenu
      title={ratedTermsOf(state)}
      lead={scoreLine(state, state.score)}
      offers={
        <>
          {button('offer-draw', words.free.offerDraw)}
          {button('abort', text.abort)}
        </>
      }
      resignation={
        seat &&
        may('resign') &&
        !may('abort') && { sides: [seat.side], onResign: () => void game.act('resign') }
      }
      onClose={onClose}
    >
      {!state.class && (
        <ShareButton text={addressOf(to('online', state.id))} label={text.linkToWatch} />
      )}
      {seat?.token && <Button label={text.otherDevice} onClick={() => setMoving(true)} />}
      {state.club && (
        <ButtonLink
          label={state.class ? words.pupil.toTournament : text.toClub}
          href={to('club', state.club)}
        />
      )}
    </GameMenu>
  );
}
