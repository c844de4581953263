import { useLayoutEffect, useRef } from 'preact/hooks';
import { Materials } from './board/materials';
import { language, messages } from './messages';
import { Navigation } from './navigation';
import { Screen, screenNamed } from './screens';
import type { Services } from './services';
import { awaited } from './ui/attention';
import { focusHeading } from './ui/focus';
import { NoticeBar } from './ui/notice-bar';
import { useObserved } from './ui/observable';
import { useScrollPlace } from './ui/place';
import { route } from './ui/route';

export function App(services: Services) {
  const [first, ...rest] = useObserved(route);
  const screen = screenNamed(first);
  const opened = useRef(false);
  useObserved(language);
  const title =
    screen === 'game' ? messages.title : `${messages.screens[screen]} · ${messages.title}`;
  const isAwaited = useObserved(awaited);
  document.title = isAwaited ? `● ${messages.yourTurn} · ${title}` : title;
  useLayoutEffect(() => {
    if (opened.current) focusHeading();
    opened.current = true;
  }, [screen]);
  useScrollPlace([first, ...rest].join('/'));
  return (
    <>
      <Materials />
      <Navigation screen={screen} awaited={isAwaited && screen !== 'online'} />
      <NoticeBar />
      <Screen {...services} screen={screen} />
    </>
  );
}
