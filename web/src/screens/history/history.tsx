import { useEffect, useMemo } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { WasmError } from '../../core/calls';
import { readGame } from '../../core/study';
import { isBetweenGames } from '../../data/documents/free-game';
import { games, isForfeit, type ListedGame, listOf } from '../../data/documents/games';
import { removals, removeGame } from '../../data/documents/removal';
import { outcomeOf } from '../../data/documents/results';
import { to } from '../../data/routes';
import { HAS_SERVER } from '../../data/server/online-api';
import { dayInWords, words } from '../../messages/study';
import type { Line } from '../../terms';
import { Button } from '../../ui/button';
import { useRemembered } from '../../ui/place';
import { StudyButton, StudyIcon } from '../../ui/study-icons';
import { Filters, useFilter } from './filters';
import { Invitation } from './invitation';
import { GamePicture, titleOf } from './opponents';
import { Transfer } from './transfer';
import { underWay } from './under-way';

const PAGE = 30;

interface RowProps {
  game: ListedGame;
  line?: Line;
  href?: string | undefined;
  note?: string | undefined;
  outcome?: string | undefined;
  isOfMatch?: boolean;
}

/** What has been removed keeps its row, in which that can be undone. */
function Row({ game, line, href, note, outcome, isOfMatch = false }: RowProps) {
  const text = words.history;
  const title = titleOf(game);
  const player = HAS_SERVER && game.opponent.kind === 'friend' && game.opponent.player;
  const removal = removals.value.get(game.id);
  const undo = removal && (isOfMatch || !removal.isOfMatch) ? removal.undo : undefined;
  const done = [!isOfMatch && text.removed, isBetweenGames(game) && text.matchEnded];
  return (
    <li class={undo ? 'row tile entry removed' : 'row tile entry'}>
      <a href={undo ? undefined : href}>
        <GamePicture game={game} line={line} />
        <span class="who">
          <b>{undo ? <s>{title}</s> : title}</b>
          {outcome && !undo && <span class={`outcome ${outcomeOf(game) ?? ''}`}>{outcome}</span>}
          <span class="aside">{undo ? done.filter(Boolean).join(' ') : note}</span>
        </span>
      </a>
      {player && !undo && (
        <a class="icon-button" href={to('player', player)} aria-label={words.ratings.pageOf(title)}>
          <StudyIcon name="people" />
        </a>
      )}
      <StudyButton
        icon={undo ? 'undo' : 'remove'}
        label={text[undo ? 'restore' : isOfMatch ? 'endMatch' : 'remove'](title)}
        onClick={undo ?? (() => removeGame(game.id, isOfMatch))}
      />
    </li>
  );
}

function FinishedRow({ game }: { game: ListedGame }) {
  const read = useMemo(() => readGame(game), [game.record]);
  const text = words.history;
  if (read instanceof WasmError) return <Row game={game} note={text.damaged} />;
  const details = text.details(read.line);
  return (
    <Row
      game={game}
      line={read.line}
      // A game that was given up before its first turn has nothing to review.
      href={to(read.line.turns.length > 0 ? 'review' : 'analyse', 'game', game.id)}
      note={isForfeit(game) ? `${details} · ${words.online.byForfeit}` : details}
      outcome={text.outcome(read.result, game)}
    />
  );
}

/** Under the day on which each ended. */
function Finished({ games }: { games: ListedGame[] }) {
  const days = [...new Set(games.flatMap(({ ended }) => ended ?? []))];
  return days.map((day) => (
    <section key={day}>
      <h2>{dayInWords(day)}</h2>
      <ol class="entries">
        {games
          .filter(({ ended }) => ended === day)
          .map((game) => (
            <FinishedRow key={game.id} game={game} />
          ))}
      </ol>
    </section>
  ));
}

export function History() {
  const removed = [...useObserved(removals)].map(([id, { game }]) => [id, game] as const);
  useEffect(() => () => removals.set(new Map()), []);
  const all = listOf(new Map([...useObserved(games), ...removed]));
  const [shown, setShown] = useRemembered('shown', PAGE);
  const text = words.history;
  const filter = useFilter();
  const open = filter.isOff ? underWay(all) : [];
  const finished = all.filter(({ ended }) => ended);
  const matching = finished.filter(filter.passes);
  return (
    <div class="history">
      {finished.length === 0 && open.length === 0 && <Invitation note={text.empty} />}
      <div class="history-tools">
        {finished.length > 0 && <Filters games={finished} filter={filter} />}
        <Transfer />
      </div>
      {open.length > 0 && (
        <section>
          <h2>{text.underWay}</h2>
          <ul class="entries">
            {open.map((place) => (
              <Row key={place.game.id} {...place} isOfMatch={isBetweenGames(place.game)} />
            ))}
          </ul>
        </section>
      )}
      {matching.length === 0 && finished.length + open.length > 0 && (
        <p class="empty">{finished.length > 0 ? words.progress.noMatch : text.empty}</p>
      )}
      <Finished games={matching.slice(0, shown)} />
      {matching.length > shown && (
        <div class="actions pages">
          <Button label={text.older} onClick={() => setShown(shown + PAGE)} />
        </div>
      )}
    </div>
  );
}
