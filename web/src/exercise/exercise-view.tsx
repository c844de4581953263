// One task on the board, for lessons, puzzles and second tries: play, be marked, and try again.
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Scene } from '../board/scene';
import { words } from '../messages/study';
import { andToBoard } from '../play/choice-buttons';
import { StudyPrompt } from '../play/study-prompt';
import { TypedStep } from '../play/typed-step';
import { useOpenTurn } from '../play/use-open-turn';
import { usePlayback } from '../play/use-playback';
import { useStudyController } from '../play/use-study-controller';
import type { Tools } from '../study/tools';
import { Button } from '../ui/button';
import { soundOfResult } from '../ui/sound';
import type { Marking } from '../wasm/coach-types';
import { lineUntil, lineWith } from '../wasm/lines';
import type { Line, Point, Step, View } from '../wasm/types';
import { StudyStage } from '../widgets/display';
import { Heading } from '../widgets/heading';
import { StudyButton } from '../widgets/icons';
import { Suggestions } from '../widgets/suggestions';

export interface Assignment {
  start: Line;
  /** What to do, and what to say once it is done. */
  task: string;
  praise: string;
  /** Marks the line's last turn, at once or later. It may give the function that stops it. */
  mark: (line: Line, answer: (marking: Marking) => void) => (() => void) | undefined;
  /** A right turn to follow the line. */
  answer: (line: Line) => string;
  /** Why a try that took so many stones is wrong, if the reply does not show it. */
  fault?: (taken: number) => string;
  /** Draws a marking's points. */
  pointOut?: (points: Point[]) => Partial<Scene>;
  /** At each wrong try, and each look at the answer. */
  onMiss?: () => void;
  onSolved?: () => void;
}

interface Props extends Omit<Tools, 'adviser'> {
  assignment: Assignment;
  title: string;
  /** Beside the title. */
  detail: (view: View) => string;
  /** The way out. */
  back: { href: string; label: string };
  /** The buttons to show once it is solved. */
  children: ComponentChildren;
}

interface State {
  line: Line;

  /** The learner's latest turn, until its marking has been shown. */
  pending?: { marking?: Marking };
  marking?: Marking;
  /** The length of the line before that turn, and the stones that it took. */
  attempt?: { from: number; taken: number };
  revealed?: string;
}

const haulOf = (steps: Step[]) => steps.flatMap(({ taken }) => taken).length;

function newsOf(
  { marking, pending, attempt, revealed }: State,
  view: View,
  assignment: Assignment,
) {
  if (revealed) return words.exercise.answerIs(revealed);
  if (pending) return words.exercise.marking;
  if (!marking) return assignment.task;
  if (marking.mark === 'onward') return words.exercise.onward;
  if (marking.mark === 'solved') return assignment.praise;
  const [reply] = marking.reply ? view.latest : [];
  return reply && reply.capture !== 'quiet'
    ? words.exercise.punished(reply.side, haulOf(view.latest))
    : (assignment.fault?.(attempt?.taken ?? 0) ?? words.exercise.notBest);
}

function useMarking(
  assignment: Assignment,
  state: State,
  setState: (state: State) => void,
  moving: boolean,
) {
  const { line, pending } = state;
  useEffect(() => {
    if (!pending || pending.marking) return;
    return assignment.mark(line, (marking) => {
      if (marking.mark === 'wrong') assignment.onMiss?.();
      if (marking.mark === 'solved') assignment.onSolved?.();
      setState({ ...state, pending: { marking } });
    });
  }, [pending]);
  const marking = moving ? undefined : pending?.marking;
  useEffect(() => {
    if (!marking) return;
    if (marking.mark === 'solved') soundOfResult(true);
    const replied = marking.reply ? lineWith(line, marking.reply) : line;
    setState({ line: replied, attempt: state.attempt, marking });
  }, [marking]);
}

/** Give it a new key for each assignment. */
export function Exercise({
  gameWasm,
  studyWasm,
  assignment,
  title,
  detail,
  back,
  children,
}: Props) {
  const [state, setState] = useState<State>({ line: assignment.start });
  const { line, marking, pending, revealed } = state;
  const start = useMemo(() => studyWasm.view(line), [line]);
  const { view, send } = useOpenTurn(studyWasm, start, (after) => {
    const attempt = { from: line.turns.length, taken: haulOf(after.latest) };
    setState({ line: after.line, pending: {}, attempt });
  });
  const [side] = useState(view.side);
  const { scene, lagging, moving } = usePlayback(view);
  useMarking(assignment, state, setState, moving);
  const ended = marking?.mark === 'wrong' || marking?.mark === 'solved';
  const enabled = !pending && !ended && !lagging;
  const controller = useStudyController({ studyWasm, view, send, scene, enabled });

  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (ended)
      page.current?.querySelector<HTMLElement>('.prompt .primary')?.focus({ preventScroll: true });
  }, [ended]);

  const asked = ended ? lineUntil(line, state.attempt?.from ?? 0) : line;
  function reveal() {
    assignment.onMiss?.();
    setState({ line: asked, revealed: assignment.answer(asked) });
  }
  const advice = useMemo(
    () =>
      revealed ? [{ turn: revealed, steps: studyWasm.view(lineWith(line, revealed)).latest }] : [],
    [line, revealed],
  );
  const shown: Scene = {
    ...controller.scene,
    ...(marking && assignment.pointOut?.(marking.points)),
    overlay: (layout) => <Suggestions layout={layout} turns={controller.choice ? [] : advice} />,
  };
  return (
    <main
      ref={page}
      class="table study exercise"
      data-phase={pending || lagging ? 'marking' : ended ? marking.mark : 'player'}
    >
      <Heading title={title} detail={detail(view)} back={back} />
      <StudyStage
        gameWasm={gameWasm}
        rules={line.rules}
        flipped={side === 'black'}
        scene={shown}
        input={controller.input}
      />
      <StudyPrompt
        view={view}
        controller={controller}
        news={newsOf(state, view, assignment)}
        inChain={<StudyButton icon="undo" label={words.free.undo} onClick={() => send('undo')} />}
      >
        {marking?.mark === 'solved' ? (
          children
        ) : (
          <>
            {!pending && !revealed && (
              <Button label={words.exercise.showAnswer} look="quiet" onClick={andToBoard(reveal)} />
            )}
            {ended && (
              <Button
                label={words.exercise.again}
                look="primary"
                onClick={andToBoard(() => setState({ line: asked }))}
              />
            )}
          </>
        )}
      </StudyPrompt>
      <TypedStep controller={controller} />
    </main>
  );
}
