import { useMemo } from 'preact/hooks';
import { HAS_ADDRESS } from '../../base/address';
import { useObserved } from '../../base/observable';
import { games, listOf } from '../../data/documents/games';
import { seats } from '../../data/documents/seats';
import { isOwn, isTonight } from '../../data/online/seating';
import { to } from '../../data/routes';
import { attendance, isOfClass } from '../../data/school/attendance';
import { HAS_SERVER } from '../../data/server/online-api';
import { messages, words } from '../../messages/study';
import { type Place, Places } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { underWay } from '../history/under-way';
import { useOwnGames } from '../online/own-games';

/** Games in which someone waits for the player come first, and those that wait for others last. */
function usePlaces(): Place[] {
  useObserved(attendance);
  const all = useObserved(games);
  const stored = useMemo(() => underWay(listOf(all)), [all, messages.language]);
  const byLink = stored.filter(({ game }) => game.opponent.kind === 'friend');
  // An import may bring games and clubs that cannot go on here.
  const distant = [...useOwnGames(), ...(HAS_ADDRESS ? byLink : [])];
  const evenings = useObserved(seats).clubs.filter(
    (club) => HAS_SERVER && isOwn(club) && isTonight(club),
  );
  return [
    ...distant.filter(({ alive }) => alive),
    ...evenings.map((place) => ({
      href: to('club', place.id),
      badge: <StudyIcon name="path" />,
      name: place.name,
      note: isOfClass(place) ? messages.tournament : messages.screens.club,
    })),
    ...stored.filter((one) => !byLink.includes(one)).map((one) => ({ ...one, alive: false })),
    ...distant.filter(({ alive }) => !alive),
  ];
}

export function GamesUnderWay() {
  const places = usePlaces();
  if (places.length === 0) return null;
  return (
    <section class="games-under-way">
      <h2>{words.history.underWay}</h2>
      <Places places={places} />
    </section>
  );
}
