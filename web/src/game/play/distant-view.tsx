import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { keyOf } from '../../core/lines';
import type { Tools } from '../../core/tools';
import { words } from '../../messages/study';
import type { Side } from '../../terms/constants';
import type { Line, Snapshot, View } from '../../terms/types';
import { StudyButton } from '../../ui/study-icons';
import { MoveList } from './move-list';
import { StudyPrompt } from './study-prompt';
import { StudyStage } from './study-stage';
import { TypedStep } from './typed-step';
import { useOpenTurn } from './use-open-turn';
import { usePlayback, useResultSound } from './use-playback';
import { useStudyController } from './use-study-controller';

interface Props extends Tools {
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
export function DistantView({ studyWasm, gameWasm, line, side, over, ...props }: Props) {
  const [turned, setTurned] = useState(false);
  const between = useMemo(() => studyWasm.view(line), [keyOf(line), over]);
  const { view, send } = useOpenTurn(studyWasm, between, (after) =>
    props.onTurn(after.line.turns.at(-1) ?? ''),
  );
  const { scene, lagging, moving } = usePlayback(view);
  const enabled = !over && !lagging && view.side === side;
  const controller = useStudyController({ studyWasm, view, send, scene, enabled });
  useResultSound(over && !moving, props.won);
  return (
    <main
      class="table paneled study distant"
      data-phase={over ? 'over' : enabled ? 'player' : 'opponent'}
    >
      <h1 class="unseen" tabIndex={-1}>
        {props.title}
      </h1>
      {props.players(view, scene.stones)}
      <StudyStage
        gameWasm={gameWasm}
        rules={line.rules}
        flipped={(side === 'black') !== turned}
        scene={controller.scene}
        input={controller.input}
      />
      <div class="panel">
        <MoveList view={view} turns={line.turns} at={line.turns.length} />
      </div>
      <StudyPrompt
        view={view}
        controller={controller}
        news={!view.chain && props.news(view)}
        preface={props.yourTurn ?? words.online.yourTurn}
        inChain={<StudyButton icon="undo" label={words.free.undo} onClick={() => send('undo')} />}
      >
        {props.answers || (
          <>
            {props.buttons}
            <StudyButton icon="flip" label={words.flip} onClick={() => setTurned(!turned)} />
            <StudyButton icon="menu" label={words.menu} onClick={props.onMenu} />
          </>
        )}
      </StudyPrompt>
      {over && !moving ? props.card(view) : side && <TypedStep controller={controller} />}
      {props.children}
    </main>
  );
}
