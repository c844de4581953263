import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { gameWasm } from '../../core/game';
import { keyOf } from '../../core/lines';
import { readGame, studyWasm } from '../../core/study';
import { courseOf, finishedGames, games } from '../../data/documents/games';
import { linkToReview } from '../../data/links';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { messages, words } from '../../messages/study';
import { type Line, type Result, type Review, SIDES, type Side } from '../../terms';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { clearMistakes, wrongTurnAt } from './recent-games';
import { type Retry, RetryView } from './retry-view';
import { ReviewView } from './review-view';
import { isFinished, type ReviewedGame, turnsToRetry, useReview } from './use-review';

/** A link that names the reader's side may be to a game of their own, which then keeps its review. */
function ownGame(line: Line, result: Result, player?: Side) {
  const course = [...line.turns, result].join(' ');
  return finishedGames().find((game) => {
    const read = game.player === player && courseOf(game) === course && readGame(game);
    return read && !(read instanceof WasmError) && keyOf(read.line) === keyOf(line);
  });
}

/** `streak` names the streak game that has just ended, `game` a document, and anything else a link. */
function gameAt(parts: string[]): ReviewedGame | undefined {
  const [first, id = ''] = parts;
  if (!first) return undefined;
  if (first === 'game') {
    const game = games.value.get(id);
    const read = game && readGame(game);
    if (!read || read instanceof WasmError || read.inStreak) return undefined;
    const player = game.opponent.kind === 'person' ? undefined : game.player;
    return { line: read.line, result: read.result, player, id, address: to('review', 'game', id) };
  }
  const ofStreak = first === 'streak';
  if (ofStreak && gameWasm.runView().outcome.result === '*') return undefined;
  const { line, result } = ofStreak
    ? studyWasm.readGame(new TextEncoder().encode(gameWasm.runResumePoint()), 'house', 0)
    : studyWasm.readLink(parts.slice(0, 3).join('/'));
  const player = ofStreak ? 'white' : SIDES.find((side) => side === parts[3]);
  const address = linkToReview(line, result, player);
  return { line, result, player, address, id: ownGame(line, result, player)?.id };
}

function retriesOf(
  { line, player, id = '' }: ReviewedGame,
  review: Review,
  first: number,
): Retry[] {
  const clear = clearMistakes(id, line, review);
  return turnsToRetry(review, player, first).flatMap((index) => {
    const verdict = review.verdicts[index];
    if (!verdict) return [];
    const own = clear.find((mistake) => mistake.index === index)?.exercise;
    return { turn: wrongTurnAt(line, index, verdict), detail: words.grades[verdict.grade], own };
  });
}

/** `retry` is the rest of the address, which may go on to number a turn. */
function Reviewed({ game, retry }: { game: ReviewedGame; retry: string[] }) {
  const review = useReview(game);
  const isRetrying = isFinished(review) && retry.length > 0;
  const retries = isRetrying ? retriesOf(game, review, Number(retry[1]) - 1) : [];
  const back = { href: game.address, label: words.review.retry.finish };
  return retries.length > 0 ? (
    <RetryView key={retry[1]} retries={retries} back={back} />
  ) : (
    <ReviewView game={game} review={review} />
  );
}

export function ReviewScreen() {
  const [, ...parts] = useRoute();
  const retry = parts.includes('retry') ? parts.splice(parts.indexOf('retry')) : [];
  const link = parts.join('/');
  const game = useMemo(
    () => attempt(() => gameAt(parts)),
    [link, useObserved(games).get(parts[1] ?? '')?.record],
  );
  const sound = game instanceof WasmError || game?.line.turns.length === 0 ? undefined : game;
  const givesWay = link === 'streak';
  useLayoutEffect(() => {
    if (givesWay && sound) location.replace(sound.address);
  }, [link]);
  if (sound) return givesWay ? null : <Reviewed key={link} game={sound} retry={retry} />;
  return (
    <Page title={messages.screens.review}>
      <p class="lead">
        {game instanceof WasmError
          ? words.open.badLink(words.cause(game.cause))
          : parts[0] === 'game' && !game
            ? words.open.noGame
            : words.review.nothing}
      </p>
      <ButtonLink label={words.you.history} href={to('you', 'history')} />
    </Page>
  );
}
