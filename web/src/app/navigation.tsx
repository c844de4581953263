import { type ScreenName, to } from '../data/routes';
import { MuteButton } from '../game/widgets/mute-button';
import { messages } from '../messages';
import { Icon } from '../ui/icon';

/** The first screen of each section is the one that its link opens. */
const SECTIONS: [keyof typeof messages.sections, [ScreenName, ...ScreenName[]]][] = [
  ['home', ['home', 'history', 'progress']],
  ['play', ['game', 'daily', 'play', 'practise', 'online', 'club', 'link']],
  ['learn', ['lessons', 'guide', 'path', 'tradition', 'explore']],
  ['puzzles', ['puzzles']],
  ['analyse', ['analyse', 'edit', 'review']],
  ['hall', ['hall', 'watch', 'run']],
];

/** A bar at the foot of a phone, and a header elsewhere. */
export function Navigation({ screen, awaited }: { screen: ScreenName; awaited: boolean }) {
  return (
    <header class="header">
      <a class="brand" href={to('game')}>
        {messages.title}
      </a>
      <nav>
        {SECTIONS.map(([name, screens]) => (
          <a
            key={name}
            href={to(screens[0])}
            aria-current={screen === screens[0] ? 'page' : screens.includes(screen) || undefined}
          >
            <Icon name={name === 'play' ? 'stones' : name} />
            {messages.sections[name]}
            {awaited && name === 'home' && (
              <i class="awaited" role="img" aria-label={messages.yourTurn} />
            )}
          </a>
        ))}
      </nav>
      <MuteButton />
    </header>
  );
}
