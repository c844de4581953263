// The search for an opponent, as every screen but the lobby shows it. It takes the player to the game.

import { useEffect } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { type Found, search, stopSearch } from '../../data/online/search';
import { seatIn } from '../../data/online/seating';
import { route, useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { soundOfCall } from '../../game/board/sound';
import { summaries } from '../../game/remote/watcher';
import { messages, words } from '../../messages/study';
import { IconButton } from '../../ui/icon';
import { useNow } from '../../ui/use-now';
import { noteInterruption } from './interruption';
import { timeOf } from './wording';

const isLobby = ([screen, id]: string[]) => screen === 'online' && !id;

/** Every other screen keeps its work, and stops its clocks, when it is left. */
function wouldLoseSomething(): boolean {
  const [screen, id = ''] = route.value;
  const game = screen === 'online' && seatIn(id) ? summaries.value[id] : undefined;
  const isTyping = [...document.querySelectorAll('textarea, input')].some(
    (field) =>
      (field instanceof HTMLTextAreaElement || (field as HTMLInputElement).type === 'text') &&
      (field === document.activeElement || field.closest('dialog')),
  );
  return isTyping || (game?.stage === 'playing' && game.clock !== null);
}

function goTo({ game }: Found): void {
  if (!isLobby(route.value)) noteInterruption(game);
  location.assign(to('online', game));
}

export function SearchBar() {
  const now = useObserved(search);
  const parts = useRoute();
  const found = now?.stage === 'found' ? now : undefined;
  useEffect(() => {
    if (!found) return;
    // The player has come to the game by another way.
    if (route.value[1] === found.game) return stopSearch();
    soundOfCall();
    if (!wouldLoseSomething()) goTo(found);
  }, [found]);
  const isOver = useObserved(summaries)[found?.game ?? '']?.stage === 'ended';
  useEffect(() => void (isOver && stopSearch()), [isOver]);
  const isShown = now && (found ? parts[1] !== found.game : !isLobby(parts));
  useNow(isShown === true && now.stage === 'waiting' && 1000);
  if (!isShown) return null;

  const text = words.seek;
  if (now.stage === 'found')
    return (
      <div class="row search-bar found" role="alert">
        <button type="button" class="row" onClick={() => goTo(now)}>
          <span>{text.found}</span> <b>{messages.play}</b>
        </button>
        <IconButton icon="close" label={messages.dismiss} onClick={stopSearch} />
      </div>
    );
  const wish = now.stage === 'waiting' ? now : undefined;
  const doing = { offline: text.offline, barred: text.barredShort, tooOften: text.lookingShort };
  return (
    <aside class="row search-bar" aria-label={text.playNow}>
      <a class="row" href={to('online')}>
        <i class={wish && !wish.trouble ? 'seeking' : 'seeking halted'} />
        <span role="status">
          {!wish ? text.stopped : wish.trouble ? doing[wish.trouble] : text.lookingShort}
        </span>{' '}
        {wish && <b role="timer">{timeOf(wish)}</b>}
      </a>
      <IconButton icon="close" label={wish ? text.stop : messages.dismiss} onClick={stopSearch} />
    </aside>
  );
}
