import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { raiseNotice } from '../../base/notices';
import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { keyOf } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { pathOf } from '../../data/documents/notes';
import { settings } from '../../data/documents/profile';
import {
  backOnMainLine,
  boardFor,
  currentTurns,
  lineShown,
  type StudyBoard,
  turnsTriedAt,
  withTurn,
  withVariationBack,
} from '../../data/documents/study-board';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import type { Scene } from '../../game/board/scene';
import { StudyGame } from '../../game/play/study-game';
import { Suggestions } from '../../game/play/suggestions';
import { hasThreats, ThreatsSwitch, useThreatsShown } from '../../game/play/threats';
import { useOpenTurn } from '../../game/play/use-study-play';
import { messages, words } from '../../messages/study';
import type { Analysis, Session, View } from '../../terms';
import { IconButton } from '../../ui/icon';
import { useStepKeys } from '../../ui/keys';
import { StudyButton } from '../../ui/study-icons';
import { AnalysisMenu } from './analysis-menu';
import { beforeDeletions, edit, keptBoard, openLinked, show, useBoard } from './desk';
import { BestLines, EvaluationBar, useAnalysis } from './engine-panel';
import { type Brought, OpenDialog, useBroughtRecords } from './open-dialog';
import { Players } from './players';
import { AnnotatedMoves, Comment, RemarkDialog } from './remarks';

/** An address puts its game on the board, and then gives way, so that a reload keeps any variations. */
function useLink(onFault: (fault: string) => void) {
  const [, ...parts] = useRoute();
  useLayoutEffect(() => {
    if (!parts[0]) return;
    if (parts[0] === 'game') {
      const board = keptBoard(parts[1] ?? '');
      if (board) show(board);
      else onFault(words.open.noGame);
    } else {
      const read = attempt(() => studyWasm.readLink(parts.join('/')));
      if (read instanceof WasmError) onFault(words.open.badLink(words.cause(read.cause)));
      else openLinked(read);
    }
    location.replace(to('analyse'));
  }, [parts.join('/')]);
}

function Forks({ board }: { board: StudyBoard }) {
  const tried = turnsTriedAt(board, board.at);
  const play = (turn: string) => edit(board, (old) => withTurn(old, turn));
  const pathShown = (one: StudyBoard) => pathOf(lineShown(one).turns);
  // The way back is offered where the deletion left the reader.
  const before = useObserved(beforeDeletions).find(
    (one) => one.id === board.id && pathShown(backOnMainLine(one)) === pathShown(board),
  );
  function restore(deleted: StudyBoard) {
    beforeDeletions.set(beforeDeletions.value.filter((one) => one !== deleted));
    edit(board, (old) => withVariationBack(old, deleted));
  }
  return (
    <div class="row forks">
      {before && (
        <button type="button" onClick={() => restore(before)}>
          {words.analysis.restore}
        </button>
      )}
      {board.current > 0 && (
        <button type="button" onClick={() => show(backOnMainLine(board))}>
          {words.analysis.mainLine}
        </button>
      )}
      {tried.length > 1 &&
        tried.map((turn) => (
          <button key={turn} type="button" class="turn" onClick={() => play(turn)}>
            {turn}
          </button>
        ))}
    </div>
  );
}

function newsOf(board: StudyBoard, view: View, analysis?: Analysis): string | undefined {
  const { result, ending } = view.outcome;
  if (result !== '*') return words.reason(ending, result === '1-0' ? 'black' : 'white', view);
  if (!board.following) return undefined;
  return view.side === board.following
    ? words.follow.reply(analysis?.lines[0]?.turn)
    : words.follow.enter(view.side);
}

function useViewOf(board: StudyBoard): Session {
  const line = lineShown(board);
  return useMemo(() => {
    const view = attempt(() => studyWasm.view(line));
    if (!(view instanceof WasmError)) return view;
    raiseNotice('damaged');
    const blank = boardFor();
    show(blank);
    return studyWasm.view(blank.main);
  }, [keyOf(line)]);
}

export function AnalysisScreen() {
  const board = useBoard();
  const [menu, setMenu] = useState(false);
  const [remarking, setRemarking] = useState<StudyBoard>();
  const [brought, setBrought] = useState<Brought>();
  const [pointed, setPointed] = useState<number>();
  useLink((fault) => setBrought({ fault }));
  useBroughtRecords(setBrought);
  useLayoutEffect(() => setRemarking(undefined), [board.id]);
  const between = useViewOf(board);
  const playTurn = (turn: string) => edit(board, (old) => withTurn(old, turn));
  const { engine: on = true } = useObserved(settings);
  // Following a game is nothing without the engine.
  const analysis = useAnalysis(between, on || Boolean(board.following));
  const warns = useThreatsShown() && hasThreats(between.line.rules);
  const play = useOpenTurn(between, ({ turns }) => playTurn(turns.at(-1) ?? ''), { warns });
  const { view } = play;

  const turns = currentTurns(board);
  const places = { first: 0, previous: board.at - 1, next: board.at + 1, last: turns.length };
  const canGo = (to: keyof typeof places) =>
    places[to] !== board.at && places[to] >= 0 && places[to] <= turns.length;
  const go = (to: keyof typeof places) => canGo(to) && show({ ...board, at: places[to] });
  useStepKeys(go);

  const advises =
    !play.lagging && !play.selected && !play.choice && (board.following ?? view.side) === view.side;
  const drawn = advises && (!warns || pointed !== undefined) ? (analysis?.lines ?? []) : [];
  const only = pointed ?? (board.following ? 0 : undefined);
  // Suggestions take the place of the marks that they would be confused with.
  const marks: Partial<Scene> = {
    captures: [],
    path: [],
    overlay: (layout) => <Suggestions layout={layout} turns={drawn} only={only} />,
  };
  return (
    <StudyGame
      name="analysis"
      position={between.position}
      title={messages.screens.analyse}
      play={play}
      flipped={board.flipped}
      marks={drawn.length > 0 && marks}
      head={
        <EvaluationBar view={between} analysis={analysis} on={board.following ? undefined : on} />
      }
      panel={
        <>
          <BestLines analysis={analysis} onPlay={playTurn} onPoint={setPointed} />
          <Comment board={board} />
          <div class="game-so-far">
            <Forks board={board} />
            <AnnotatedMoves board={board} view={between} />
            <Players board={board} />
          </div>
        </>
      }
      news={!view.chain && newsOf(board, view, analysis)}
      actions={
        <>
          {(['first', 'previous', 'next', 'last'] as const).map((to) => (
            <IconButton
              key={to}
              icon={to}
              label={words.analysis[to]}
              unavailable={!canGo(to)}
              onClick={() => go(to)}
            />
          ))}
          <ThreatsSwitch rules={view.line.rules} />
          <StudyButton
            icon="comment"
            label={words.remarks.comment}
            onClick={() => setRemarking(board)}
          />
        </>
      }
      onFlip={() => show({ ...board, flipped: !board.flipped })}
      onMenu={() => setMenu(true)}
    >
      {remarking?.id === board.id && (
        <RemarkDialog
          board={board}
          turns={lineShown(remarking).turns}
          onClose={() => setRemarking(undefined)}
        />
      )}
      {menu && !brought && (
        <AnalysisMenu board={board} view={between} onClose={() => setMenu(false)} />
      )}
      {brought && (
        <OpenDialog
          brought={brought}
          onBring={setBrought}
          onClose={() => {
            setBrought(undefined);
            setMenu(false);
          }}
        />
      )}
    </StudyGame>
  );
}
