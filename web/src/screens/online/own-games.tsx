import { useEffect } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { otherSide } from '../../core/lines';
import { type Seat, seats } from '../../data/documents/seats';
import { isOpen } from '../../data/online/seating';
import { to } from '../../data/routes';
import { HAS_SERVER, type Summary } from '../../data/server/online-api';
import { LineThumbnail } from '../../game/board/thumbnail';
import { termsOf } from '../../game/remote/terms';
import { isDue, refreshGames, summaries } from '../../game/remote/watcher';
import { messages, words } from '../../messages/study';
import type { Place } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';

function placeOf(seat: Seat, game?: Summary): Place {
  const text = words.online;
  const other = game?.[otherSide(seat.side)];
  const alive = isDue(seat, game);
  const standing = !other ? text.notJoined : alive ? messages.yourTurn : text.theirTurn;
  return {
    href: to('online', seat.id),
    badge: <StudyIcon name="globe" />,
    picture: game && (
      <LineThumbnail
        line={{ rules: game.rules, start: game.position, turns: [] }}
        flipped={seat.side === 'black'}
      />
    ),
    name: other ?? (game ? text.ownInvitation : messages.screens.online),
    note: game && `${standing} · ${termsOf(game)}`,
    alive,
  };
}

/** The unfinished online games of this device. */
export function useOwnGames(): Place[] {
  const { games } = useObserved(seats);
  const known = useObserved(summaries);
  useEffect(() => void refreshGames(), [games.length]);
  return games
    .filter((seat) => HAS_SERVER && isOpen(seat) && known[seat.id]?.stage !== 'ended')
    .map((seat) => placeOf(seat, known[seat.id]));
}
