// One task on the board, for lessons, puzzles and second tries: play, be marked, and try again.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { lineWith } from '../../core/lines';
import type { Tools } from '../../core/tools';
import { words } from '../../messages/study';
import type { Side } from '../../terms/constants';
import type { View } from '../../terms/types';
import { Button } from '../../ui/button';
import { Heading } from '../../ui/heading';
import { StudyButton } from '../../ui/study-icons';
import type { Scene } from '../board/scene';
import { andToBoard } from '../play/choice-buttons';
import { StudyPrompt } from '../play/study-prompt';
import { StudyStage } from '../play/study-stage';
import { Suggestions } from '../play/suggestions';
import { TypedStep } from '../play/typed-step';
import { useOpenTurn } from '../play/use-open-turn';
import { usePlayback } from '../play/use-playback';
import { useStudyController } from '../play/use-study-controller';
import { type Assignment, type Attempt, useAttempt, useMarking } from './use-attempt';
import { correctionOf } from './wording';

interface Props extends Pick<Tools, 'gameWasm' | 'studyWasm'> {
  assignment: Assignment;
  title: string;
  /** Beside the title. */
  detail: (view: View) => string;
  /** The way out. */
  back: { href: string; label: string };
  /** The buttons to show once it is solved. */
  children: ComponentChildren;
}

function newsOf({ marking, pending, revealed }: Attempt, side: Side, assignment: Assignment) {
  const task = assignment.leads && !marking ? `${assignment.task} ` : '';
  if (revealed) return task + words.exercise.answerIs(revealed);
  if (pending) return words.exercise.marking;
  if (!marking) return assignment.task;
  if (marking.fault) return correctionOf(marking.fault, side, marking.good);
  if (marking.mark === 'wrong') return assignment.astray;
  return marking.mark === 'solved' ? assignment.praise : words.exercise.onward;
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
  const [state, setState] = useAttempt(assignment);
  const { line, marking, pending } = state;
  const start = useMemo(() => studyWasm.view(line), [line]);
  const { view, send } = useOpenTurn(studyWasm, start, (after) => {
    setState({ line: after.line, pending: {}, asked: line });
  });
  const [{ side }] = useState(() => studyWasm.view(assignment.start));
  const { scene, lagging, moving } = usePlayback(view, assignment.announces);
  useMarking(assignment, state, setState, moving);
  const ended = marking?.mark === 'wrong' || marking?.mark === 'solved';
  const enabled = !pending && !ended && !lagging;
  const awaitsStep = (enabled && !moving && view.side === side) || view.chain;
  const revealed = assignment.leads && awaitsStep ? assignment.leads(line) : state.revealed;
  const controller = useStudyController({ studyWasm, view, send, scene, enabled });

  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (ended)
      page.current?.querySelector<HTMLElement>('.prompt .primary')?.focus({ preventScroll: true });
  }, [ended]);

  const asked = ended ? (state.asked ?? assignment.start) : line;
  const { invites } = assignment;
  // A step is two taps, and the second is refused too, for another cause.
  const accepted = useRef(false);
  accepted.current =
    controller.refusal !== undefined &&
    (accepted.current || controller.refusal === invites?.refusal);
  const invited = invites && accepted.current;
  const retry = andToBoard(() => setState({ line: asked }));
  async function reveal() {
    assignment.onMiss?.();
    setState({ line: asked, revealed: await assignment.answer(asked) });
  }
  const advice = useMemo(
    () =>
      revealed ? [{ turn: revealed, steps: studyWasm.view(lineWith(line, revealed)).latest }] : [],
    [line, revealed],
  );
  const shown: Scene = {
    ...controller.scene,
    ...(revealed && !view.chain && { path: [], captures: [] }),
    ...(marking && assignment.pointOut?.(marking.points)),
    overlay: (layout) => <Suggestions layout={layout} turns={controller.choice ? [] : advice} />,
  };
  return (
    <main
      ref={page}
      class="table study exercise"
      data-phase={
        pending || lagging ? 'marking' : ended ? (marking.good ? 'good' : marking.mark) : 'player'
      }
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
        controller={invited ? { ...controller, refusal: undefined } : controller}
        news={invited ? invites.answer : newsOf({ ...state, revealed }, side, assignment)}
        inChain={<StudyButton icon="undo" label={words.free.undo} onClick={() => send('undo')} />}
      >
        {marking?.mark === 'solved' ? (
          <>
            {assignment.solved && !state.asked && (
              <Button label={words.exercise.again} look="quiet" onClick={retry} />
            )}
            {children}
          </>
        ) : (
          <>
            {!pending && !revealed && !assignment.leads && (
              <Button label={words.exercise.showAnswer} look="quiet" onClick={andToBoard(reveal)} />
            )}
            {ended && <Button label={words.exercise.again} look="primary" onClick={retry} />}
          </>
        )}
      </StudyPrompt>
      <TypedStep controller={controller} />
    </main>
  );
}
