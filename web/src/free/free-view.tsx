import { useState } from 'preact/hooks';
import { messages } from '../messages';
import { words } from '../messages/study';
import { MoverPrompt } from '../play/mover-prompt';
import { TypedStep } from '../play/typed-step';
import { useMover } from '../play/use-mover';
import { usePlayback } from '../play/use-playback';
import type { Tools } from '../study/tools';
import type { View } from '../wasm/study-types';
import type { Side, Snapshot } from '../wasm/types';
import { StudyStage } from '../widgets/display';
import { StudyButton } from '../widgets/icons';
import { MoveList } from '../widgets/move-list';
import { Suggestions } from '../widgets/suggestions';
import { ThreatsSwitch, useThreatsShown } from '../widgets/threats';
import { type FreeGame, PERSON } from './free-game';
import { FreeMenu } from './free-menu';
import { FreeResult } from './free-result';
import { useFreeGame } from './use-free-game';

const LITTLE_TIME_MS = 20_000;

interface Props {
  game: FreeGame;
  view: View;
}

function clockFace(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function Players({ game, view, stones, over }: Props & { stones: Snapshot; over: boolean }) {
  const player = (side: Side) => (
    <p class={`tally ${side} ${!over && view.side === side ? 'to-move' : ''}`}>
      <span class="label">
        {game.level === PERSON
          ? words.sides[side]
          : side === game.player
            ? messages.score.white
            : words.free.level(game.level)}
        {game.start > 0 && (
          <b role="timer" class={game.left[side] < LITTLE_TIME_MS ? 'fault' : ''}>
            {clockFace(game.left[side])}
          </b>
        )}
      </span>{' '}
      <span class="chip">
        {stones[side].length}
        <span class="unseen"> {messages.score.stones(stones[side].length)}</span>
      </span>
    </p>
  );
  return (
    <section class="scoreboard" aria-label={messages.score.label}>
      {player('white')}
      <p class="rules-name">
        {words.rules[game.line.rules]}
        <span class="aside">{words.clock(view)}</span>
      </p>
      {player('black')}
    </section>
  );
}

export function FreeView({ game, view, ...tools }: Tools & Props) {
  const [menu, setMenu] = useState(false);
  const { scene, lagging, moving } = usePlayback(view, game.chain.length);
  const actions = useFreeGame(tools, game, view, moving);
  const { over, thinking, word } = actions;
  const mover = useMover({
    studyWasm: tools.studyWasm,
    view,
    chain: game.chain,
    scene,
    enabled: !over && !thinking && !lagging,
    warns: useThreatsShown(),
    onChain: actions.playChain,
    onTurn: actions.playTurn,
  });
  const button = (icon: 'undo' | 'redo' | 'hint') => (
    <StudyButton
      icon={icon}
      label={words.free[icon]}
      unavailable={!actions[icon]}
      onClick={() => actions[icon]?.()}
    />
  );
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
      class="table study free"
      data-phase={lagging || thinking ? 'opponent' : over ? 'over' : 'player'}
    >
      <h1 class="unseen" tabIndex={-1}>
        {messages.screens.play}
      </h1>
      <Players game={game} view={view} stones={scene.stones} over={over} />
      <StudyStage
        gameWasm={tools.gameWasm}
        rules={game.line.rules}
        flipped={game.flipped}
        scene={{
          ...mover.scene,
          overlay:
            hint && !mover.choice && !mover.confirm
              ? (layout) => <Suggestions layout={layout} turns={[hint]} />
              : mover.scene.overlay,
        }}
        input={mover.input}
      />
      <div class="panel">
        <MoveList view={view} turns={game.line.turns} at={game.line.turns.length} />
      </div>
      <MoverPrompt
        view={view}
        mover={mover}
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
        <ThreatsSwitch />
        <StudyButton icon="flip" label={words.flip} onClick={actions.flip} />
        <StudyButton icon="menu" label={words.menu} onClick={() => setMenu(true)} />
      </MoverPrompt>
      {over && !moving ? (
        <FreeResult studyWasm={tools.studyWasm} game={game} view={view} onUndo={actions.undo} />
      ) : (
        <TypedStep game={mover} />
      )}
      {menu && (
        <FreeMenu
          studyWasm={tools.studyWasm}
          game={game}
          view={view}
          actions={actions}
          onClose={() => setMenu(false)}
        />
      )}
    </main>
  );
}
