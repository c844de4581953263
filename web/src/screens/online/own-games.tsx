import { useEffect } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { otherSide } from '../../core/lines';
import { type Seat, seats } from '../../data/documents/seats';
import { challenges, isOpen, isOwn, seatIn } from '../../data/online/seating';
import { to } from '../../data/routes';
import { HAS_SERVER, type Summary } from '../../data/server/online-api';
import { LineThumbnail } from '../../game/board/thumbnail';
import {
  isDue,
  POLL_MS,
  refreshGames,
  refreshOwnGames,
  summaries,
} from '../../game/remote/watcher';
import { messages, words } from '../../messages/study';
import type { Place } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { usePolled } from '../../ui/use-polled';
import { makersSide, SeatName } from './seat-name';
import { ratedTermsOf } from './wording';

function placeOf(seat: Seat, game?: Summary): Place {
  const text = words.online;
  const other = game?.[otherSide(seat.side)];
  const alive = isDue(seat, game);
  const unjoined = game?.invited ? words.seek.challengeOpen : text.notJoined;
  const standing = !other ? unjoined : alive ? messages.yourTurn : text.theirTurn;
  return {
    href: to('online', seat.id),
    badge: <StudyIcon name="globe" />,
    picture: game && (
      <LineThumbnail
        line={{ rules: game.rules, start: game.position, turns: [] }}
        flipped={seat.side === 'black'}
      />
    ),
    name: !game ? (
      messages.screens.online
    ) : other ? (
      <SeatName game={game} side={otherSide(seat.side)} />
    ) : (
      (game.invited?.name ?? text.ownInvitation)
    ),
    note: game && `${standing} · ${ratedTermsOf(game)}`,
    alive,
  };
}

const placeOfChallenge = (game: Summary): Place => ({
  href: to('online', game.id),
  badge: <StudyIcon name="send" />,
  name: <SeatName game={game} side={makersSide(game)} />,
  note: `${words.seek.challengesYou} · ${ratedTermsOf(game)}`,
  alive: true,
});

/** The challenges that the player has received, and then their unfinished online games. */
export function useOwnGames(): Place[] {
  const { games } = useObserved(seats);
  const known = useObserved(summaries);
  useEffect(() => void refreshGames(), [games.length]);
  usePolled(refreshOwnGames, POLL_MS);
  const received = useObserved(challenges).filter(({ id }) => !seatIn(id));
  const own = games
    .filter(
      (seat) => HAS_SERVER && isOwn(seat) && isOpen(seat) && known[seat.id]?.stage !== 'ended',
    )
    .map((seat) => placeOf(seat, known[seat.id]));
  return [...received.map(placeOfChallenge), ...own];
}
