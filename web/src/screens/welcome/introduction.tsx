import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { noteIntroduced } from '../../data/documents/profile';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { Stage } from '../../game/board/board';
import { type BoardInput, focusPoint } from '../../game/board/points';
import { ringsOf, type Scene } from '../../game/board/scene';
import { GameLayout } from '../../game/play/game-layout';
import { LanguageChoice } from '../../game/widgets/language-choice';
import { MuteButton } from '../../game/widgets/mute-button';
import { messages } from '../../messages';
import type { StreakRefusal } from '../../terms';
import { Button } from '../../ui/button';
import { TASKS, type Task } from './tasks';
import { useTask } from './use-task';

type Attempt = ReturnType<typeof useTask>;

function leaveFor(address: string): void {
  noteIntroduced();
  location.replace(address);
}

function sentence({ name }: Task, { view, controller, verdict }: Attempt) {
  const words = messages.introduction;
  const own: Partial<Record<'ask' | 'midway' | 'right' | 'wrong', string>> = words.tasks[name];
  const refusal = controller.refusal as StreakRefusal | undefined;
  if (refusal === 'noStone' || refusal === 'enemyStone') return words.yourStone;
  if (refusal === 'mustCapture') return words.mustCapture;
  if (refusal) return messages.refusals[refusal];
  if (view.line.turns.length > 0) return verdict && own[verdict];
  return (view.chain && own.midway) || own.ask;
}

/** Until a step is made, an arrow shows the one to make, and rings show what it takes. */
function guided({ view, isUntouched, controller: { scene } }: Attempt): Scene {
  return isUntouched ? { ...scene, path: view.legal, rings: ringsOf(view.legal) } : scene;
}

/** Nothing is at stake, so a clumsy tap on a marked point plays too. */
function forgiving({ controller: { input, scene, step } }: Attempt): BoardInput {
  const { selected, destinations } = scene;
  return {
    ...input,
    // The usual names are for someone who plays White.
    names: { black: messages.board.white, white: messages.board.black },
    onTouch: (point, doubt) =>
      selected && destinations?.includes(point) && doubt !== 'strong'
        ? step(selected, point)
        : input.onTouch(point, doubt),
  };
}

function Head({ index, done }: { index: number; done: number }) {
  const words = messages.introduction;
  return (
    <section class="row intro-head">
      <LanguageChoice />
      <h1 tabIndex={-1}>
        <span class="without-brand">{messages.title}</span>
        <span class="with-brand">{messages.guide.title}</span>
        <span class="pips" role="img" aria-label={words.progress(index + 1, TASKS.length)}>
          {TASKS.map(({ name }, i) => (
            <i key={name} class={i < done ? 'done' : i === index ? 'now' : undefined} />
          ))}
        </span>
      </h1>
      <MuteButton />
      <Button label={words.skip} look="quiet" onClick={() => leaveFor(to('game'))} />
    </section>
  );
}

/** It takes the keyboard as it comes. */
function Onward({ label, onClick }: { label: string; onClick: () => void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button ref={button} type="button" class="button primary" onClick={onClick}>
      {label}
    </button>
  );
}

/** Five tasks on a few stones. The address holds the task's number, so a reload keeps the place. */
export function Introduction() {
  const [, number] = useRoute();
  const task = TASKS[Number(number) - 1] ?? TASKS[0];
  const index = TASKS.indexOf(task);
  const attempt = useTask(task);
  const { view, controller, verdict, isUntouched } = attempt;
  // After Next or Try again, the keyboard goes to the stone.
  const hasPlayed = useRef(false);
  hasPlayed.current ||= !isUntouched;
  useEffect(() => {
    if (isUntouched && hasPlayed.current) focusPoint(view.legal[0]?.from);
  }, [isUntouched]);
  const words = messages.introduction;
  const next = () =>
    index + 1 < TASKS.length ? location.replace(to('intro', index + 2)) : leaveFor(to('warmup'));
  return (
    <GameLayout
      name={`introduction ${verdict ?? (isUntouched ? 'untouched' : '')}`}
      phase={verdict ? 'over' : view.line.turns.length > 0 ? 'opponent' : 'player'}
      controller={controller}
      head={<Head index={index} done={index + Number(verdict === 'right')} />}
      board={<Stage rules="house" flipped scene={guided(attempt)} input={forgiving(attempt)} />}
      status={
        <>
          {sentence(task, attempt)}
          <span class="unseen">
            {' '}
            {controller.input.movable.length > 0 && messages.prompt.captures(view.legal)}
          </span>
        </>
      }
      actions={
        verdict && (
          <Onward
            label={verdict === 'right' ? words.next : messages.hall.retry}
            onClick={verdict === 'right' ? next : attempt.retry}
          />
        )
      }
    />
  );
}
