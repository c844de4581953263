import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../data/documents/seats';
import { to } from '../../data/routes';
import type { GameState } from '../../data/server/online-api';
import { ResignDialog } from '../../game/play/resign-dialog';
import { MoveSeat } from '../../game/remote/move-seat';
import { termsOf } from '../../game/remote/terms';
import { scoreLine } from '../../game/widgets/score';
import { Settings } from '../../game/widgets/settings';
import { words } from '../../messages/study';
import type { Action } from '../../terms/constants';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { addressOf, ShareButton } from '../../ui/share-button';
import type { OnlineGame } from './online-game';

interface Props {
  game: OnlineGame;
  state: GameState;
  seat: Seat | undefined;
  onClose: () => void;
}

export function GameMenu({ game, state, seat, onClose }: Props) {
  const [part, setPart] = useState<'resign' | 'device'>();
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
  if (seat && part === 'resign')
    return (
      <ResignDialog side={seat.side} onResign={() => void game.act('resign')} onClose={onClose} />
    );
  if (seat && part === 'device')
    return <MoveSeat hash={to('online', seat.id, seat.token)} onClose={onClose} />;
  return (
    <Dialog title={termsOf(state)} onClose={onClose}>
      {scoreLine(state, state.score) && <p>{scoreLine(state, state.score)}</p>}
      <div class="menu">
        {button('offer-draw', words.free.offerDraw)}
        {button('abort', text.abort) ||
          (may('resign') && <Button label={words.free.resign} onClick={() => setPart('resign')} />)}
        <ShareButton text={addressOf(to('online', state.id))} label={text.linkToWatch} />
        {seat && <Button label={text.otherDevice} onClick={() => setPart('device')} />}
        {state.club && (
          <a class="button" href={to('club', state.club)}>
            {text.toClub}
          </a>
        )}
      </div>
      <Settings />
      <Button label={words.close} look="primary" onClick={onClose} />
    </Dialog>
  );
}
