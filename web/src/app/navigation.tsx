import { MuteButton } from '../game/widgets/mute-button';
import { messages } from '../messages';
import { Icon } from '../ui/icon';
import type { ScreenName } from './screens';

/** The first screen of each section is the one that its link opens. */
const SECTIONS: [keyof typeof messages.sections, ScreenName[]][] = [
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
      <a class="brand" href="#/">
        {messages.title}
      </a>
      <nav>
        {SECTIONS.map(([name, screens]) => (
          <a
            key={name}
            href={screens[0] === 'game' ? '#/' : `#/${screens[0]}`}
            aria-current={screen === screens[0] ? 'page' : screens.includes(screen) || undefined}
          >
            <Icon name={name === 'play' ? 'stones' : name} />
            {messages.sections[name]}
            {awaited && name === 'home' && (
              <i class="dot" role="img" aria-label={messages.yourTurn} />
            )}
          </a>
        ))}
      </nav>
      <MuteButton />
    </header>
  );
}
