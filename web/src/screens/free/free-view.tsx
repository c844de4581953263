import { useState } from 'preact/hooks';
import type { Tools } from '../../core/tools';
import { type FreeGame, hasTwoPlayers, storeGame } from '../../data/documents/free-game';
import { MoveList } from '../../game/play/move-list';
import { Players } from '../../game/play/players';
import { StudyPrompt } from '../../game/play/study-prompt';
import { StudyStage } from '../../game/play/study-stage';
import { Suggestions } from '../../game/play/suggestions';
import { ThreatsSwitch, useThreatsShown } from '../../game/play/threats';
import { TypedStep } from '../../game/play/typed-step';
import { usePlayback } from '../../game/play/use-playback';
import { useStudyController } from '../../game/play/use-study-controller';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import type { View } from '../../terms/types';
import { StudyButton } from '../../ui/study-icons';
import { DrawOffer, FreeMenu } from './free-menu';
import { FreeResult } from './free-result';
import { playerName, runningScore, titleOfGame } from './match';
import { useFreeGame } from './use-free-game';

interface Props {
  game: FreeGame;
  view: View;
}

export function FreeView({ game, view, ...tools }: Tools & Props) {
  const [menu, setMenu] = useState(false);
  const { scene, lagging, moving } = usePlayback(view);
  const { send, word, ...help } = useFreeGame(tools, game, view, moving);
  const over = view.phase === 'over';
  const thinking = view.phase === 'opponent';
  const controller = useStudyController({
    studyWasm: tools.studyWasm,
    view,
    send,
    scene,
    enabled: !lagging,
    warns: useThreatsShown(),
  });
  const actions = {
    undo: view.canUndo ? () => void send('undo') : undefined,
    redo: view.canRedo ? () => void send('redo') : undefined,
    hint: help.hint,
  };
  const button = (icon: keyof typeof actions) => (
    <StudyButton
      icon={icon}
      label={words.free[icon]}
      unavailable={!actions[icon]}
      onClick={() => actions[icon]?.()}
    />
  );
  const score = runningScore(tools.studyWasm, game, view);
  const hint = word?.hint;
  const news = lagging
    ? messages.prompt.opponentPlays
    : over
      ? messages.prompt.over
      : thinking
        ? messages.prompt.opponentThinks
        : word?.text;
  return (
    <main
      class={`table paneled study free ${view.line.rules}`}
      data-phase={lagging || thinking ? 'opponent' : over ? 'over' : 'player'}
    >
      <h1 class="unseen" tabIndex={-1}>
        {messages.screens[game.practice ? 'practise' : 'play']}
      </h1>
      <Players
        view={view}
        stones={scene.stones}
        nameOf={(side) => <bdi>{playerName(game, side)}</bdi>}
        clocks={view.clocks}
        over={over}
        title={titleOfGame(game, view)}
      />
      <StudyStage
        gameWasm={tools.gameWasm}
        rules={view.line.rules}
        flipped={game.flipped}
        scene={{
          ...controller.scene,
          overlay:
            hint && !controller.choice && !controller.confirm
              ? (layout) => <Suggestions layout={layout} turns={[hint]} />
              : controller.scene.overlay,
        }}
        input={controller.input}
      />
      <div class="panel">
        {score && <p class="running-score">{score}</p>}
        <MoveList view={view} turns={view.line.turns} at={view.line.turns.length} />
      </div>
      <StudyPrompt
        view={view}
        controller={controller}
        news={news}
        inChain={
          <>
            {button('undo')}
            {button('redo')}
          </>
        }
      >
        {button('undo')}
        {button('redo')}
        {button('hint')}
        <ThreatsSwitch rules={view.line.rules} />
        <StudyButton
          icon="flip"
          label={words.flip}
          onClick={() => storeGame({ ...game, flipped: !game.flipped })}
        />
        <StudyButton icon="menu" label={words.menu} onClick={() => setMenu(true)} />
      </StudyPrompt>
      {over && !moving ? (
        <FreeResult studyWasm={tools.studyWasm} game={game} view={view} onUndo={actions.undo} />
      ) : (
        <TypedStep controller={controller} />
      )}
      {menu && (
        <FreeMenu
          studyWasm={tools.studyWasm}
          game={game}
          view={view}
          send={send}
          onClose={() => setMenu(false)}
        />
      )}
      {hasTwoPlayers(game) && view.offerer && <DrawOffer offerer={view.offerer} send={send} />}
    </main>
  );
}
