import { useEffect, useState } from 'preact/hooks';
import type { StudyWasm } from '../../core/exports';
import { otherSide } from '../../core/lines';
import { type FreeGame, hasTwoPlayers, newGameAddress } from '../../data/documents/free-game';
import { linkToAnalysis } from '../../data/links';
import { ResignDialog } from '../../game/play/resign-dialog';
import type { Send } from '../../game/play/use-controller';
import { Settings } from '../../game/widgets/settings';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import { SIDES, type Side } from '../../terms/constants';
import type { View } from '../../terms/types';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';

interface Props {
  studyWasm: StudyWasm;
  game: FreeGame;
  view: View;
  send: Send;
  onClose: () => void;
}

function Resignation({ game, send, onClose }: Omit<Props, 'studyWasm' | 'view'>) {
  const text = words.free;
  if (!hasTwoPlayers(game))
    return (
      <ResignDialog
        side={game.player}
        onResign={() => send('resign', game.player)}
        onClose={onClose}
      />
    );
  return (
    <Dialog title={text.whoResigns} onClose={onClose}>
      <div class="menu">
        {SIDES.map((side) => (
          <Button
            key={side}
            label={text.resigns(side)}
            look="danger"
            onClick={() => {
              onClose();
              send('resign', side);
            }}
          />
        ))}
      </div>
      <div class="actions">
        <Button label={text.playOn} onClick={onClose} />
      </div>
    </Dialog>
  );
}

/** Puts one person's offer to the other. */
export function DrawOffer({ offerer, send }: { offerer: Side; send: Send }) {
  const text = words.free;
  const decline = () => send('declineDraw', otherSide(offerer));
  return (
    <Dialog title={text.offersDraw(offerer)} onClose={decline}>
      <div class="actions">
        <Button label={text.playOn} onClick={decline} />
        <Button
          label={text.agree}
          look="primary"
          onClick={() => send('acceptDraw', otherSide(offerer))}
        />
      </div>
    </Dialog>
  );
}

export function FreeMenu({ studyWasm, game, view, send, onClose }: Props) {
  const [resigning, setResigning] = useState(false);
  const text = words.free;
  const over = view.phase === 'over';
  // The flag may fall while the question is open.
  useEffect(() => void (resigning && over && onClose()), [over]);
  if (resigning) return <Resignation game={game} send={send} onClose={onClose} />;
  return (
    <Dialog title={messages.screens[game.practice ? 'practise' : 'play']} onClose={onClose}>
      <div class="menu">
        {!over && !game.practice && view.phase !== 'opponent' && (
          <Button
            label={text.offerDraw}
            onClick={() => {
              onClose();
              send('offerDraw', view.side);
            }}
          />
        )}
        {!over && <Button label={text.resign} onClick={() => setResigning(true)} />}
        <a class="button" href={newGameAddress(game)}>
          {text.newGame}
        </a>
        <a class="button" href={linkToAnalysis(studyWasm, view.line)}>
          {words.analyse}
        </a>
      </div>
      <Settings />
      <Button label={words.close} look="primary" onClick={onClose} />
    </Dialog>
  );
}
