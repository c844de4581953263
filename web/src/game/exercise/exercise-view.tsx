// One task on the board, for lessons, puzzles and second tries: play, be marked, and try again.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { lineWith } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { words } from '../../messages/study';
import type { Line, Side, View } from '../../terms';
import { Button } from '../../ui/button';
import { Heading } from '../../ui/heading';
import { IconButton } from '../../ui/icon';
import type { Scene } from '../board/scene';
import { AgainButton } from '../play/again-button';
import { andToBoard } from '../play/choice-buttons';
import { StudyGame } from '../play/study-game';
import { Suggestions } from '../play/suggestions';
import { useOpenTurn } from '../play/use-study-play';
import { type Assignment, type Attempt, useAttempt, useMarking } from './use-attempt';
import { correctionOf } from './wording';

/** What a task's author says and draws at some point of it. */
export interface Notes {
  panel: ComponentChildren;
  spoken: ComponentChildren;
  overlay: NonNullable<Scene['overlay']>;
}

interface Props {
  assignment: Assignment;
  title: string;
  /** Beside the title. */
  detail: (view: View) => string;
  /** The way out. */
  back: { href: string; label: string };
  onSkip?: (() => void) | undefined;
  notesOn?: (line: Line) => Notes;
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
export function Exercise(props: Props) {
  const { assignment, title, detail, back, onSkip, children } = props;
  const [state, setState] = useAttempt(assignment);
  const { line, marking, pending } = state;
  const start = useMemo(() => studyWasm.view(line), [line]);
  const [{ side }] = useState(() => studyWasm.view(assignment.start));
  const ended = marking?.mark === 'wrong' || marking?.mark === 'solved';
  const locked = Boolean(pending) || ended;
  const submit = (after: Line) => setState({ line: after, pending: {}, asked: line });
  const play = useOpenTurn(start, submit, { locked, announces: assignment.announces });
  const { view } = play;
  useMarking(assignment, state, setState, play.moving);
  const awaitsStep = (!locked && !play.moving && view.side === side) || view.chain;
  const revealed = assignment.leads && awaitsStep ? assignment.leads(line) : state.revealed;

  useLayoutEffect(() => {
    if (ended)
      document.querySelector<HTMLElement>('.prompt .primary')?.focus({ preventScroll: true });
  }, [ended]);

  const asked = ended ? (state.asked ?? assignment.start) : line;
  const { invites } = assignment;
  // A step is two taps, and the second is refused too, for another cause.
  const accepted = useRef(false);
  accepted.current =
    play.refusal !== undefined && (accepted.current || play.refusal === invites?.refusal);
  const invited = invites && accepted.current;
  const retry = andToBoard(() => setState({ line: asked }));
  async function reveal() {
    assignment.onMiss?.();
    assignment.onReveal?.();
    setState({ line: asked, revealed: await assignment.answer(asked) });
  }
  const advice = useMemo(
    () =>
      revealed ? [{ turn: revealed, steps: studyWasm.view(lineWith(line, revealed)).latest }] : [],
    [line, revealed],
  );
  const notes = props.notesOn?.(line);
  const marks: Partial<Scene> = {
    ...(revealed && !view.chain && { path: [], captures: [] }),
    ...(marking && assignment.pointOut?.(marking.points)),
    overlay: (layout) => (
      <>
        {!view.chain && !play.lagging && notes?.overlay(layout)}
        <Suggestions layout={layout} turns={play.choice ? [] : advice} />
      </>
    ),
  };
  const outcome = marking?.good ? 'good' : marking?.mark;
  return (
    <StudyGame
      name={notes ? 'exercise noted' : 'exercise'}
      phase={pending || play.lagging ? 'marking' : ended ? outcome : 'player'}
      play={invited ? { ...play, refusal: undefined } : play}
      flipped={side === 'black'}
      marks={marks}
      head={<Heading title={title} detail={detail(view)} back={back} />}
      panel={notes?.panel}
      news={invited ? invites.answer : newsOf({ ...state, revealed }, side, assignment)}
      actions={
        marking?.mark === 'solved' ? (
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
            {!ended && view.latest.length > 0 && <AgainButton controller={play} />}
            {onSkip && <IconButton icon="last" label={words.review.retry.skip} onClick={onSkip} />}
            {ended && <Button label={words.exercise.again} look="primary" onClick={retry} />}
          </>
        )
      }
    >
      {notes?.spoken}
    </StudyGame>
  );
}
