import { useMemo, useState } from 'preact/hooks';
import { keyOf, lineUntil, lineWith } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { linkToAnalysis } from '../../data/links';
import { to, toRetry } from '../../data/routes';
import { Stage } from '../../game/board/board';
import type { Scene } from '../../game/board/scene';
import { SavePictures } from '../../game/passing/pictures';
import { GameLayout } from '../../game/play/game-layout';
import { Suggestions } from '../../game/play/suggestions';
import { usePlayback } from '../../game/play/use-playback';
import { withWinningLine } from '../../game/play/winning-line';
import { PlayFromHere } from '../../game/widgets/play-from-here';
import { messages, words } from '../../messages/study';
import type { Fault, Line, Reason, Review } from '../../terms';
import { ButtonLink } from '../../ui/button';
import { Choices } from '../../ui/fields';
import { IconButton, IconLink } from '../../ui/icon';
import { useStepKeys } from '../../ui/keys';
import { StudyButton } from '../../ui/study-icons';
import { ChancesGraph } from './chances-graph';
import { Accuracies, TurnNote } from './review-notes';
import { isFinished, type ReviewedGame, turnsToRetry } from './use-review';

const BRANCHES = ['line', 'bestLine'] as const;
type Branch = (typeof BRANCHES)[number];

/** A look down one of a mistake's two lines, with so many of its turns played. */
interface Detour {
  branch: Branch;
  played: number;
}

/** The turn that was missed is drawn before it is played, and a reply after the turn that let it in. */
const glanceAt = (branch: Branch): Detour => ({ branch, played: branch === 'line' ? 1 : 0 });

/** These reasons speak of what the better line does. */
const MISSED: Reason[] = ['tooSoon', 'missedCapture', 'missedGain', 'missedWin', 'missedEnding'];

const firstGlance = ({ reason }: Fault) => glanceAt(MISSED.includes(reason) ? 'bestLine' : 'line');

/** The board, with the line's next turn drawn on it if there is one. */
function useScene(line: Line, next: string | undefined, branch?: Branch) {
  const view = useMemo(() => studyWasm.view(line), [keyOf(line)]);
  const { scene, moving } = usePlayback(view);
  if (!next || moving) return { view, scene };
  const advice = { turn: next, steps: studyWasm.view(lineWith(line, next)).latest };
  const overlay: Scene['overlay'] = (layout) => (
    <g class={branch}>
      <Suggestions layout={layout} turns={[advice]} />
    </g>
  );
  return {
    view,
    scene: { ...scene, captures: [], path: branch === 'line' ? scene.path : [], overlay },
  };
}

interface Props {
  game: ReviewedGame;
  review: Review;
}

export function ReviewView({ game, review }: Props) {
  const { line, result, player } = game;
  const { verdicts, summary } = review;
  const text = words.review;
  const finished = isFinished(review);
  const turningPoint = finished ? summary?.turningPoint : undefined;
  // Until the reader moves, the board shows the end, and then the turning point.
  const [chosen, choose] = useState<{ at: number; detour?: Detour }>();
  const at = chosen?.at ?? (turningPoint === undefined ? line.turns.length : turningPoint + 1);
  const verdict = verdicts[at - 1];
  const fault = verdict?.fault;
  const detour = fault && (chosen?.detour ?? firstGlance(fault));
  const branch = fault && detour ? fault[detour.branch] : [];
  const { view, scene } = useScene(
    detour
      ? lineWith(lineUntil(line, at - 1), ...branch.slice(0, detour.played))
      : lineUntil(line, at),
    detour && branch[detour.played],
    detour?.branch,
  );

  const faults = verdicts.flatMap((verdict, index) => (verdict?.fault ? [index + 1] : []));
  const places = {
    first: 0,
    previousFault: faults.filter((place) => place < at).at(-1),
    previous: at > 0 ? at - 1 : undefined,
    next: at < line.turns.length ? at + 1 : undefined,
    nextFault: faults.find((place) => place > at),
    last: line.turns.length,
  };
  const goTo = (at?: number) => at !== undefined && choose({ at });
  const goes = (place: keyof typeof places) => ({
    unavailable: places[place] === undefined,
    onClick: () => goTo(places[place]),
  });
  useStepKeys((place) => goTo(places[place]));

  return (
    <GameLayout
      name="study review"
      phase={finished ? 'reviewed' : 'reviewing'}
      title={messages.screens.review}
      head={
        <div class="overview">
          <ChancesGraph verdicts={verdicts} turns={line.turns.length} at={at} onGo={goTo} />
          <Accuracies summary={summary} />
          <SavePictures {...{ line, at, result }} flipped={player === 'black'} asIcon />
        </div>
      }
      board={
        <Stage
          rules={line.rules}
          flipped={player === 'black'}
          scene={withWinningLine(scene, view)}
        />
      }
      panel={
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a short screen */}
          <div class="turn-note" tabIndex={0} role="status" aria-busy={!finished && !verdict}>
            {verdict && (chosen || finished) ? (
              <TurnNote
                turn={line.turns[at - 1] ?? ''}
                verdict={verdict}
                isTurningPoint={at - 1 === turningPoint}
              />
            ) : (
              <p>
                {finished
                  ? text.start
                  : text.progress(verdicts.filter(Boolean).length + 1, line.turns.length)}
              </p>
            )}
            {finished && faults.length === 0 && <p>{text.flawless}</p>}
          </div>
          {detour && (
            <div class="row detour">
              <Choices
                label={text.lines.label}
                options={BRANCHES}
                nameOf={(name) => text.lines[name]}
                value={detour.branch}
                onChange={(name) => choose({ at, detour: glanceAt(name) })}
              />
              <div class="row forks">
                {branch.map((turn, index) => (
                  <button
                    key={index}
                    type="button"
                    aria-current={index + 1 === detour.played ? 'step' : undefined}
                    onClick={() => choose({ at, detour: { ...detour, played: index + 1 } })}
                  >
                    {turn}
                  </button>
                ))}
              </div>
            </div>
          )}
        </>
      }
      moves={{
        view,
        turns: line.turns.map((turn, index) => turn + (verdicts[index]?.mark ?? '')),
        at,
        onGo: goTo,
      }}
      actions={
        <>
          <StudyButton icon="previousFault" label={text.previousFault} {...goes('previousFault')} />
          <IconButton icon="previous" label={words.analysis.previous} {...goes('previous')} />
          <IconButton icon="next" label={words.analysis.next} {...goes('next')} />
          <StudyButton icon="nextFault" label={text.nextFault} {...goes('nextFault')} />
          <IconLink
            icon="analyse"
            label={words.analyse}
            href={game.id ? to('analyse', 'game', game.id) : linkToAnalysis(line, result)}
          />
          <PlayFromHere view={view} asIcon />
          {finished && turnsToRetry(review, player, at - 1).length > 0 && (
            <ButtonLink
              label={words.exercise.again}
              look="primary"
              href={toRetry(game.address, at)}
            />
          )}
        </>
      }
    />
  );
}
