import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import type { Tools } from '../../core/tools';
import { linkToReview } from '../../data/links';
import { route } from '../../data/route';
import { to } from '../../data/routes';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import { SIDES } from '../../terms/constants';
import { RetryView } from './retry-view';
import { ReviewView } from './review-view';
import { isFinished, type ReviewedGame, turnsToRetry, useReview } from './use-review';

/** The streak game's card knows no turns, so its link names the game, and gives way to a full one. */
function endedStreakGame({ gameWasm, studyWasm }: Tools): ReviewedGame | undefined {
  if (gameWasm.runView().outcome.result === '*') return undefined;
  const { line, result } = studyWasm.readGame(
    new TextEncoder().encode(gameWasm.runResumePoint()),
    'house',
    0,
  );
  return { line, result, player: 'white' };
}

function gameOfLink({ studyWasm }: Tools, parts: string[]): ReviewedGame | WasmError {
  return attempt(() => {
    const { line, result } = studyWasm.readLink(parts.slice(0, 3).join('/'));
    return { line, result, player: SIDES.find((side) => side === parts[3]) };
  });
}

function Reviewed({ game, retries, ...tools }: Tools & { game: ReviewedGame; retries: boolean }) {
  const review = useReview(tools.adviser, game);
  const mistakes = isFinished(review) ? turnsToRetry(review, game.player) : [];
  return retries && mistakes.length > 0 ? (
    <RetryView {...tools} game={game} review={review} mistakes={mistakes} />
  ) : (
    <ReviewView {...tools} game={game} review={review} canRetry={mistakes.length > 0} />
  );
}

export function ReviewScreen(tools: Tools) {
  const [, ...parts] = useObserved(route);
  const ofStreak = parts[0] === 'streak';
  const link = parts.filter((part) => part !== 'retry').join('/');
  const game = useMemo(
    () => (ofStreak ? endedStreakGame(tools) : link ? gameOfLink(tools, parts) : undefined),
    [link],
  );
  const sound = game instanceof WasmError || game?.line.turns.length === 0 ? undefined : game;
  useLayoutEffect(() => {
    if (ofStreak && sound)
      location.replace(linkToReview(tools.studyWasm, sound.line, sound.result, sound.player));
  }, [link]);
  if (sound)
    return ofStreak ? null : (
      <Reviewed key={link} {...tools} game={sound} retries={parts.at(-1) === 'retry'} />
    );
  return (
    <main class="page">
      <h1 tabIndex={-1}>{messages.screens.review}</h1>
      <p class="lead">
        {game instanceof WasmError
          ? words.open.badLink(words.cause(game.cause))
          : words.review.nothing}
      </p>
      <a class="button" href={to('history')}>
        {messages.screens.history}
      </a>
    </main>
  );
}
