import { useEffect, useMemo, useState } from 'preact/hooks';
import { WasmError } from '../../core/calls';
import type { StudyWasm } from '../../core/exports';
import type { Tools } from '../../core/tools';
import { isForfeit, type PastGame, withGames } from '../../data/documents/history';
import { loadGames, resultsOf } from '../../data/documents/past-games';
import { readPastGame } from '../../data/documents/read-past-game';
import { linkToAnalysis, linkToReview } from '../../data/links';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import type { ReadGame } from '../../terms/study-types';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useRemembered } from '../../ui/place';
import { StudyButton, StudyIcon } from '../../ui/study-icons';
import { titleOfPair } from '../free/match';
import { Filters, useFilter } from './filters';
import { Transfer } from './transfer';

const PAGE = 50;

/** A game that was given up before its first turn has nothing to review. */
function linkOf(studyWasm: StudyWasm, { opponent, player }: PastGame, { line, result }: ReadGame) {
  return line.turns.length === 0
    ? linkToAnalysis(studyWasm, line, result)
    : linkToReview(studyWasm, line, result, opponent.kind === 'person' ? undefined : player);
}

function titleOf({ opponent }: PastGame): string {
  const text = words.history.against;
  if (opponent.kind === 'person') return titleOfPair(opponent.names);
  if (opponent.kind === 'friend') return opponent.name || messages.screens.link;
  return opponent.kind === 'level'
    ? words.levels.title(opponent.level)
    : text[opponent.kind](opponent.streak + 1);
}

function Row({
  studyWasm,
  game,
  onRemove,
}: {
  studyWasm: StudyWasm;
  game: PastGame;
  onRemove: () => void;
}) {
  const read = useMemo(() => readPastGame(studyWasm, game), [studyWasm, game]);
  const sound = read instanceof WasmError ? undefined : read;
  const title = titleOf(game);
  return (
    <li class="entry">
      <a href={sound && linkOf(studyWasm, game, sound)}>
        <span class="who">
          <b>{title}</b>
          <span class="aside">
            {sound
              ? words.history.details(sound.line, messages.date(game.date))
              : words.history.damaged}
            {isForfeit(game) && ` · ${words.online.byForfeit}`}
          </span>
        </span>
        {sound && <span class="outcome">{words.history.outcome(sound.result, game)}</span>}
      </a>
      <StudyButton icon="remove" label={words.history.remove(title)} onClick={onRemove} />
    </li>
  );
}

export function HistoryScreen({ studyWasm }: Tools) {
  const [games, setGames] = useState<PastGame[]>();
  const [shown, setShown] = useRemembered('shown', PAGE);
  const [doomed, setDoomed] = useState<PastGame>();
  const [news, setNews] = useState<{ text: string; fault?: boolean }>();
  const text = words.history;
  const filter = useFilter(studyWasm);
  const matching = games?.filter(filter.passes);

  /** Does something to the history, and then shows it as it is. */
  async function change(act?: () => Promise<unknown>) {
    try {
      await act?.();
      const stored = await loadGames();
      // The marks that games have earned are kept before any can be deleted.
      await resultsOf(studyWasm, stored);
      setGames(stored);
    } catch {
      setNews({ text: text.blocked, fault: true });
    }
  }
  useEffect(() => void change(), []);

  return (
    <main class="page history">
      <h1 tabIndex={-1}>{messages.screens.history}</h1>
      <p class="lead">{text.lead}</p>
      <Transfer studyWasm={studyWasm} />
      {news && <p class="news fault">{news.text}</p>}
      {games && games.length > 0 && <Filters games={games} filter={filter} />}
      {games && matching?.length === 0 && (
        <div class="empty">
          <StudyIcon name="list" />
          <p>{games.length > 0 ? words.progress.noMatch : text.empty}</p>
        </div>
      )}
      <ol class="entries">
        {matching?.slice(0, shown).map((game) => (
          <Row key={game.id} studyWasm={studyWasm} game={game} onRemove={() => setDoomed(game)} />
        ))}
      </ol>
      {matching && matching.length > shown && (
        <div class="actions pages">
          <Button label={text.older} onClick={() => setShown(shown + PAGE)} />
        </div>
      )}
      {doomed && (
        <Dialog title={text.removeTitle} onClose={() => setDoomed(undefined)}>
          <p>{text.removeWarning}</p>
          <div class="actions">
            <Button label={messages.cancel} onClick={() => setDoomed(undefined)} />
            <Button
              label={text.removeIt}
              look="danger"
              onClick={() => {
                setDoomed(undefined);
                void change(() => withGames('readwrite', (stored) => stored.delete(doomed.id)));
              }}
            />
          </div>
        </Dialog>
      )}
    </main>
  );
}
