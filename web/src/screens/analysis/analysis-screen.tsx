import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { raiseNotice } from '../../base/notices';
import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { keyOf } from '../../core/lines';
import { studyWasm } from '../../core/study';
import {
  type Chapter,
  findChapter,
  type OwnCollection,
  ownCollections,
} from '../../data/documents/collections';
import { pathOf } from '../../data/documents/notes';
import { settings } from '../../data/documents/profile';
import {
  backOnMainLine,
  boardFor,
  lineShown,
  type StudyBoard,
  withTurn,
  withVariationBack,
} from '../../data/documents/study-board';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { hasShapes } from '../../data/shapes';
import { DrawnShapes } from '../../game/board/drawn-shapes';
import type { Scene } from '../../game/board/scene';
import { StudyGame } from '../../game/play/study-game';
import { Suggestions } from '../../game/play/suggestions';
import { hasThreats, ThreatsSwitch, useThreatsShown } from '../../game/play/threats';
import { useOpenTurn } from '../../game/play/use-study-play';
import { messages, words } from '../../messages/study';
import type { Analysis, Session, View } from '../../terms';
import { Icon } from '../../ui/icon';
import { StudyButton } from '../../ui/study-icons';
import { AnalysisMenu } from './analysis-menu';
import { beforeDeletions, edit, keptBoard, openLinked, show, useBoard } from './desk';
import { useDrawing } from './drawing';
import { BestLines, EvaluationBar, useAnalysis } from './engine-panel';
import { Forks } from './forks';
import { type Brought, OpenDialog, useBroughtRecords } from './open-dialog';
import { Players } from './players';
import { AnnotatedMoves, Comment, RemarkDialog } from './remarks';
import { useSteps } from './steps';
import { nameOfChapter } from './titles';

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

function RestoreVariation({ board }: { board: StudyBoard }) {
  const pathShown = (one: StudyBoard) => pathOf(lineShown(one).turns);
  // The way back is offered where the deletion left the reader.
  const before = useObserved(beforeDeletions).find(
    (one) => one.id === board.id && pathShown(backOnMainLine(one)) === pathShown(board),
  );
  function restore(deleted: StudyBoard) {
    beforeDeletions.set(beforeDeletions.value.filter((one) => one !== deleted));
    edit(board, (old) => withVariationBack(old, deleted));
  }
  return before ? (
    <button type="button" onClick={() => restore(before)}>
      {words.analysis.restore}
    </button>
  ) : null;
}

/** It says whose chapter is being changed, and leads back there. */
function ChapterLine({ collection, chapter }: { collection: OwnCollection; chapter: Chapter }) {
  return (
    <a class="row chapter-line" href={to('collection', collection.id)}>
      <Icon name="previous" />
      <bdi>{words.collection.titled(collection.title)}</bdi>
      <bdi class="strong">{nameOfChapter(collection, chapter)}</bdi>
    </a>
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
  useObserved(ownCollections);
  const inCollection = findChapter(board.id);
  const drawing = useDrawing(board);
  const warns = useThreatsShown() && hasThreats(between.line.rules) && !inCollection;
  const play = useOpenTurn(between, ({ turns }) => playTurn(turns.at(-1) ?? ''), {
    warns,
    locked: drawing.isOn,
  });
  const { view } = play;
  const steps = useSteps(board, show);

  const shapes = view.chain || play.lagging ? undefined : drawing.shapes;
  const isMarked = warns || drawing.isOn || (shapes && hasShapes(shapes));
  const advises =
    !play.lagging && !play.selected && !play.choice && (board.following ?? view.side) === view.side;
  const drawn = advises && (!isMarked || pointed !== undefined) ? (analysis?.lines ?? []) : [];
  const only = pointed ?? (board.following ? 0 : undefined);
  // Suggestions take the place of the marks that they would be confused with.
  const marks: Partial<Scene> = {
    ...(drawn.length > 0 && { captures: [], path: [] }),
    overlay: (layout) => (
      <>
        {drawn.length > 0 && <Suggestions layout={layout} turns={drawn} only={only} />}
        {shapes && <DrawnShapes layout={layout} shapes={shapes} />}
      </>
    ),
  };
  return (
    <StudyGame
      name={`analysis ${inCollection ? 'of-chapter' : ''} ${drawing.isOn ? 'drawing' : ''}`}
      position={between.position}
      title={messages.screens.analyse}
      play={drawing.isOn ? drawing.over(play) : play}
      flipped={board.flipped}
      marks={marks}
      head={
        <div>
          {inCollection && <ChapterLine {...inCollection} />}
          <EvaluationBar view={between} analysis={analysis} on={board.following ? undefined : on} />
        </div>
      }
      panel={
        <>
          <BestLines analysis={analysis} onPlay={playTurn} onPoint={setPointed} />
          <Comment board={board} />
          <div class="game-so-far">
            <Forks board={board} onShow={show} onPlay={playTurn}>
              <RestoreVariation board={board} />
            </Forks>
            <AnnotatedMoves board={board} view={between} onShow={show} />
            <Players board={board} />
          </div>
        </>
      }
      news={drawing.isOn ? drawing.instruction : !view.chain && newsOf(board, view, analysis)}
      answers={drawing.isOn && drawing.tools}
      actions={
        <>
          {steps}
          {inCollection ? (
            <StudyButton icon="draw" label={words.drawing.draw} onClick={drawing.start} />
          ) : (
            <ThreatsSwitch rules={view.line.rules} />
          )}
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
          onDraw={() => {
            setRemarking(undefined);
            drawing.start();
          }}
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
