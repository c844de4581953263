// Games with people who are elsewhere: those that are under way, and the ways to begin one.

import { useObserved } from '../../base/observable';
import { seats } from '../../data/documents/seats';
import { to } from '../../data/routes';
import { isTonight } from '../../data/server/follow-round';
import { HAS_SERVER } from '../../data/server/online-api';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import { Icon } from '../../ui/icon';
import type { Place } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { useOwnGames } from '../online/own-games';

/** Those in which it is the player's turn come first. */
export function useDistantGames(byLink: Place[]): Place[] {
  const clubs = useObserved(seats)
    .clubs.filter(isTonight)
    .map(
      ({ id, name }): Place => ({
        href: to('club', id),
        badge: <Icon name="hall" />,
        name,
        note: messages.screens.club,
      }),
    );
  return [...useOwnGames(), ...byLink, ...clubs].sort(
    (a, b) => Number(!a.alive) - Number(!b.alive),
  );
}

export function waysToPlay(): Place[] {
  const text = words.online;
  const invite = { badge: <StudyIcon name="send" />, name: text.invite };
  if (!HAS_SERVER) return [{ ...invite, href: to('link', 'new'), note: words.link.note }];
  return [
    { ...invite, href: to('online', 'new'), note: text.inviteNote },
    {
      href: to('online'),
      badge: <StudyIcon name="globe" />,
      name: text.lobby,
      note: text.lobbyNote,
    },
    {
      href: to('club'),
      badge: <Icon name="hall" />,
      name: messages.screens.club,
      note: words.club.note,
    },
  ];
}
