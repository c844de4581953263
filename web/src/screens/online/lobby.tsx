// The lobby: the player's own search, and then everyone else who waits or plays.

import { useObserved } from '../../base/observable';
import { search } from '../../data/online/search';
import { seatIn } from '../../data/online/seating';
import { areSameTerms, type Seekers, type SeekTerms } from '../../data/online/seek-api';
import { to } from '../../data/routes';
import { fetchGames, type Summary } from '../../data/server/online-api';
import { messages, words } from '../../messages/study';
import { ButtonLink } from '../../ui/button';
import { type Place, Places } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { usePolled } from '../../ui/use-polled';
import { useOwnGames } from './own-games';
import { LOBBY_POLL_MS, PlayNow, useOfferedTerms, useSeek, useSeekers } from './play-now';
import { makersSide, SeatName } from './seat-name';
import { Meanwhile, Wait, WaitEnded } from './wait';
import { ratedTermsOf } from './wording';

const Section = ({ title, places }: { title: string; places: Place[] }) =>
  places.length > 0 && (
    <>
      <h2>{title}</h2>
      <Places places={places} />
    </>
  );

/** One tap seeks on their terms. */
function OthersWaiting({ groups }: { groups: Seekers['waiting'] }) {
  const { seek, naming } = useSeek();
  const text = words.seek;
  return (
    <>
      {groups.length > 0 && (
        <>
          <h2>{text.waitingNow}</h2>
          <ul class="places waiting-terms">
            {groups.map(({ rules, clock, rated, people }) => {
              const terms: SeekTerms = { rules, clock, rated };
              return (
                <li key={ratedTermsOf(terms)}>
                  <button type="button" class="row tile alive" onClick={() => seek(terms)}>
                    <span>
                      <b>{text.peopleWaiting(people)}</b>{' '}
                      <span class="note">{ratedTermsOf(terms)}</span>
                    </span>{' '}
                    <span class="button primary small">{messages.play}</span>
                  </button>
                </li>
              );
            })}
          </ul>
        </>
      )}
      {naming}
    </>
  );
}

function challengeOf(game: Summary): Place {
  const side = makersSide(game);
  const presence = game.connected[side] ? words.online.connected : words.online.away;
  return {
    href: to('online', game.id),
    name: <SeatName game={game} side={side} />,
    note: `${ratedTermsOf(game)} · ${presence}`,
  };
}

const toWatch = (game: Summary): Place => ({
  href: to('online', game.id),
  name: (
    <>
      <SeatName game={game} side="white" /> – <SeatName game={game} side="black" />
    </>
  ),
  note: ratedTermsOf(game),
});

export function Lobby() {
  const answer = usePolled(fetchGames, LOBBY_POLL_MS);
  const seekers = useSeekers();
  const now = useObserved(search);
  const wish = now?.stage === 'waiting' ? now : undefined;
  const text = words.online;
  const others = answer?.kind === 'done' ? answer.value.games.filter(({ id }) => !seatIn(id)) : [];
  const at = (wanted: Summary['stage']) => others.filter(({ stage }) => stage === wanted);
  const people = seekers?.waiting.filter((group) => group.people > 0) ?? [];
  const { offered } = useOfferedTerms();
  const shownAbove = wish ? [wish.terms] : now?.stage === 'ended' ? [] : offered;
  const groups = people.filter((group) => !shownAbove.some((terms) => areSameTerms(group, terms)));
  return (
    <main class="page lobby">
      <h1 class={wish ? 'unseen' : undefined} tabIndex={-1}>
        {text.lobby}
      </h1>
      {wish ? (
        <Wait wish={wish} seekers={seekers} />
      ) : now?.stage === 'ended' ? (
        <WaitEnded ended={now} />
      ) : (
        <div class="tile">
          <PlayNow seekers={seekers} />
        </div>
      )}
      <OthersWaiting groups={groups} />
      <Section title={text.challenges} places={at('waiting').map(challengeOf)} />
      {wish && <Meanwhile />}
      {!wish && people.length + at('waiting').length === 0 && (
        <div class="empty">
          <StudyIcon name="globe" />
          <p role="status">
            {!answer ? messages.hall.loading : answer.kind === 'done' ? text.nobody : text.lost}
          </p>
          <ButtonLink label={text.playComputer} href={to('play', 'new')} />
        </div>
      )}
      <Section title={text.ownGames} places={useOwnGames()} />
      <Section title={text.inPlay} places={at('playing').map(toWatch)} />
      <div class="menu">
        <ButtonLink label={text.challenge} href={to('online', 'new', 'open')} />
        <ButtonLink label={messages.screens.ranking} href={to('ranking')} />
      </div>
    </main>
  );
}
