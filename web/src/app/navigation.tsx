import type { Call } from '../base/notices';
import { useObserved } from '../base/observable';
import { ownerName } from '../data/player/account';
import { type ScreenName, to } from '../data/routes';
import { OWNER } from '../data/store/owners';
import { Avatar } from '../game/player/avatar';
import { MuteButton } from '../game/widgets/mute-button';
import { messages } from '../messages';
import { Icon } from '../ui/icon';

/** Each place, with the screens that are reached from it. */
const PLACES = {
  play: [
    'game',
    'intro',
    'warmup',
    'daily',
    'practise',
    'online',
    'club',
    'player',
    'ranking',
    'link',
    'hall',
    'watch',
    'run',
  ],
  learn: ['lessons', 'guide', 'puzzles'],
  study: ['analyse', 'edit', 'review', 'explore', 'collection', 'shared'],
  you: ['projector'],
} satisfies Partial<Record<ScreenName, ScreenName[]>>;

const ICONS = { play: 'stones', learn: 'learn', study: 'analyse', you: 'you' } as const;

type Place = keyof typeof PLACES;

const addressOf = (place: Place) => (place === 'play' ? to('play', 'new') : to(place));

/** A bar at the foot of a phone, and a header elsewhere. */
export function Navigation({ screen, call }: { screen: ScreenName; call: Call | undefined }) {
  const name = useObserved(ownerName);
  return (
    <header class="header">
      <a class="brand" href={to('game')}>
        {messages.title}
      </a>
      <nav>
        {(Object.entries(PLACES) as [Place, ScreenName[]][]).map(([place, screens]) => (
          <a
            key={place}
            href={addressOf(place)}
            aria-current={
              location.hash === addressOf(place)
                ? 'page'
                : [place, ...screens].includes(screen) || undefined
            }
          >
            {place === 'you' && name ? (
              <Avatar owner={OWNER} name={name} />
            ) : (
              <Icon name={ICONS[place]} />
            )}
            {messages.screens[place]}
            {call && place === 'play' && (
              <i class="awaited" role="img" aria-label={messages[call]} />
            )}
          </a>
        ))}
      </nav>
      <MuteButton />
    </header>
  );
}
