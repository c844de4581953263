import { useLayoutEffect, useRef } from 'preact/hooks';
import { Materials } from './board/materials';
import { language, messages } from './messages';
import { isInStudy, Screen, type ScreenName, screenNamed } from './screens';
import type { Services } from './services';
import { profile, updateProfile } from './storage/profile';
import { NewButton } from './streak/start-again';
import { focusHeading } from './ui/focus';
import { Icon, IconButton } from './ui/icon';
import { NoticeBar } from './ui/notice-bar';
import { useObserved } from './ui/observable';
import { useScrollPlace } from './ui/place';
import { route } from './ui/route';

function Header({ screen, game }: Services & { screen: ScreenName }) {
  const { muted } = useObserved(profile);
  const link = (name: ScreenName, icon: 'book' | 'trophy' | 'grid') => (
    <a
      class="icon-button"
      href={`#/${name}`}
      title={messages.screens[name]}
      aria-current={screen === name ? 'page' : name === 'more' && isInStudy(screen)}
    >
      <Icon name={icon} />
      <span class="wide-only">{messages.screens[name]}</span>
    </a>
  );
  return (
    <header class="header">
      <a class="brand" href="#/">
        {messages.title}
      </a>
      <nav>
        {link('more', 'grid')}
        {link('guide', 'book')}
        {link('hall', 'trophy')}
      </nav>
      <IconButton
        icon={muted ? 'muted' : 'sound'}
        label={muted ? messages.unmute : messages.mute}
        onClick={() => updateProfile({ muted: !muted })}
      />
      {screen === 'game' ? (
        <NewButton game={game} />
      ) : (
        <a class="button small primary" href="#/">
          {isInStudy(screen) ? messages.toStreak : messages.play}
        </a>
      )}
    </header>
  );
}

export function App(services: Services) {
  const [first, ...rest] = useObserved(route);
  const screen = screenNamed(first);
  const opened = useRef(false);
  useObserved(language);
  document.title =
    screen === 'game' ? messages.title : `${messages.screens[screen]} · ${messages.title}`;
  useLayoutEffect(() => {
    if (opened.current) focusHeading();
    opened.current = true;
  }, [screen]);
  useScrollPlace([first, ...rest].join('/'));
  return (
    <>
      <Materials />
      <Header {...services} screen={screen} />
      <NoticeBar />
      <Screen {...services} screen={screen} />
    </>
  );
}
