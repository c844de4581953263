import { useEffect, useMemo, useState } from 'preact/hooks';
import { attempt, WasmError } from '../../core/calls';
import { gameWasm } from '../../core/game';
import { to } from '../../data/routes';
import { Stage } from '../../game/board/board';
import { timeToFollow } from '../../game/board/pace';
import { sceneAfter } from '../../game/board/scene';
import { GameLayout } from '../../game/play/game-layout';
import { messages, words } from '../../messages/study';
import type { Replay } from '../../terms';
import { Select } from '../../ui/fields';
import { IconButton } from '../../ui/icon';
import { useStepKeys } from '../../ui/keys';
import { returnToList } from '../../ui/place';
import { useVisible } from '../../ui/use-visible';

/** How long a start or a final position is shown, while the games play by themselves. */
const LINGER_MS = 1500;

interface Props {
  run: { name: string; streak: number; record: string };
  back: string;
}

export function Unwatchable({ reason }: { reason: string }) {
  return (
    <main class="page">
      <h1 class="unseen" tabIndex={-1}>
        {messages.screens.watch}
      </h1>
      <div class="empty">
        <p>{reason}</p>
        <a href={to('hall')}>{messages.save.seeHall}</a>
      </div>
    </main>
  );
}

/** The board after each step of a game, with the steps of its turn so far. */
function framesOf({ start, turns }: Replay) {
  return [
    { stones: start, steps: [] },
    ...turns.flatMap((turn) =>
      turn.map(({ after }, i) => ({ stones: after, steps: turn.slice(0, i + 1) })),
    ),
  ];
}

function Games({ run, back, cuts }: Props & { cuts: number[][] }) {
  const [{ game, step, moved }, setPlace] = useState({ game: 0, step: 0, moved: false });
  const replay = useMemo(() => gameWasm.replay(run.record, game), [run.record, game]);
  const frames = useMemo(() => framesOf(replay), [replay]);
  const last = frames.length - 1;
  const [playing, setPlaying] = useState(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  function goTo(to: number) {
    setPlaying(false);
    setPlace({ game, step: to, moved: to === step + 1 });
  }
  const hasNext = step < last || game + 1 < cuts.length;
  const advance = () =>
    setPlace(
      step < last
        ? { game, step: step + 1, moved: true }
        : { game: game + 1, step: 0, moved: false },
    );
  function forward() {
    setPlaying(false);
    advance();
  }
  const plays = useVisible() && playing && hasNext;
  useEffect(() => {
    if (!plays) return;
    const shown = frames[step]?.steps.at(-1);
    const timer = setTimeout(advance, shown && step < last ? timeToFollow(shown) : LINGER_MS);
    return () => clearTimeout(timer);
  }, [plays, game, step]);

  useStepKeys((to) => {
    if (to !== 'next') goTo({ first: 0, previous: Math.max(step - 1, 0), last }[to]);
    else if (hasNext) forward();
  });

  const text = words.viewer;
  const { stones, steps } = frames[step] ?? { stones: replay.start, steps: [] };
  const played = steps.at(-1);
  const caption = [
    played ? text.step(step, last, played) : text.start,
    cuts[game]?.includes(step - 1) && text.cutHere,
    step === last && text.results[replay.outcome.result],
  ];
  return (
    <GameLayout
      name="viewer"
      head={
        <div class="viewer-head">
          <a href={back} onClick={returnToList}>
            {text.back}
          </a>
          <h1 tabIndex={-1}>
            <bdi>{run.name}</bdi>
          </h1>
          <Select
            label={text.games}
            options={cuts.map((cut, i) => [i, text.game(i + 1, cuts.length, cut.length > 0)])}
            value={game}
            onChange={(game) => setPlace({ game, step: 0, moved: false })}
          />
          <p class="aside">
            {text.summary(run.streak, cuts.flat().length)}{' '}
            <a href={to('analyse', replay.link)}>{text.analyse}</a>
          </p>
        </div>
      }
      board={<Stage rules="house" scene={sceneAfter(stones, steps, moved ? played : undefined)} />}
      status={caption.filter(Boolean).join(' ')}
      silent={plays}
      actions={
        <>
          <IconButton
            icon={plays ? 'pause' : 'play'}
            label={plays ? text.pause : text.play}
            unavailable={!hasNext}
            onClick={() => setPlaying(!playing)}
          />
          <IconButton
            icon="previous"
            label={text.previous}
            unavailable={step === 0}
            onClick={() => goTo(step - 1)}
          />
          <input
            type="range"
            aria-label={text.steps}
            min={0}
            max={last}
            value={step}
            onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
          <IconButton icon="next" label={text.next} unavailable={!hasNext} onClick={forward} />
          <IconButton
            icon="last"
            label={text.last}
            unavailable={step === last}
            onClick={() => goTo(last)}
          />
        </>
      }
    />
  );
}

/** Steps through a run's games on the board. */
export function Viewer(props: Props) {
  const { run } = props;
  const cuts = useMemo(() => attempt(() => gameWasm.cutsByGame(run.record)), [run.record]);
  return cuts instanceof WasmError ? (
    <Unwatchable reason={words.viewer.unreadable(cuts.cause)} />
  ) : (
    <Games {...props} cuts={cuts} />
  );
}
