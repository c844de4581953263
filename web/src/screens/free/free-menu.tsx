import { otherSide } from '../../core/lines';
import { hasTwoPlayers, isPractice, newGameAddress } from '../../data/documents/free-game';
import type { ListedGame } from '../../data/documents/games';
import { to } from '../../data/routes';
import { GameMenu } from '../../game/play/game-menu';
import type { Send } from '../../game/play/use-controller';
import { messages, words } from '../../messages/study';
import { SIDES, type Side, type View } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';

interface Props {
  game: ListedGame;
  view: View;
  send: Send;
  onClose: () => void;
}

/** Puts one person's offer to the other. */
export function DrawOffer({ offerer, send }: { offerer: Side; send: Send }) {
  const text = words.free;
  const accept = () => send('acceptDraw', otherSide(offerer));
  const decline = () => send('declineDraw', otherSide(offerer));
  return (
    <Dialog title={text.offersDraw(offerer)} onClose={decline}>
      <div class="actions">
        <Button label={text.playOn} onClick={decline} />
        <Button label={text.agree} look="primary" onClick={accept} />
      </div>
    </Dialog>
  );
}

export function FreeMenu({ game, view, send, onClose }: Props) {
  const text = words.free;
  const over = view.phase === 'over';
  const mayOffer = !over && !isPractice(game) && view.phase !== 'opponent';
  function offerDraw() {
    onClose();
    send('offerDraw', view.side);
  }
  return (
    <GameMenu
      title={messages.screens[isPractice(game) ? 'practise' : 'play']}
      offers={mayOffer && <Button label={text.offerDraw} onClick={offerDraw} />}
      resignation={
        !over && {
          sides: hasTwoPlayers(game) ? SIDES : [game.player],
          onResign: (side) => send('resign', side),
        }
      }
      onClose={onClose}
    >
      <ButtonLink label={text.newGame} href={newGameAddress(game)} />
      <ButtonLink label={words.analyse} href={to('analyse', 'game', game.id)} />
    </GameMenu>
  );
}
