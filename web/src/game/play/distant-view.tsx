import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { keyOf } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { words } from '../../messages/study';
import type { Line, Side, Snapshot, View } from '../../terms';
import { AgainButton } from './again-button';
import { StudyGame } from './study-game';
import { useResultSound } from './use-playback';
import { useOpenTurn } from './use-study-play';

interface Props {
  title: string;
  line: Line;
  /** The side that is played on this device, if any. */
  side: Side | undefined;
  over: boolean;
  won: boolean;
  onTurn: (turn: string) => void;
  onMenu: () => void;
  players: (view: View, stones: Snapshot) => ComponentChildren;
  /** What to say, unless it is only that the player must move. */
  news: (view: View) => string | undefined;
  /** It stands in place of the usual call to move. */
  yourTurn?: string;
  /** They stand before the usual buttons. */
  buttons?: ComponentChildren;
  /** They stand in place of the usual buttons. */
  answers?: ComponentChildren;
  card: (view: View) => ComponentChildren;
  children?: ComponentChildren;
}

/** The table of a game against someone who is elsewhere. It has no hint, threats or analysis. */
export function DistantView({ line, side, over, ...props }: Props) {
  const [turned, setTurned] = useState(false);
  const between = useMemo(() => studyWasm.view(line), [keyOf(line), over]);
  const locked = over || between.side !== side;
  const play = useOpenTurn(between, ({ turns }) => props.onTurn(turns.at(-1) ?? ''), { locked });
  const { view } = play;
  const ended = over && !play.moving;
  useResultSound(ended, props.won);
  return (
    <StudyGame
      name="distant"
      phase={over ? 'over' : locked || play.lagging ? 'opponent' : 'player'}
      title={props.title}
      play={play}
      watching={!side}
      flipped={(side === 'black') !== turned}
      head={props.players(view, play.stones)}
      moves={{ view, turns: line.turns }}
      news={!view.chain && props.news(view)}
      preface={props.yourTurn ?? words.online.yourTurn}
      actions={
        <>
          {props.buttons}
          <AgainButton controller={play} />
        </>
      }
      answers={props.answers}
      onFlip={() => setTurned(!turned)}
      onMenu={props.onMenu}
      result={ended && props.card(view)}
    >
      {props.children}
    </StudyGame>
  );
}
