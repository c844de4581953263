import { useState } from 'preact/hooks';
import { messages } from '../messages';
import { words } from '../messages/study';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { linkToAnalysis } from '../wasm/lines';
import type { View } from '../wasm/study-types';
import type { StudyWasm } from '../wasm/study-wasm';
import { DisplayChecks } from '../widgets/display';
import { type FreeGame, PERSON } from './free-game';
import type { FreeActions } from './use-free-game';

interface Props {
  studyWasm: StudyWasm;
  game: FreeGame;
  view: View;
  actions: FreeActions;
  onClose: () => void;
}

export function FreeMenu({ studyWasm, game, view, actions, onClose }: Props) {
  const [asking, setAsking] = useState<'resign' | 'draw'>();
  const text = words.free;
  function finish(action: 'resign' | 'draw') {
    onClose();
    actions[action]?.();
  }
  if (asking) {
    const side = game.level === PERSON ? view.side : game.player;
    return (
      <Dialog key={asking} title={text.confirm[asking](side)} onClose={onClose}>
        <div class="actions">
          <Button label={text.playOn} onClick={onClose} />
          <Button
            label={text.confirmed[asking]}
            look={asking === 'draw' ? 'primary' : 'danger'}
            onClick={() => finish(asking)}
          />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={messages.screens.play} onClose={onClose}>
      <div class="menu">
        {actions.draw && (
          <Button
            label={text.offerDraw}
            onClick={() => (game.level === PERSON ? setAsking('draw') : finish('draw'))}
          />
        )}
        {!actions.over && (
          <Button label={text.confirmed.resign} onClick={() => setAsking('resign')} />
        )}
        <a class="button" href="#/play/new">
          {text.newGame}
        </a>
        <a class="button" href={linkToAnalysis(studyWasm, game.line)}>
          {words.analyse}
        </a>
      </div>
      <DisplayChecks />
      <Button label={words.close} look="primary" onClick={onClose} />
    </Dialog>
  );
}
