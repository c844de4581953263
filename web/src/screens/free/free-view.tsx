import { useState } from 'preact/hooks';
import { hasTwoPlayers, isPractice } from '../../data/documents/free-game';
import { type ListedGame, storeGame } from '../../data/documents/games';
import { Opposite } from '../../game/character/opposite';
import { useReaction } from '../../game/character/use-reaction';
import { AgainButton } from '../../game/play/again-button';
import { playerName, runningScore, titleOfGame } from '../../game/play/match';
import { Players, RulesAndClock } from '../../game/play/players';
import { StudyGame } from '../../game/play/study-game';
import { Suggestions } from '../../game/play/suggestions';
import { ThreatsSwitch, useThreatsShown } from '../../game/play/threats';
import { useStudyPlay } from '../../game/play/use-study-play';
import { messages, words } from '../../messages/study';
import type { Refusal, Side, View } from '../../terms';
import { StudyButton } from '../../ui/study-icons';
import { DrawOffer, FreeMenu } from './free-menu';
import { FreeResult } from './free-result';
import { useFreeGame } from './use-free-game';

interface Props {
  game: ListedGame;
  view: View;
}

export function FreeView({ game, view }: Props) {
  const [menu, setMenu] = useState(false);
  const warns = useThreatsShown();
  const play = useStudyPlay(view, (kind, detail): Refusal | undefined => send(kind, detail), {
    warns,
  });
  const { lagging, moving } = play;
  const { send, word, ...help } = useFreeGame(game, view, moving);
  const over = view.phase === 'over';
  const thinking = view.phase === 'opponent';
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
  const undoAndRedo = (
    <>
      {button('undo')}
      {button('redo')}
    </>
  );
  const score = runningScore(game, view);
  const reaction = useReaction(game, view, moving);
  const players = {
    view,
    stones: play.stones,
    nameOf: (side: Side) => <bdi>{playerName(game, side)}</bdi>,
    clocks: view.clocks,
    over,
    title: titleOfGame(game, view),
  };
  const hint = word?.hint;
  const news = lagging
    ? messages.prompt.opponentPlays
    : over
      ? messages.prompt.over
      : thinking
        ? messages.prompt.opponentThinks
        : word?.text;
  return (
    <StudyGame
      name={reaction ? 'free facing' : 'free'}
      phase={lagging || thinking ? 'opponent' : over ? 'over' : 'player'}
      title={messages.screens[isPractice(game) ? 'practise' : 'play']}
      play={play}
      flipped={game.flipped === true}
      marks={
        hint &&
        !play.choice &&
        !play.confirm && { overlay: (layout) => <Suggestions layout={layout} turns={[hint]} /> }
      }
      head={
        reaction ? <Opposite {...players} game={game} {...reaction} /> : <Players {...players} />
      }
      panel={
        <>
          {reaction && <RulesAndClock {...players} />}
          {score && <p class="running-score">{score}</p>}
        </>
      }
      moves={{ view, turns: view.line.turns }}
      news={news}
      inChain={undoAndRedo}
      actions={
        <>
          {undoAndRedo}
          <AgainButton controller={play} />
          {button('hint')}
          <ThreatsSwitch rules={view.line.rules} />
        </>
      }
      onFlip={() => storeGame(game.id, { flipped: !game.flipped })}
      onMenu={() => setMenu(true)}
      result={
        over &&
        !moving && <FreeResult game={game} view={view} reaction={reaction} onUndo={actions.undo} />
      }
    >
      {menu && <FreeMenu game={game} view={view} send={send} onClose={() => setMenu(false)} />}
      {hasTwoPlayers(game) && view.offerer && <DrawOffer offerer={view.offerer} send={send} />}
    </StudyGame>
  );
}
