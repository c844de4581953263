import { useEffect, useState } from 'preact/hooks';
import { seatIn } from '../../data/online/seating';
import { to } from '../../data/routes';
import { fetchGames, type Summary } from '../../data/server/online-api';
import { termsOf } from '../../game/remote/terms';
import { messages, words } from '../../messages/study';
import { ButtonLink } from '../../ui/button';
import { type Place, Places } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { useVisible } from '../../ui/use-visible';
import { useOwnGames } from './own-games';

const POLL_MS = 5000;

function useListedGames() {
  const [answer, setAnswer] = useState<Awaited<ReturnType<typeof fetchGames>>>();
  const visible = useVisible();
  useEffect(() => {
    if (!visible) return;
    const poll = () => void fetchGames().then(setAnswer);
    poll();
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [visible]);
  return answer;
}

const Section = ({ title, places }: { title: string; places: Place[] }) =>
  places.length > 0 && (
    <>
      <h2>{title}</h2>
      <Places places={places} />
    </>
  );

export function Lobby() {
  const answer = useListedGames();
  const text = words.online;
  const others = answer?.kind === 'done' ? answer.value.games.filter(({ id }) => !seatIn(id)) : [];
  const href = ({ id }: Summary) => to('online', id);
  const challenges = others
    .filter(({ stage }) => stage === 'waiting')
    .map((game) => ({
      href: href(game),
      name: game.white ?? game.black ?? '',
      note: `${termsOf(game)} · ${game.connected.white || game.connected.black ? text.connected : text.away}`,
    }));
  const inPlay = others
    .filter(({ stage }) => stage === 'playing')
    .map((game) => ({
      href: href(game),
      name: text.versus(game.white ?? '', game.black ?? ''),
      note: termsOf(game),
    }));
  return (
    <main class="page lobby">
      <div class="actions spread">
        <h1 tabIndex={-1}>{text.lobby}</h1>
        <ButtonLink label={text.challenge} look="primary" href={to('online', 'new', 'open')} />
      </div>
      <Section title={text.ownGames} places={useOwnGames()} />
      <Section title={text.challenges} places={challenges} />
      {challenges.length === 0 && (
        <div class="empty">
          <StudyIcon name="globe" />
          <p role="status">
            {!answer ? messages.hall.loading : answer.kind === 'done' ? text.nobody : text.lost}
          </p>
          <ButtonLink label={text.playComputer} href={to('play', 'new')} />
        </div>
      )}
      <Section title={text.inPlay} places={inPlay} />
    </main>
  );
}
